// session_clock.h: real time as simulation steps, with the pause and the stall policy of every game.
#pragma once

#include <cstdint>

#include "engine/play/fixed_step.h"

namespace yard {

/// A longer frame is a stall. The player could neither see nor act during it, so none of it counts.
inline constexpr double stall_s = 2;

[[nodiscard]] constexpr double unless_stalled(double frame_s) { return frame_s > stall_s ? 0 : frame_s; }

enum class PlayState : std::uint8_t { Briefing, Playing, Paused };

class SessionClock {
public:
    explicit constexpr SessionClock(int steps_per_second, PlayState state = PlayState::Briefing)
        : step_(steps_per_second), state_(state) {}

    constexpr void play() { state_ = PlayState::Playing; }
    constexpr void pause() {
        if (state_ == PlayState::Playing) state_ = PlayState::Paused;
    }
    constexpr void restart(PlayState state = PlayState::Playing) {
        step_.reset();
        state_ = state;
    }

    /// Takes the steps that are due, and returns how many. A stall takes none, and pauses a run that `is_live`, so that
    /// the player resumes when ready. Only the last two states are drawn, so `before_last` is called once.
    constexpr int run(double frame_s, bool is_live, const auto& before_last, const auto& step) {
        if (frame_s > stall_s && is_live) pause();
        const int steps = state_ == PlayState::Playing ? step_.advance(unless_stalled(frame_s)) : 0;
        for (int due = steps; due > 0; --due) {
            if (due == 1) before_last();
            step();
        }
        return steps;
    }

    [[nodiscard]] constexpr PlayState state() const { return state_; }
    [[nodiscard]] constexpr float blend() const { return step_.blend(); }

private:
    FixedStep step_;
    PlayState state_;
};

}  // namespace yard
