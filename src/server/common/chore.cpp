#include "server/common/chore.h"

#include <condition_variable>
#include <mutex>
#include <utility>

#include "server/common/log.h"

namespace yard::server {

std::jthread start_chore(std::string purpose, std::chrono::milliseconds rest, std::function<void()> job) {
    return std::jthread([purpose = std::move(purpose), rest, job = std::move(job)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        bool is_failing = false;
        for (bool is_last = false; !is_last;) {
            is_last = alarm.wait_for(lock, stop, rest, [&] { return stop.stop_requested(); });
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
