#include "engine/core/maths.h"

#include "engine/core/portable.h"

namespace yard {

float ease_share(float rate, float seconds) { return 1 - portable::exp(-rate * seconds); }

Quat rotation_about(Vec3 axis, float angle) { return {portable::cos(angle / 2), axis * portable::sin(angle / 2)}; }

Pose interpolate(const Pose& from, const Pose& to, float share) {
    const Quat nearest = glm::dot(from.rotation, to.rotation) < 0 ? -to.rotation : to.rotation;
    return {glm::mix(from.position, to.position, share), glm::normalize(from.rotation * (1 - share) + nearest * share)};
}

}  // namespace yard
