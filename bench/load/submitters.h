// submitters.h: signed-in clients that publish maps without end, whatever they are told.
#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace yard::bench {

/// Most send an honest 90-second run, and one in ten a heap of 2,000 loose props.
class Submitters {
public:
    Submitters();

    /// One for each token, each on a thread of its own.
    void start(std::uint16_t port, std::span<const std::string> sign_in_tokens);
    /// Returns how many answers had each status.
    [[nodiscard]] std::map<int, int> stop();

private:
    void submit(std::uint16_t port, const std::string& request, const std::stop_token& stop);

    std::string honest_package_;
    std::string heap_package_;
    std::mutex mutex_;
    std::map<int, int> statuses_;
    std::vector<std::jthread> threads_;
};

}  // namespace yard::bench
