// periodic_task.h: repeats a job that may block, on a thread of its own.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <thread>

namespace yard::server {

/// Waits `interval` between runs, and runs once more when the thread is stopped. Of consecutive runs that throw, the
/// first is logged as "Cannot <purpose>".
[[nodiscard]] std::jthread start_periodic_task(std::string purpose, std::chrono::milliseconds interval,
                                               std::function<void()> job);

}  // namespace yard::server
