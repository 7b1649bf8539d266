// crowd.h: has each bot act 30 times a second, at its own moment in the tick, and read as soon as something arrives.
#pragma once

#include <functional>
#include <memory>

#include "bot.h"
#include "games/cursors/common/rules.h"

namespace yard::bench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr std::size_t room_size = 8;
inline constexpr auto tick_period = std::chrono::nanoseconds(std::chrono::seconds(1)) / cursors::ticks_per_second;

class Crowd {
public:
    explicit Crowd(std::size_t seats);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    /// Whoever had the seat hangs up once the newcomer is in.
    Bot& seat(std::size_t seat, const JoinRequest& join_request);
    /// Seats the first `count` one by one, while those who are in play.
    void fill(std::size_t count, const std::function<JoinRequest(std::size_t seat)>& join_request_for);
    void vacate(std::size_t seat) { bots_[seat].reset(); }
    /// Null if the seat is empty.
    [[nodiscard]] Bot* at(std::size_t seat) const { return bots_[seat].get(); }

    void play_for(Clock::duration time);
    /// One for each seat in each tick, unless this process could not keep up.
    [[nodiscard]] std::size_t turns_taken() const { return turns_taken_; }

private:
    int poller_;
    std::vector<std::unique_ptr<Bot>> bots_;
    Clock::time_point start_ = Clock::now();
    std::size_t turn_ = 0;
    std::size_t turns_taken_ = 0;
};

}  // namespace yard::bench
