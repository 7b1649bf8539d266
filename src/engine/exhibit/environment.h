// environment.h: the floor, lighting and camera limits round an exhibit, scaled to its size.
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

class Environment {
public:
    /// Lights the subject from behind and beside a camera at `azimuth`.
    Environment(const Bounds& subject, float azimuth);

    /// Empties the scene but for the floor.
    void set(Scene& scene, bool is_dark) const;
    [[nodiscard]] OrbitSettings orbit_settings() const;

private:
    Node floor_;
    float radius_;
    float azimuth_;
};

/// Fades the nodes for X-ray, with `amount` from 0 to 1.
void see_through(std::span<Node> nodes, float amount);

}  // namespace yard::exhibit
