// studio.h: the floor, light and lens of a product photograph, to suit a thing of any size.
#pragma once

#include <span>

#include "engine/scene/orbit_camera.h"

namespace yard::exhibit {

inline constexpr Colour selection_colour = 0x2f9bff;

struct Display {
    float aspect = 1.5f;
    bool is_dark = false;
    bool reduced_motion = false;

    bool operator==(const Display&) const = default;
};

class Studio {
public:
    /// The sun comes over the shoulder of a camera at `azimuth`.
    Studio(const Bounds& subject, float azimuth);

    /// Empties the scene but for the floor.
    void set(Scene& scene, bool is_dark) const;
    [[nodiscard]] Lens lens() const;

private:
    Node floor_;
    float radius_;
    float azimuth_;
};

/// With X-ray at `amount`, for the nodes that it sees through.
void see_through(std::span<Node> nodes, float amount);

}  // namespace yard::exhibit
