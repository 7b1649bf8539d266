// input_queue.h: one client's inputs on the server. Each tick takes exactly one, so nothing is gained by sending them
// early, late or twice.
#pragma once

#include <cstdint>
#include <deque>
#include <utility>

#include "engine/net/room_game.h"

namespace yard::net {

/// How far ahead of the server a client may play.
inline constexpr std::uint32_t max_lead_ticks = ticks_per_second;

template <class Input>
class InputQueue {
public:
    /// `now` is the next tick that the server will run.
    void offer(std::uint32_t tick, Input input, std::uint32_t now) {
        if (tick < heard_ || tick > now + max_lead_ticks) return;
        heard_ = tick + 1;
        waiting_.emplace_back(tick, std::move(input));
        while (waiting_.size() > 1 && waiting_[1].first <= now) waiting_.pop_front();
    }

    /// The input for that tick, or else the latest for an earlier one. Null if there has been none.
    [[nodiscard]] const Input* at(std::uint32_t tick) {
        while (waiting_.size() > 1 && waiting_[1].first <= tick) waiting_.pop_front();
        return waiting_.empty() || waiting_.front().first > tick ? nullptr : &waiting_.front().second;
    }

    /// The tick after the latest that has come.
    [[nodiscard]] std::uint32_t heard() const { return heard_; }

private:
    std::deque<std::pair<std::uint32_t, Input>> waiting_;
    std::uint32_t heard_ = 0;
};

}  // namespace yard::net
