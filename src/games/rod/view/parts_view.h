// parts_view.h: draws each part, and animates it from one place to the next.
#pragma once

#include "engine/scene/camera.h"
#include "games/rod/sim/garage.h"
#include "games/rod/view/cues.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::rod {

class PartsView {
public:
    struct Frame {
        const Garage& garage;
        const hotrod::models::RodPose& rod_pose;
        const Camera& camera;
        float elapsed_s;
        bool reduced_motion;
    };

    explicit PartsView(const hotrod::models::RodMeshes& rod_meshes) : rod_meshes_(&rod_meshes) {}

    /// Appends the parts to the scene's frame nodes.
    void update(const Frame& now, Scene& scene, Cues& cues);
    /// The next update places every part with no animation.
    void reset() { shown_.clear(); }

    /// Within the list of the last update.
    [[nodiscard]] std::span<Node> nodes_of(PartId part, std::vector<Node>& nodes) const;
    [[nodiscard]] const Pose& pose_of(PartId part) const { return shown_[part].now.pose; }
    [[nodiscard]] bool is_in_flight(PartId part) const { return shown_[part].flown < 1; }

private:
    struct Placement {
        Pose pose;
        float scale = 1;
    };
    struct Shown {
        assembly::State state;
        std::optional<SocketId> socket;
        Placement now;
        Placement from;
        float flown = 1;
        std::size_t first_node = 0;
        std::size_t node_count = 0;
    };

    [[nodiscard]] Placement goal_of(PartId part, const Frame& now) const;
    [[nodiscard]] Placement held(hotrod::KindId kind, const Camera& camera) const;
    void fly(PartId part, const Frame& now, Cues& cues);
    void keep_shadows(Scene& scene);

    const hotrod::models::RodMeshes* rod_meshes_;
    std::vector<Shown> shown_;
    std::vector<NodeId> kept_shadows_;
    float carried_turn_ = 0;
};

}  // namespace yard::rod
