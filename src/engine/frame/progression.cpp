#include "engine/frame/progression.h"

#include <algorithm>
#include <utility>

namespace yard {
namespace {

constexpr double quick_work_s = 0.08;
/// A shorter stop may be a pause in a drag, which a finished picture would hold up.
constexpr double coming_to_rest_s = 0.3;
constexpr double fade_in_s = 0.2;

}  // namespace

Progression::Step Progression::next(const Facts& facts) {
    facts_ = facts;
    is_stale_ |= facts.has_changed;
    still_s_ = facts.has_changed ? 0 : still_s_ + facts.frame_s;
    if (facts.refines_at_once) {
        awaited_ = Work::None;
        plain_share_ = 0;
        return is_stale_ || latest_ != Work::Finished ? draw(Work::Finished, true) : Step{.shows = true};
    }
    if (awaited_ == Work::None) return next_work();

    waited_s_ += facts.frame_s;
    if (facts.is_driver_busy) return {};
    const Work done = std::exchange(awaited_, Work::None);
    if (done == Work::Compile) return next_work();
    if (waited_s_ < quick_work_s) quick_triangles_ = std::max(quick_triangles_, awaited_triangles_);
    // A finished picture that is already out of date would only flash. New work waits, or showing would wait for it.
    return done == Work::Plain || !is_stale_ ? Step{.shows = true} : next_work();
}

bool Progression::is_refining() const {
    const bool can_improve = latest_ != Work::Finished && facts_.programs != Programs::Refused;
    return can_improve || is_stale_ || awaited_ != Work::None || plain_share_ > 0;
}

bool Progression::is_heavy() const { return facts_.triangles > std::max(light_triangles, 2 * quick_triangles_); }

Progression::Step Progression::next_work() {
    if (latest_ == Work::None && is_heavy()) return {latest_ = Work::Backdrop, true};
    if (latest_ == Work::Plain && facts_.programs == Programs::Unasked) return await(Work::Compile);

    const bool is_at_rest = !is_stale_ && still_s_ >= coming_to_rest_s;
    const bool may_finish = facts_.programs == Programs::Ready && (!is_heavy() || is_at_rest);
    if (may_finish && (is_stale_ || latest_ == Work::Plain)) {
        plain_share_ = is_stale_ ? 0 : 1;
        // Most drivers finish a program only when it first draws.
        return draw(Work::Finished, has_finished_one_ && !is_heavy());
    }
    if (is_stale_) {
        plain_share_ = 0;
        return draw(Work::Plain, !is_heavy());
    }
    plain_share_ = std::max<float>(plain_share_ - facts_.frame_s / fade_in_s, 0);
    return {.shows = latest_ == Work::Finished};
}

Progression::Step Progression::draw(Work picture, bool shows) {
    latest_ = picture;
    is_stale_ = false;
    has_finished_one_ |= picture == Work::Finished;
    return shows ? Step{picture, true} : await(picture);
}

Progression::Step Progression::await(Work work) {
    awaited_ = work;
    awaited_triangles_ = facts_.triangles;
    waited_s_ = 0;
    return {work};
}

}  // namespace yard
