// server_process.h: the real program, confined to one core, and what the system says that it has used.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

#include <sys/types.h>

namespace yard::bench {

class ServerProcess {
public:
    /// Returns once it listens. Moves the caller to another core, if there is one.
    ServerProcess(const std::filesystem::path& program, const std::filesystem::path& data);
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess();

    [[nodiscard]] std::uint16_t port() const { return port_; }
    /// Of all its threads, in the kernel too.
    [[nodiscard]] std::chrono::duration<double> cpu_time() const;
    [[nodiscard]] double peak_memory_mb() const;

private:
    pid_t pid_ = 0;
    std::uint16_t port_ = 0;
};

}  // namespace yard::bench
