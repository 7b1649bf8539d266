#include "server/http/event_loop.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <list>
#include <mutex>
#include <numbers>
#include <optional>
#include <thread>
#include <utility>

#include <boost/asio/config.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/common/log.h"

namespace yard::server {
namespace {

namespace asio = boost::asio;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds max_backlog{500};
/// How long a timer that is due waits for sockets that are never idle.
constexpr std::chrono::milliseconds max_wait_for_sockets{4};
/// Enough to share the cost of waking, and few enough for the last to be only a millisecond or two late.
constexpr std::size_t max_timers_per_group = 16;
/// The second saves the call that would find a socket empty after each read. In return, a hang-up that comes with the
/// last message is noticed only when the next is sent.
constexpr const char* asio_settings = "scheduler.concurrency_hint=1\nreactor.reset_edge_on_partial_read=1";

/// Timers that fire together.
struct TimerGroup {
    std::chrono::nanoseconds period;
    Clock::time_point due;
    std::list<EventLoop::Timer> timers;
};

void guarded(const auto& job) try { job(); } catch (const std::exception& error) {
    log(LogLevel::Error, "A job failed: {}", error.what());
}

}  // namespace

class EventLoop::State {
public:
    void post(std::function<void()> job) {
        asio::post(io_, std::move(job));
        const std::scoped_lock lock(mutex_);
        has_post_ = true;
        wakeup_.notify_one();
    }

    void repeat(std::chrono::nanoseconds period, Timer timer) {
        auto group = std::ranges::find_if(groups_, [&](const TimerGroup& each) {
            return each.period == period && each.timers.size() < max_timers_per_group;
        });
        if (group == groups_.end()) group = groups_.emplace(group, period, first_due(period));
        group->timers.push_back(std::move(timer));
        set_fallback();
    }

    void finish(Clock::time_point deadline) {
        if (!thread_.joinable()) return;
        post([this, deadline] {
            deadline_ = deadline;
            io_.stop();
        });
        thread_.join();
    }

    asio::io_context& context() { return io_; }

private:
    void run() {
        while (!deadline_) guarded([this] { run_once(); });
        io_.restart();
        keep_running_.reset();
        while (deadline_ && !io_.stopped() && Clock::now() < *deadline_) guarded([this] { io_.run_until(*deadline_); });
    }

    void run_once() {
        if (groups_.empty()) return void(io_.run_one());
        sleep_until(next_due());
        io_.poll();  // What has come in.
        run_due_timers();
        io_.poll();  // What they have sent.
    }

    void sleep_until(Clock::time_point time) {
        std::unique_lock lock(mutex_);
        wakeup_.wait_until(lock, time, [this] { return std::exchange(has_post_, false); });
    }

    /// Steps of the golden ratio spread any number of groups over the period.
    Clock::time_point first_due(std::chrono::nanoseconds period) {
        phase_ = std::fmod(phase_ + std::numbers::phi, 1);
        const Clock::time_point now = Clock::now();
        return now + period - (now.time_since_epoch() + duration_cast<Clock::duration>(phase_ * period)) % period;
    }

    [[nodiscard]] Clock::time_point next_due() const {
        return std::ranges::min_element(groups_, {}, &TimerGroup::due)->due;
    }

    void run_due_timers() {
        for (TimerGroup& group : groups_) {
            if (Clock::now() < group.due) continue;
            group.timers.remove_if([&](const Timer& timer) {
                bool repeats = false;
                guarded([&] { repeats = timer(Clock::now() - group.due); });
                return !repeats;
            });
            group.due += group.period;
            if (const Clock::time_point now = Clock::now(); now - group.due > max_backlog) {
                group.due = now - (now - group.due) % group.period;
            }
        }
        groups_.remove_if([](const TimerGroup& group) { return group.timers.empty(); });
        set_fallback();
    }

    /// Fires the timers from within Asio if poll() does not return.
    void set_fallback() {
        if (groups_.empty()) return void(fallback_.cancel());
        fallback_.expires_at(next_due() + max_wait_for_sockets);
        fallback_.async_wait([this](boost::system::error_code error) {
            if (!error) run_due_timers();
        });
    }

    asio::io_context io_{asio::config_from_string(asio_settings)};
    asio::executor_work_guard<asio::io_context::executor_type> keep_running_{io_.get_executor()};
    asio::steady_timer fallback_{io_};
    std::list<TimerGroup> groups_;
    double phase_ = 0;  ///< Of the newest group, as a share of its period.
    std::optional<Clock::time_point> deadline_;
    std::mutex mutex_;
    std::condition_variable wakeup_;
    bool has_post_ = false;  ///< Under the mutex.
    std::jthread thread_{[this] { run(); }};
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}
EventLoop::~EventLoop() { finish(Clock::now()); }

void EventLoop::post(std::function<void()> job) { state_->post(std::move(job)); }
void EventLoop::repeat(std::chrono::nanoseconds period, Timer timer) { state_->repeat(period, std::move(timer)); }
void EventLoop::finish(Clock::time_point deadline) { state_->finish(deadline); }
asio::io_context& EventLoop::context() { return state_->context(); }

}  // namespace yard::server
