// rod_meshes.h: the hot rod and its parts as nodes, for any game that draws one.
#pragma once

#include <optional>
#include <span>

#include "engine/scene/scene.h"
#include "kits/hotrod/parts/build.h"

namespace yard::hotrod::models {

/// The pose of every moving part of a rod.
struct RodPose {
    Pose pose;
    Pose lean;        ///< Of the body on its springs, in the rod's frame.
    float steer = 0;  ///< Positive is to the right.
    float wheel_roll = 0;
    float pulley_turn = 0;
    std::uint8_t lamps = 0;
    float beam_strength = 1;  ///< Of the light that the lamps cast, but not of their own glow.

    [[nodiscard]] Pose mount_of(const assembly::Socket& socket) const;
    [[nodiscard]] float spin_in(const assembly::Socket& socket) const;
};

[[nodiscard]] MeshHandle body_in(const hotrod::Finish& finish);

/// Builds every model once. Each `add` appends nodes and returns them, for as long as the list is left alone.
class RodMeshes {
public:
    RodMeshes();

    /// Builds the body again, if this is a change.
    void paint(const hotrod::Finish& finish);

    /// Without its parts. With no body, it is in the last paint that was given.
    std::span<Node> add_chassis(std::vector<Node>& nodes, const RodPose& rod_pose, const MeshHandle& body = {}) const;
    std::span<Node> add_part(std::vector<Node>& nodes, hotrod::KindId kind, const Pose& mount, float spin = 0,
                             float scale = 1) const;
    /// The same, with these parts.
    std::span<Node> add_rod(std::vector<Node>& nodes, const hotrod::Build& build, const RodPose& rod_pose,
                            const MeshHandle& body = {}) const;

    /// Where its mount is when it lies on the ground with its middle over the origin.
    [[nodiscard]] const Pose& rest_of(hotrod::KindId kind) const { return parts_[kind].rest; }
    /// About its mount.
    [[nodiscard]] const Bounds& bounds_of(hotrod::KindId kind) const { return parts_[kind].bounds; }

private:
    struct PartModel {
        MeshHandle fixed;
        MeshHandle spinner;
        Vec3 spinner_centre;
        Vec3 spin_axis;
        Pose rest;
        Bounds bounds;
    };
    static PartModel model_of(const hotrod::Kind& kind);

    std::vector<PartModel> parts_;
    MeshHandle axles_;
    MeshHandle body_;
    hotrod::Finish finish_;
};

}  // namespace yard::hotrod::models
