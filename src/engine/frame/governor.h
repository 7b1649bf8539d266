// governor.h: finds the best picture that a device can draw smoothly, and keeps looking as the load changes.
#pragma once

#include "engine/scene/quality.h"

namespace yard {

/// While frames are slow it lowers the resolution, and only then the quality. After a quiet spell it tries a step back
/// up, and waits twice as long whenever that fails. If even the lowest is no faster, the display or a battery saver
/// sets the pace and not the picture, so it goes back to where it began and accepts that pace.
class Governor {
public:
    /// A pinned quality is always drawn, at full resolution.
    explicit Governor(std::optional<Quality> pinned = std::nullopt)
        : goal_{pinned.value_or(Quality::High)}, is_pinned_(pinned.has_value()) {}

    /// A change in the number of views restarts the measurement. More than two never get the highest quality.
    void set_view_count(std::size_t views);
    /// Takes the time from one drawn frame to the next.
    void observe(double frame_s);

    [[nodiscard]] Quality quality() const { return goal_.quality; }
    /// The share of the canvas's width and height to draw. It glides.
    [[nodiscard]] float resolution() const { return resolution_; }

private:
    struct Level {
        Quality quality;
        float resolution = 1;
    };
    struct Slowdown {
        Level began_at;
        double mean_frame_s;
    };

    [[nodiscard]] Quality ceiling() const { return views_ > 2 ? Quality::Medium : Quality::High; }
    void step_down(double mean_frame_s);
    void step_up();

    Level goal_;
    bool is_pinned_;
    float resolution_ = 1;
    std::size_t views_ = 1;

    int frames_ = 0;
    double total_s_ = 0;
    double longest_s_ = 0;

    double accepted_frame_s_ = 0;
    std::optional<Slowdown> slowdown_;
    std::optional<Level> before_raise_;  ///< Until the raise has proved itself.
    double smooth_s_ = 0;
    double patience_s_ = 2;
};

}  // namespace yard
