// crowd.h: gives each bot its turns, at a moment of its own, and has it read as soon as something arrives.
#pragma once

#include <memory>
#include <vector>

#include "bot.h"
#include "engine/net/room_game.h"

namespace yard::bench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

inline constexpr std::size_t room_size = 8;
inline constexpr auto tick_period = std::chrono::nanoseconds(std::chrono::seconds(1)) / net::ticks_per_second;

/// Of bots of any kind.
class Seats {
public:
    Seats(std::size_t seats, int turns_per_second);
    Seats(const Seats&) = delete;
    Seats& operator=(const Seats&) = delete;
    ~Seats();

    [[nodiscard]] std::size_t size() const { return bots_.size(); }
    void vacate(std::size_t seat) { bots_[seat].reset(); }
    void play_for(Clock::duration time);
    /// One for each seat in each period, unless this process could not keep up.
    [[nodiscard]] std::size_t turns_taken() const { return turns_taken_; }

protected:
    void put(std::size_t seat, std::unique_ptr<Bot> bot);
    [[nodiscard]] Bot* bot_at(std::size_t seat) const { return bots_[seat].get(); }

private:
    int poller_;
    Clock::duration turn_period_;
    std::vector<std::unique_ptr<Bot>> bots_;
    Clock::time_point start_ = Clock::now();
    std::size_t turn_ = 0;
    std::size_t turns_taken_ = 0;
};

template <class Player>
class Crowd : public Seats {
public:
    explicit Crowd(std::size_t seats) : Seats(seats, Player::turns_per_second) {}

    /// Makes a player from the arguments. Whoever had the seat hangs up once the newcomer is in.
    template <class... Arguments>
    Player& seat(std::size_t seat, Arguments&&... arguments) {
        put(seat, std::make_unique<Player>(std::forward<Arguments>(arguments)...));
        return *at(seat);
    }

    /// Seats the first `count` one by one, while those who are in play.
    void fill(std::size_t count, const auto& argument_for) {
        for (std::size_t index = 0; index < count; ++index) {
            seat(index, argument_for(index));
            if (index % room_size == 0) play_for(std::chrono::milliseconds(8));
        }
    }

    /// Null if the seat is empty.
    [[nodiscard]] Player* at(std::size_t seat) const { return static_cast<Player*>(bot_at(seat)); }
};

}  // namespace yard::bench
