// environment.h: the photographer's studio round an exhibit, scaled to its size: the desk, the light and the camera's
// limits.
#pragma once

#include <span>

#include "engine/scene/orbit_camera.h"

namespace yard::exhibit {

inline constexpr Colour selection_colour = 0x2f9bff;

class Environment {
public:
    /// Lights the subject for a camera at `azimuth`. One that is read from a file may be of any size and anywhere, so
    /// the scene then has units and an origin of its own. All that is passed in is still in the subject's.
    Environment(const Bounds& subject, float azimuth, bool is_from_file = false);

    /// For a subject that brings a desk of its own.
    void remove_desk();

    /// Begins a frame. `dimming`, from 0 to 1, turns the room down so that the subject's own lights show.
    void light(bool is_dark, float dimming);
    /// The subject's nodes. Each that is as it was at the same place in the last list costs nothing.
    void show(std::span<const Node> nodes);
    /// For this frame, darkens the desk under a part's box, more softly the higher it is. From below there is no desk.
    void add_soft_shadow(const Bounds& part, float strength, const Camera& camera);

    /// This frame's, in the scene's units.
    [[nodiscard]] std::vector<Sprite>& sprites() { return scene_.sprites; }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// What to draw the scene from.
    [[nodiscard]] View view_from(Camera camera) const;
    [[nodiscard]] Colour backdrop() const { return backdrop_; }
    [[nodiscard]] OrbitSettings orbit_settings() const;

private:
    [[nodiscard]] Vec3 in_scene(Vec3 point) const { return (point - origin_) * scale_; }

    bool is_from_file_;
    Vec3 origin_;  ///< The scene's, in the subject's units.
    float scale_;  ///< From those to the scene's, which the rest are in.
    Vec3 foot_;    ///< On the desk, under the subject's middle.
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
