#include "engine/exhibit/display.h"

namespace yard::exhibit {

Vec2 Display::free_size() const {
    constexpr float least_share = 0.1f;
    return glm::max(1.0f - Vec2(covered.left + covered.right, covered.top + covered.bottom), least_share);
}

Camera Display::widened(const Camera& framed) const {
    Camera whole = framed;
    whole.half_height_m /= free_size().y;
    whole.aspect = aspect;
    if (free_centre() == Vec2(0)) return whole;
    const Ray ahead = whole.ray_through(-free_centre());
    whole.target = ahead.at(glm::length(framed.offset));
    whole.offset = ahead.origin - whole.target;
    return whole;
}

}  // namespace yard::exhibit
