// display.h: the canvas that an exhibit is shown on, and the part of it that the page's panels leave free.
#pragma once

#include "engine/scene/camera.h"

namespace yard::exhibit {

/// Shares of the canvas's width or height.
struct Margins {
    float left = 0;
    float right = 0;
    float top = 0;
    float bottom = 0;

    bool operator==(const Margins&) const = default;
};

struct Display {
    float aspect = 1.5f;  ///< Of the whole canvas.
    bool is_dark = false;
    bool reduced_motion = false;
    Margins covered;  ///< By panels that float over the canvas.

    bool operator==(const Display&) const = default;

    [[nodiscard]] float free_aspect() const { return aspect * free_size().x / free_size().y; }
    /// As shares of the canvas.
    [[nodiscard]] Vec2 free_size() const;
    /// As a point of the screen.
    [[nodiscard]] Vec2 free_centre() const { return {covered.left - covered.right, covered.bottom - covered.top}; }
    /// The whole canvas's camera, which shows in the free part what `framed` shows. Its eye is in the same place.
    [[nodiscard]] Camera widened(const Camera& framed) const;
};

}  // namespace yard::exhibit
