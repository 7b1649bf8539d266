#include "engine/studio/editor/dragging.h"

namespace yard::studio {
namespace {

constexpr float handle_length_px = 72;
constexpr float handle_reach_px = 22;
/// The least that an axis may be foreshortened to.
constexpr float least_seen_length = 0.2f;

/// A point as the camera sees it.
class SeenPoint {
public:
    SeenPoint(const Viewport& viewport, Vec3 point)
        : to_view_(viewport.camera.view_matrix()), seen_(viewport.camera.view_matrix() * Vec4(point, 1)) {
        const Camera& camera = viewport.camera;
        unit_px_ = viewport.size_px.y / (2 * camera.half_height_m) * glm::length(camera.offset) / depth();
    }

    [[nodiscard]] float depth() const { return -seen_.z; }
    /// The pixels that a unit of the model covers there, when it is parallel to the screen.
    [[nodiscard]] float unit_px() const { return unit_px_; }
    /// How fast it recedes as it moves along the axis.
    [[nodiscard]] float recession(int axis) const { return -to_view_[axis].z; }
    /// Which way on the screen it starts to move along the axis. The length is about 1 unless that is foreshortened.
    [[nodiscard]] Vec2 direction(int axis) const {
        return (Vec2(to_view_[axis]) - Vec2(seen_) * recession(axis) / depth()) * Vec2(1, -1);
    }
    [[nodiscard]] Vec3 across(Vec2 drag_px) const { return Vec3(drag_px * Vec2(1, -1) / unit_px_, 0) * to_view_; }

private:
    glm::mat3 to_view_;
    Vec3 seen_;
    float unit_px_;
};

}  // namespace

std::vector<AxisHandle> handles_at(const Viewport& viewport, Vec3 point) {
    const SeenPoint seen(viewport, point);
    std::vector<AxisHandle> handles;
    if (seen.depth() <= 0) return handles;
    const Vec2 root = viewport.pixel_of(point);
    for (int axis = 0; axis < 3; ++axis) {
        if (glm::length(seen.direction(axis)) < least_seen_length) continue;
        const Vec2 arm = glm::normalize(seen.direction(axis)) * handle_length_px;
        const bool is_in_view = glm::clamp(root + arm, Vec2(0), viewport.size_px) == root + arm;
        handles.push_back({axis, root, is_in_view ? root + arm : root - arm});
    }
    return handles;
}

std::optional<int> axis_under(std::span<const AxisHandle> handles, Vec2 pixel) {
    const auto distance = [&](const AxisHandle& handle) { return glm::distance(handle.tip, pixel); };
    const auto nearest = std::ranges::min_element(handles, {}, distance);
    if (nearest == handles.end() || distance(*nearest) > handle_reach_px) return std::nullopt;
    return nearest->axis;
}

int axis_along(std::span<const AxisHandle> handles, Vec2 drag_px) {
    const auto likeness = [&](const AxisHandle& handle) {
        return std::abs(glm::dot(handle.tip - handle.root, drag_px));
    };
    const auto best = std::ranges::max_element(handles, {}, likeness);
    return best == handles.end() ? 1 : best->axis;
}

Vec3 travel_for(const Viewport& viewport, Vec3 point, Vec2 drag_px, std::optional<int> axis) {
    const SeenPoint seen(viewport, point);
    if (seen.depth() <= 0) return Vec3(0);
    if (!axis) return seen.across(drag_px);
    const Vec2 direction = seen.direction(*axis);
    const float unforeshortened = glm::dot(drag_px, direction) / glm::dot(direction, direction) / seen.unit_px();
    // What recedes must go further to keep up, and would have to go for ever to reach the axis's vanishing point.
    constexpr float most_stretch = 4;
    Vec3 travel(0);
    travel[*axis] =
        unforeshortened / std::max(1 - unforeshortened * seen.recession(*axis) / seen.depth(), 1 / most_stretch);
    return travel;
}

}  // namespace yard::studio
