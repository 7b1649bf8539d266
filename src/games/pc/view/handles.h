// handles.h: the things that a hand can take hold of just now, and the slot that a part is let go over.
#pragma once

#include "engine/scene/camera.h"
#include "games/pc/sim/move.h"
#include "games/pc/view/leads.h"
#include "games/pc/view/part_poses.h"

namespace yard::pc {

/// Nothing is harder to hit than a square of this many pixels.
inline constexpr float least_target_px = 48;

struct Handle {
    Gesture gesture = Gesture::None;
    Part part = CaseFrame;
    Move move;  ///< What the gesture gives. A drag gives more when it ends.
    Vec3 point{0};
    Bounds box;
    bool is_small = false;  ///< It wins over the larger things that it lies on.
};

/// A camera on a canvas. Pixels run from its middle, with y up.
struct Sight {
    Camera camera;
    float height_px;

    [[nodiscard]] Vec2 half_size() const { return Vec2(camera.aspect, 1) * height_px / 2.0f; }
    [[nodiscard]] Vec2 pixel_of(Vec3 point) const { return camera.to_screen(point) * half_size(); }
    [[nodiscard]] Ray ray_through(Vec2 pixel) const { return camera.ray_through(pixel / half_size()); }
    /// Whether the pixel is on the box, which is grown if it is too small to hit.
    [[nodiscard]] bool is_on(Vec2 pixel, const Bounds& box) const;
};

/// But for taking parts out, which goes by whichever part is seen under the pointer.
[[nodiscard]] std::vector<Handle> handles_in(const Staging& staging, const PartPoses& poses, const Leads& leads);
[[nodiscard]] std::optional<Handle> handle_at(std::span<const Handle> handles, const Work& work, const Sight& sight,
                                              Vec2 pixel);
/// The one that gets on with the work.
[[nodiscard]] std::optional<Handle> wanted_handle(std::span<const Handle> handles, const Staging& staging);

/// Any memory slot will do for a stick.
[[nodiscard]] inline bool is_place_for(const Staging& staging, Part part, std::size_t slot) {
    return is_stick(part) ? is_stick(slot) : slot == staging.slot_of(part);
}
/// By how many of the slot's radii the ray misses it.
[[nodiscard]] float miss_of(const Staging& staging, std::size_t slot, const Ray& ray);
/// The middle of what a player would aim at.
[[nodiscard]] Vec3 mouth_of(const Staging& staging, std::size_t slot);
/// Where the part would go if it were let go here.
[[nodiscard]] std::optional<std::size_t> slot_at(const Staging& staging, Part part, const Sight& sight, Vec2 pixel);
/// For the M.2 drive over one of the other M.2 slots: the way to there from the first, which is where it will go.
[[nodiscard]] std::optional<Vec3> spare_drive_slot_at(const Staging& staging, Part part, const Sight& sight,
                                                      Vec2 pixel);
/// The fitted drive or stick that is within a finger's reach. Of several sticks, the nearest.
[[nodiscard]] std::optional<Part> small_part_at(const Staging& staging, const Sight& sight, Vec2 pixel);
[[nodiscard]] std::optional<Lead> connector_at(const Staging& staging, const Leads& leads, Lead lead,
                                               const Sight& sight, Vec2 pixel);

}  // namespace yard::pc
