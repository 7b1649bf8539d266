#include "engine/frame/governor.h"

#include <cmath>
#include <utility>

#include "engine/core/maths.h"

namespace yard {
namespace {

constexpr double slow_frame_s = 1.0 / 48;
constexpr double aimed_frame_s = 1.0 / 60;
constexpr double window_s = 0.5;
constexpr int min_window_frames = 4;
constexpr double worthwhile_share = 0.85;
constexpr double longest_patience_s = 128;
constexpr float resolution_step = 0.1f;
constexpr float glide_per_s = 1.5f;

float least_resolution(Quality quality) { return quality == Quality::Low ? 0.5f : 0.7f; }
Quality shifted(Quality quality, int by) { return static_cast<Quality>(std::to_underlying(quality) + by); }

}  // namespace

void Governor::set_view_count(std::size_t views) {
    if (is_pinned_ || views == views_) return;
    const Level start = views > views_ ? goal_ : Level{Quality::High};
    *this = Governor();
    views_ = views;
    goal_ = {std::min(start.quality, ceiling()), start.resolution};
    resolution_ = start.resolution;
}

void Governor::observe(double frame_s) {
    if (is_pinned_) return;
    resolution_ = move_toward(resolution_, goal_.resolution, glide_per_s * frame_s);
    if (resolution_ != goal_.resolution) return;

    ++frames_;
    total_s_ += frame_s;
    longest_s_ = std::max(longest_s_, frame_s);
    // The longest frame is left out: one hitch, such as a hidden tab or a shader being compiled, is not slowness.
    const double usual_s = total_s_ - longest_s_;
    if (usual_s < window_s || frames_ < min_window_frames) return;
    const double mean_frame_s = usual_s / (std::exchange(frames_, 0) - 1);
    total_s_ = longest_s_ = 0;

    if (mean_frame_s <= slow_frame_s) accepted_frame_s_ = 0;
    if (mean_frame_s > std::max(slow_frame_s, accepted_frame_s_ / worthwhile_share)) return step_down(mean_frame_s);
    slowdown_.reset();
    if ((smooth_s_ += usual_s) >= patience_s_) step_up();
}

void Governor::step_down(double mean_frame_s) {
    smooth_s_ = 0;
    if (const std::optional<Level> proven = std::exchange(before_raise_, std::nullopt)) {
        goal_ = *proven;
        patience_s_ = std::min(2 * patience_s_, longest_patience_s);
        return;
    }
    if (!slowdown_) slowdown_ = {goal_, mean_frame_s};
    const float least = least_resolution(goal_.quality);
    if (goal_.resolution > least) {
        // The cost goes with the number of pixels.
        goal_.resolution = std::max<float>(goal_.resolution * std::sqrt(aimed_frame_s / mean_frame_s), least);
    } else if (goal_.quality != Quality::Low) {
        goal_ = {shifted(goal_.quality, -1), 1 - resolution_step};
    } else if (mean_frame_s > worthwhile_share * slowdown_->mean_frame_s) {
        goal_ = slowdown_->began_at;
        accepted_frame_s_ = mean_frame_s;
        slowdown_.reset();
    }
}

void Governor::step_up() {
    smooth_s_ = 0;
    if (std::exchange(before_raise_, goal_)) patience_s_ = Governor().patience_s_;
    if (goal_.resolution < 1) {
        goal_.resolution = std::min(goal_.resolution + resolution_step, 1.0f);
    } else if (goal_.quality < ceiling()) {
        goal_ = {shifted(goal_.quality, 1), least_resolution(Quality::High)};
        resolution_ = goal_.resolution;
    } else {
        before_raise_.reset();
    }
}

}  // namespace yard
