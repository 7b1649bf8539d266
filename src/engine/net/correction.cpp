#include "engine/net/correction.h"

namespace yard::net {
namespace {

constexpr float easing_per_s = 10;
/// Something that is out by more than this has been put somewhere else, and is not seen to travel there.
constexpr float largest_error_m = 8;
constexpr float unseen = 1e-5f;

}  // namespace

void Correction::add(const Pose& predicted, const Pose& corrected) {
    error_ = shifted({}, corrected, applied_to(predicted));
    is_easing_ = glm::length(error_.position) <= largest_error_m;
}

void Correction::advance(float elapsed_s) {
    if (!is_easing_) return;
    const float share = ease_share(easing_per_s, elapsed_s);
    const float error_m = std::max(glm::length(error_.position), unseen);
    error_ = {error_.position * (1 - std::min(share, max_speed_mps * elapsed_s / error_m)),
              interpolate(error_, {}, share).rotation};
    is_easing_ =
        error_m > unseen || glm::length(Vec3(error_.rotation.x, error_.rotation.y, error_.rotation.z)) > unseen;
}

Pose Correction::applied_to(const Pose& pose) const { return is_easing_ ? shifted(pose, {}, error_) : pose; }

Pose shifted(const Pose& pose, const Pose& from, const Pose& to) {
    return {pose.position + (to.position - from.position), to.rotation * glm::conjugate(from.rotation) * pose.rotation};
}

}  // namespace yard::net
