#include "server/event_loop.h"

#include <optional>
#include <thread>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/log.h"

namespace yard::server {
namespace {

namespace asio = boost::asio;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds max_backlog{500};

struct Beat {
    asio::steady_timer timer;
    std::chrono::nanoseconds period;
    std::function<bool(std::chrono::nanoseconds)> call;
};

void schedule(std::unique_ptr<Beat> beat) {
    asio::steady_timer& timer = beat->timer;
    const Clock::time_point due = timer.expiry() + beat->period;
    const Clock::time_point now = Clock::now();
    timer.expires_at(now - due > max_backlog ? now : due);
    timer.async_wait([beat = std::move(beat)](boost::system::error_code error) mutable {
        if (!error && beat->call(Clock::now() - beat->timer.expiry())) schedule(std::move(beat));
    });
}

}  // namespace

struct EventLoop::State {
    void run() {
        while (!io.stopped() && (!deadline || Clock::now() < *deadline)) {
            try {
                while (!deadline) io.run_one();
                io.run_until(*deadline);
            } catch (const std::exception& error) {
                log(LogLevel::Error, "A job failed: {}", error.what());
            }
        }
    }

    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
    std::optional<Clock::time_point> deadline;
    std::jthread thread{[this] { run(); }};
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}
EventLoop::~EventLoop() { finish(Clock::now()); }

void EventLoop::post(std::function<void()> job) { asio::post(state_->io, std::move(job)); }

void EventLoop::repeat(std::chrono::nanoseconds period, std::function<bool(std::chrono::nanoseconds)> beat) {
    schedule(std::make_unique<Beat>(asio::steady_timer(state_->io, Clock::now()), period, std::move(beat)));
}

void EventLoop::finish(Clock::time_point deadline) {
    if (!state_->thread.joinable()) return;
    post([this, deadline] {
        state_->deadline = deadline;
        state_->keep_running.reset();
    });
    state_->thread.join();
}

asio::io_context& EventLoop::context() { return state_->io; }

}  // namespace yard::server
