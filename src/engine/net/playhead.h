// playhead.h: the moment of a sender's past to show, just far enough behind its newest to ride out the network's
// jitter.
#pragma once

#include <deque>

namespace yard::net {

/// Times are in the sender's ticks.
class Playhead {
public:
    /// After a stall, or a spell in the background, the backlog beyond `max_lag_ticks` is skipped and not played.
    /// A sample may come `margin_ticks` later than any of late has, and still be in time.
    Playhead(double max_lag_ticks, double margin_ticks) : max_lag_ticks_(max_lag_ticks), margin_ticks_(margin_ticks) {}

    /// Starts again just behind this tick. It remembers how the network has been behaving, unless the tick is in the
    /// past.
    void restart_at(double tick);
    /// Call as each sample arrives.
    void note_arrival(double tick);
    void advance(double elapsed_s);

    [[nodiscard]] double tick() const { return tick_; }

private:
    double max_lag_ticks_;
    double margin_ticks_;
    double clock_ = 0;  ///< This machine's.
    /// The tick that needed each recent sample, less the clock when it came. The lowest was the most delayed.
    std::deque<double> offsets_;
    double newest_ = 0;
    double tick_ = 0;
};

}  // namespace yard::net
