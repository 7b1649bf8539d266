#include "games/cursors/view/timeline.h"

#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

constexpr std::size_t offsets_kept = 2UZ * ticks_per_second;
/// A snapshot is needed a whole tick before it is reached.
constexpr double delay_ticks = 1.25;
/// After a stall, or a spell in the background, the backlog beyond this is skipped and not played.
constexpr double max_lag_ticks = 10;
/// Playing this much faster or slower goes unnoticed.
constexpr double max_slew = 0.15;

}  // namespace

void Timeline::add(Snapshot snapshot) {
    const double tick = snapshot.tick;
    // A room that has been loaded again counts from zero.
    if (tick < playhead_) {
        snapshots_.clear();
        offsets_.clear();
    }
    if (snapshots_.empty()) playhead_ = tick - delay_ticks;
    playhead_ = std::max(playhead_, tick - max_lag_ticks);
    offsets_.push_back(tick - clock_);
    if (offsets_.size() > offsets_kept) offsets_.pop_front();
    snapshots_.push_back(std::move(snapshot));
    while (snapshots_.size() > 1 && snapshots_[1].tick <= playhead_ - 1) snapshots_.pop_front();
}

void Timeline::advance(double elapsed_s) {
    const double ticks = elapsed_s * ticks_per_second;
    clock_ += ticks;
    // The clock stood still while the snapshots of a long frame came in, so their offsets mean nothing.
    if (ticks > max_lag_ticks) offsets_.clear();
    if (snapshots_.empty()) return;
    playhead_ += ticks;
    if (!offsets_.empty()) {
        const double goal = clock_ + std::ranges::min(offsets_) - delay_ticks;
        playhead_ += std::clamp(goal - playhead_, -max_slew * ticks, max_slew * ticks);
    }
    playhead_ = std::min<double>(playhead_, newest().tick);
}

Snapshot Timeline::at(double tick) const {
    const auto later =
        std::ranges::find_if(snapshots_, [&](const Snapshot& snapshot) { return snapshot.tick >= tick; });
    if (later == snapshots_.end()) return newest();
    if (later == snapshots_.begin()) return *later;
    const Snapshot& earlier = *(later - 1);
    const auto share = static_cast<float>((tick - earlier.tick) / (later->tick - earlier.tick));

    Snapshot between = *later;
    for (std::size_t index = 0; index < between.bodies.size(); ++index) {
        between.bodies[index] = interpolate(earlier.bodies[index], later->bodies[index], share);
    }
    for (CursorState& cursor : between.cursors) {
        const auto before = std::ranges::find(earlier.cursors, cursor.player, &CursorState::player);
        if (before != earlier.cursors.end()) cursor.position = glm::mix(before->position, cursor.position, share);
    }
    return between;
}

}  // namespace yard::cursors
