// worker.h: threads for work that blocks, such as hashing and the disk, behind a queue of bounded length.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace yard::server {

class Worker {
public:
    Worker(int threads, std::size_t max_waiting);

    /// False if the queue is full. The job must not throw. May be called from any thread.
    [[nodiscard]] bool try_post(std::function<void()> job);
    /// Waits for the jobs that have begun, and drops the rest.
    void stop();

private:
    void run(const std::stop_token& stop);

    std::size_t max_waiting_;
    std::mutex mutex_;
    std::condition_variable_any has_job_;
    std::deque<std::function<void()>> jobs_;
    std::vector<std::jthread> threads_;
};

}  // namespace yard::server
