// server_process.h: a server, confined to one core, and what the system says that it has used.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include <sys/types.h>

namespace yard::bench {

class ServerProcess {
public:
    /// Returns once it has printed a line that ends with its address. Moves the caller to another core, if there is
    /// one.
    explicit ServerProcess(std::vector<std::string> command);
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess();

    [[nodiscard]] std::uint16_t port() const { return port_; }
    /// Of all its threads, in the kernel too.
    [[nodiscard]] std::chrono::duration<double> cpu_time() const;
    /// Of the children that it has waited for, which is how it checks runs.
    [[nodiscard]] std::chrono::duration<double> children_cpu_time() const;
    [[nodiscard]] double peak_memory_mb() const { return status_mb("VmHWM:"); }
    /// Resident, and not from a file.
    [[nodiscard]] double own_memory_mb() const { return status_mb("RssAnon:"); }
    [[nodiscard]] std::ptrdiff_t descriptors() const;

private:
    [[nodiscard]] double status_mb(std::string_view field) const;

    pid_t pid_ = 0;
    std::uint16_t port_ = 0;
};

}  // namespace yard::bench
