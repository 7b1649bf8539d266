// environment.h: the photographer's studio round an exhibit, scaled to its size: the desk, the light and the camera's
// limits.
#pragma once

#include <span>

#include "engine/scene/orbit_camera.h"

namespace yard::exhibit {

inline constexpr Colour selection_colour = 0x2f9bff;

class Environment {
public:
    /// Lights the subject for a camera at `azimuth`.
    Environment(const Bounds& subject, float azimuth);

    /// Begins a frame. `dimming`, from 0 to 1, turns the room down so that the subject's own lights show.
    void light(bool is_dark, float dimming);
    /// The subject's nodes. Each that is as it was at the same place in the last list costs nothing.
    void show(std::span<const Node> nodes);
    /// For this frame, darkens the desk under a box, more softly the higher it is. From below there is no desk.
    void add_soft_shadow(const Bounds& box, float strength, const Camera& camera);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Colour backdrop() const { return backdrop_; }
    [[nodiscard]] OrbitSettings orbit_settings() const;

private:
    Vec3 foot_;  ///< On the desk, under the subject's middle.
    float radius_;
    float azimuth_;
    Colour backdrop_ = 0;
    Colour shade_ = 0;
    std::vector<Node> soft_boxes_;

    Scene scene_;
    std::vector<NodeId> desk_ids_;
    std::vector<NodeId> soft_box_ids_;
    std::vector<NodeId> subject_ids_;
};

/// Fades the nodes for X-ray, with `amount` from 0 to 1.
void see_through(std::span<Node> nodes, float amount);

}  // namespace yard::exhibit
