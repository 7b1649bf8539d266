#include "server/common/periodic_task.h"

#include <condition_variable>
#include <mutex>
#include <utility>

#include "server/common/log.h"

namespace yard::server {

std::jthread start_periodic_task(std::string purpose, std::chrono::milliseconds interval, std::function<void()> job) {
    return std::jthread([purpose = std::move(purpose), interval, job = std::move(job)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any wakeup;
        bool is_failing = false;
        for (bool is_last = false; !is_last;) {
            is_last = wakeup.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); });
            try {
                job();
                is_failing = false;
            } catch (const std::exception& error) {
                if (!std::exchange(is_failing, true)) log(LogLevel::Error, "Cannot {}: {}", purpose, error.what());
            }
        }
    });
}

}  // namespace yard::server
