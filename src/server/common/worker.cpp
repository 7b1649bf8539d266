#include "server/common/worker.h"

#include <utility>

namespace yard::server {

Worker::Worker(int threads, std::size_t max_waiting) : max_waiting_(max_waiting) {
    while (std::ssize(threads_) < threads) threads_.emplace_back(std::bind_front(&Worker::run, this));
}

bool Worker::try_post(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    if (jobs_.size() >= max_waiting_) return false;
    jobs_.push_back(std::move(job));
    has_job_.notify_one();
    return true;
}

void Worker::stop() {
    threads_.clear();
    const std::scoped_lock lock(mutex_);
    jobs_.clear();
    max_waiting_ = 0;
}

void Worker::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (has_job_.wait(lock, stop, [this] { return !jobs_.empty(); }) && !stop.stop_requested()) {
        std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        std::exchange(job, nullptr)();
        lock.lock();
    }
}

}  // namespace yard::server
