#include "engine/scene/quality.h"

#include <algorithm>
#include <utility>

namespace yard {
namespace {

constexpr double slow_frame_s = 1.0 / 45;
constexpr double window_s = 1;
constexpr int min_window_frames = 4;
constexpr double worthwhile_share = 0.85;

}  // namespace

std::optional<Quality> quality_named(std::string_view name) {
    if (name == "low") return Quality::Low;
    if (name == "medium") return Quality::Medium;
    if (name == "high") return Quality::High;
    return std::nullopt;
}

void QualityGovernor::set_view_count(std::size_t views) {
    if (is_pinned_ || views == views_) return;
    const Quality ceiling = views > 2 ? Quality::Medium : Quality::High;
    const Quality start = views > views_ ? std::min(quality_, ceiling) : ceiling;
    *this = QualityGovernor();
    quality_ = start;
    views_ = views;
}

void QualityGovernor::observe(double frame_s) {
    if (settled_) return;
    ++frames_;
    total_s_ += frame_s;
    longest_s_ = std::max(longest_s_, frame_s);
    // The longest frame is left out: one hitch, such as a hidden tab or a shader being compiled, is not slowness.
    const double usual_s = total_s_ - longest_s_;
    if (usual_s < window_s || frames_ < min_window_frames) return;
    evaluate(usual_s / (frames_ - 1));
    frames_ = 0;
    total_s_ = longest_s_ = 0;
}

void QualityGovernor::evaluate(double mean_frame_s) {
    if (mean_frame_s <= slow_frame_s) {
        slowdown_.reset();
    } else if (quality_ != Quality::Low) {
        if (!slowdown_) slowdown_ = {quality_, mean_frame_s};
        quality_ = static_cast<Quality>(std::to_underlying(quality_) - 1);
    } else {
        if (slowdown_ && mean_frame_s > worthwhile_share * slowdown_->mean_frame_s) quality_ = slowdown_->began_at;
        settled_ = true;
    }
}

}  // namespace yard
