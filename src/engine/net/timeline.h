// timeline.h: plays samples of another machine's state back smoothly.
#pragma once

#include <algorithm>
#include <deque>

#include "engine/net/playhead.h"

namespace yard::net {

/// A Sample has a `tick`, and `interpolate(earlier, later, share)` gives what lies between two.
template <class Sample>
class Timeline {
public:
    explicit Timeline(double max_lag_ticks, double margin_ticks = 0.25) : playhead_(max_lag_ticks, margin_ticks) {}

    /// Forgets the samples, but not how the network has been behaving.
    void clear() { samples_.clear(); }

    void add(Sample sample) {
        // A sender that has started again counts from zero.
        if (sample.tick < playhead_.tick()) clear();
        if (samples_.empty()) playhead_.restart_at(sample.tick);
        playhead_.note_arrival(sample.tick);
        samples_.push_back(std::move(sample));
        while (samples_.size() > 1 && samples_[1].tick <= playhead_.tick() - 1) samples_.pop_front();
    }

    void advance(double elapsed_s) { playhead_.advance(elapsed_s); }

    [[nodiscard]] bool is_empty() const { return samples_.empty(); }

    // These need a sample.
    [[nodiscard]] const Sample& newest() const { return samples_.back(); }
    [[nodiscard]] Sample present() const { return at(playhead_.tick()); }
    /// One tick earlier.
    [[nodiscard]] Sample just_before() const { return at(playhead_.tick() - 1); }

private:
    [[nodiscard]] Sample at(double tick) const {
        const auto later = std::ranges::find_if(samples_, [&](const Sample& sample) { return sample.tick >= tick; });
        if (later == samples_.end()) return newest();
        if (later == samples_.begin()) return *later;
        const Sample& earlier = *(later - 1);
        return interpolate(earlier, *later, static_cast<float>((tick - earlier.tick) / (later->tick - earlier.tick)));
    }

    std::deque<Sample> samples_;
    Playhead playhead_;
};

}  // namespace yard::net
