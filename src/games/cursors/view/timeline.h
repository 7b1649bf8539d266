// timeline.h: plays snapshots back smoothly, just far enough behind the newest to ride out the network's jitter.
#pragma once

#include <deque>

#include "games/cursors/common/messages.h"

namespace yard::cursors {

class Timeline {
public:
    /// Forgets the snapshots, but not how the network has been behaving.
    void clear() { snapshots_.clear(); }
    void add(Snapshot snapshot);
    void advance(double elapsed_s);

    [[nodiscard]] bool is_empty() const { return snapshots_.empty(); }

    // These need a snapshot.
    [[nodiscard]] const Snapshot& newest() const { return snapshots_.back(); }
    /// Places are between two snapshots, and all else is the later one's.
    [[nodiscard]] Snapshot present() const { return at(playhead_); }
    /// The same, one tick earlier.
    [[nodiscard]] Snapshot just_before() const { return at(playhead_ - 1); }

private:
    [[nodiscard]] Snapshot at(double tick) const;

    std::deque<Snapshot> snapshots_;
    double clock_ = 0;  ///< This machine's, in ticks.
    std::deque<double>
        offsets_;  ///< Each recent snapshot's tick, less the clock when it came. The lowest was the most delayed.
    double playhead_ = 0;
};

}  // namespace yard::cursors
