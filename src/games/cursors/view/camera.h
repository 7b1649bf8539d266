// camera.h: the part of the world on screen. A pixel is a CSS pixel from the top left; a px is the world's unit.
#pragma once

#include "games/cursors/common/plane.h"

namespace yard::cursors {

class Camera {
public:
    static constexpr float min_zoom = 0.1f;
    static constexpr float max_zoom = 4;

    [[nodiscard]] Vec2 centre() const { return centre_; }
    /// Pixels to a px.
    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] Vec2 to_world(Vec2 pixel) const { return centre_ + (pixel - size_ / 2.0f) / zoom_; }

    /// `covered` is the height that controls take from the top and the bottom together.
    void resize(Vec2 size, float covered);
    /// Shows all of the puzzle, and goes on doing so through resizes until the view is moved.
    void frame(const Rect& puzzle);

    /// Brings a point under a pixel.
    void pin(Vec2 point, Vec2 pixel);
    /// What is under the pixel stays there.
    void zoom_by(float factor, Vec2 pixel);
    void zoom_by_steps(float wheel_steps, Vec2 pixel);
    /// Eases toward a point, but not so as to look past the puzzle. The pointer moves with the view, so following
    /// while all of the puzzle is in sight would only pull the player's cursor off its aim.
    void follow(Vec2 point, float elapsed_s);

private:
    Vec2 centre_{world_side_px / 2};
    float zoom_ = 1;
    Vec2 size_{1};
    float covered_ = 0;
    Rect puzzle_{centre_, Vec2(500)};
    bool is_framing_ = false;
};

}  // namespace yard::cursors
