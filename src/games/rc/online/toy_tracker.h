// toy_tracker.h: what the clients have been told of each toy: that it is moving, or where it rests.
#pragma once

#include "games/rc/net/messages.h"

namespace yard::rc {

class ToyTracker {
public:
    /// The world must outlive it.
    explicit ToyTracker(const VenueWorld& world);

    /// What has changed since the last call. Toys that have come to rest can wait for a later one.
    [[nodiscard]] ToyChanges take_changes(bool includes_rests);
    /// All that a newcomer must be told.
    [[nodiscard]] ToyChanges changes_since_start() const;
    /// Those that are taken to be moving, and are awake.
    [[nodiscard]] std::vector<Snapshot::ToyEntry> moving() const;

private:
    struct Toy {
        Pose rest;
        bool is_moving = false;
        bool has_moved = false;
    };

    const VenueWorld* world_;
    std::vector<Toy> toys_;
};

}  // namespace yard::rc
