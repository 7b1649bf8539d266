// chore.h: a job that may block, done again and again on a thread of its own.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <thread>

namespace yard::server {

/// Rests between rounds, and does a last one when the thread is told to stop. The first of a run of rounds that
/// throw is logged as "Cannot <purpose>".
[[nodiscard]] std::jthread start_chore(std::string purpose, std::chrono::milliseconds rest, std::function<void()> job);

}  // namespace yard::server
