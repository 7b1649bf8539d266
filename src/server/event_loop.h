// event_loop.h: a thread for sockets and for work on a steady beat. Nothing that runs on it may block.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio's name.
}

namespace yard::server {

/// Runs from construction. A job that throws is logged, and the loop goes on.
class EventLoop {
public:
    EventLoop();
    ~EventLoop();

    /// May be called from any thread.
    void post(std::function<void()> job);
    /// Calls `beat` once a period until it returns false, and tells it how late it is. Late beats are made up for,
    /// unless the loop has stood still for over half a second. Call it on the loop.
    void repeat(std::chrono::nanoseconds period, std::function<bool(std::chrono::nanoseconds lateness)> beat);
    /// Runs what has been posted, then returns when no socket or beat is left or the deadline has passed.
    void finish(std::chrono::steady_clock::time_point deadline);

    [[nodiscard]] boost::asio::io_context& context();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace yard::server
