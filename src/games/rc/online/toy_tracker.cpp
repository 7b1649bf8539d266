#include "games/rc/online/toy_tracker.h"

namespace yard::rc {
namespace {

/// A car wakes every toy that it comes near, and most of those only settle a little.
constexpr float least_move_m = 0.003f;

bool has_left(const Pose& rest, const Pose& pose) {
    return std::ranges::any_of(std::array{x_axis, y_axis}, [&](Vec3 axis) {
        return glm::distance(rest.to_world(axis * 0.2f), pose.to_world(axis * 0.2f)) > least_move_m;
    });
}

}  // namespace

ToyTracker::ToyTracker(const VenueWorld& world) : world_(&world) {
    for (const LooseThing& thing : world.venue().loose) toys_.push_back({thing.pose});
}

ToyChanges ToyTracker::take_changes(bool includes_rests) {
    ToyChanges changes;
    for (std::uint32_t index = 0; index < toys_.size(); ++index) {
        Toy& toy = toys_[index];
        if (!world_->is_loose_asleep(index)) {
            if (toy.is_moving || !has_left(toy.rest, world_->pose_of_loose(index))) continue;
            toy.is_moving = toy.has_moved = true;
            changes.moved.push_back(index);
        } else if (toy.is_moving && includes_rests) {
            toy.is_moving = false;
            toy.rest = world_->pose_of_loose(index);
            changes.rested.push_back({index, pack(toy.rest)});
        }
    }
    return changes;
}

ToyChanges ToyTracker::changes_since_start() const {
    ToyChanges changes;
    for (std::uint32_t index = 0; index < toys_.size(); ++index) {
        if (toys_[index].is_moving) {
            changes.moved.push_back(index);
        } else if (toys_[index].has_moved) {
            changes.rested.push_back({index, pack(toys_[index].rest)});
        }
    }
    return changes;
}

std::vector<Snapshot::ToyEntry> ToyTracker::moving() const {
    std::vector<Snapshot::ToyEntry> entries;
    for (std::uint32_t index = 0; index < toys_.size(); ++index) {
        if (toys_[index].is_moving && !world_->is_loose_asleep(index))
            entries.push_back({index, pack(world_->state_of_loose(index))});
    }
    return entries;
}

}  // namespace yard::rc
