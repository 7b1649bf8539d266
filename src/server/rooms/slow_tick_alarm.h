// slow_tick_alarm.h: decides when a tick was slow enough to tell the operator, without filling the log.
#pragma once

#include <atomic>
#include <chrono>

namespace yard::rooms {

/// Any thread may call it.
class SlowTickAlarm {
public:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool should_warn(Clock::time_point start, Clock::time_point end) {
        if (end - start <= slow_tick) return false;
        Clock::time_point quiet_until = quiet_until_;
        return end >= quiet_until && quiet_until_.compare_exchange_strong(quiet_until, end + quiet_time);
    }

private:
    static constexpr std::chrono::milliseconds slow_tick{26};
    static constexpr std::chrono::seconds quiet_time{5};

    std::atomic<Clock::time_point> quiet_until_;
};

}  // namespace yard::rooms
