// event_loop.h: a thread for sockets and for repeating timers. Nothing that runs on it may block.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio's name.
}

namespace yard::server {

/// Runs from construction. A job that throws is logged, and the loop goes on.
///
/// While it has timers, it attends to its sockets only just before each, or when a job is posted: waking for every
/// message would cost more than all the rest. So a socket that must be answered at once needs a loop without timers.
class EventLoop {
public:
    /// Is told how late it is, and returns whether to go on.
    using Timer = std::function<bool(std::chrono::nanoseconds lateness)>;

    EventLoop();
    ~EventLoop();

    /// May be called from any thread.
    void post(std::function<void()> job);
    /// Calls `timer` once a period, beginning within one. Late calls are made up for, unless the loop has stood still
    /// for over half a second. Call it on the loop.
    void repeat(std::chrono::nanoseconds period, Timer timer);
    /// Runs what has been posted, then returns when no socket or timer is left or the deadline has passed.
    void finish(std::chrono::steady_clock::time_point deadline);

    [[nodiscard]] boost::asio::io_context& context();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace yard::server
