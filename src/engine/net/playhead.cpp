#include "engine/net/playhead.h"

#include <algorithm>

#include "engine/net/room_game.h"

namespace yard::net {
namespace {

constexpr std::size_t offsets_kept = 2UZ * ticks_per_second;
/// Playing this much faster or slower goes unnoticed.
constexpr double max_slew = 0.15;

}  // namespace

void Playhead::restart_at(double tick) {
    if (tick < tick_) offsets_.clear();
    newest_ = tick - 1;
    tick_ = newest_ - margin_ticks_;
}

void Playhead::note_arrival(double tick) {
    // A sample is needed from the moment that the one before it is reached.
    offsets_.push_back(std::max(newest_, tick - max_lag_ticks_ / 2) - clock_);
    if (offsets_.size() > offsets_kept) offsets_.pop_front();
    newest_ = tick;
    tick_ = std::max(tick_, tick - max_lag_ticks_);
}

void Playhead::advance(double elapsed_s) {
    const double ticks = elapsed_s * ticks_per_second;
    clock_ += ticks;
    // The clock stood still while the samples of a long frame came in, so their offsets mean nothing.
    if (ticks > max_lag_ticks_) offsets_.clear();
    tick_ += ticks;
    if (!offsets_.empty()) {
        const double goal = clock_ + std::ranges::min(offsets_) - margin_ticks_;
        tick_ += std::clamp(goal - tick_, -max_slew * ticks, max_slew * ticks);
    }
    tick_ = std::min(tick_, newest_);
}

}  // namespace yard::net
