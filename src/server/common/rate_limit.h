// rate_limit.h: allows a steady rate, and lets what went unused be spent in one burst. It is told the time.
#pragma once

#include <algorithm>
#include <chrono>

namespace yard::server {

class RateLimit {
public:
    using Clock = std::chrono::steady_clock;

    /// One event each `interval`, saving up for at most `memory`, which is no shorter. It starts with all saved.
    RateLimit(Clock::duration interval, Clock::duration memory) : interval_(interval), memory_(memory) {}

    [[nodiscard]] bool allows(Clock::time_point now) {
        const Clock::time_point spent = std::max(spent_until_, now - memory_) + interval_;
        if (spent > now) return false;
        spent_until_ = spent;
        return true;
    }

private:
    Clock::duration interval_;
    Clock::duration memory_;
    Clock::time_point spent_until_ = Clock::time_point::min();
};

}  // namespace yard::server
