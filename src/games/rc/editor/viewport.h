// viewport.h: how the canvas sees the venue. Pixels are CSS pixels from its top left corner.
#pragma once

#include "engine/scene/orbit_camera.h"

namespace yard::rc::editor {

/// What the pointer does to it happens at once. What a command does glides.
class Viewport {
public:
    Viewport();

    [[nodiscard]] Camera camera() const { return orbit_.camera(size_px_.x / size_px_.y); }
    [[nodiscard]] Ray ray_through(Vec2 pixel) const;
    /// Far off the canvas for what is behind the eye.
    [[nodiscard]] Vec2 pixel_of(Vec3 point) const;
    [[nodiscard]] float metres_per_pixel(Vec3 at) const;
    /// Where the pixel's ray meets a level plane, if it does so in front of the eye.
    [[nodiscard]] std::optional<Vec3> point_at(Vec2 pixel, float height_m) const;
    /// Of the direction that is up the screen.
    [[nodiscard]] float heading() const { return orbit_.goal().azimuth + pi; }
    [[nodiscard]] bool is_from_above() const;
    [[nodiscard]] Vec2 size_px() const { return size_px_; }

    /// Until the view is first moved, it goes on framing what it was last told to.
    void resize(Vec2 size_px);
    void frame(const Bounds& box);
    /// Centres on the point, unless it is well within the view.
    void keep_in_view(Vec3 point);
    void look_along(float heading);
    void set_from_above(bool is_on);

    void orbit(Vec2 by_px);
    void pan(Vec2 by_px);
    /// What is under the pixel stays there. Over 1 comes closer.
    void zoom(float factor, Vec2 pixel);

    /// Returns whether it has moved.
    bool glide(float elapsed_s);
    void settle() { orbit_.glide(1); }

private:
    void move_to(Vec3 target, float distance);

    OrbitCamera orbit_;
    Vec2 size_px_{800, 600};
    std::optional<Bounds> framed_;
};

}  // namespace yard::rc::editor
