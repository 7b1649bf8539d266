// exhibit_model.h: a model split into a sidecar's parts, with its fan and light animations.
#pragma once

#include <span>

#include "engine/exhibit/sidecar.h"
#include "engine/geometry/model.h"
#include "engine/scene/scene.h"

namespace yard::exhibit {

/// Anything clearer is glass: it casts no shadow, and clicks pass through it.
inline constexpr float min_solid_opacity = 0.5f;

class ExhibitModel {
public:
    struct Part {
        std::string name;
        std::vector<Model::Piece> pieces;  ///< Of its nodes, and of those under them that no part lists.
        Bounds bounds;
        std::optional<std::size_t> parent;  ///< The part that it moves with.
    };

    /// model_errors() must find nothing for the two.
    ExhibitModel(const Model& model, const Sidecar& sidecar);

    [[nodiscard]] std::span<const Part> parts() const { return parts_; }
    /// Whatever is under no part, and so never moves.
    [[nodiscard]] const Part& remainder() const { return remainder_; }
    /// Round all the parts at rest, but for hidden ones.
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// Advances the power-on or power-off animation. With reduced motion, lights switch at once and nothing spins.
    void power(bool is_on, float elapsed_s, bool reduced_motion);
    /// Whether the last call of `power` changed nothing that shows.
    [[nodiscard]] bool is_still() const { return is_still_; }
    /// How far its lights have come on, from 0 to 1.
    [[nodiscard]] float light() const { return light_; }

    /// Appends a node for each piece, moved by `placement`, and returns them.
    std::span<Node> add(std::vector<Node>& nodes, const Part& part, const Pose& placement) const;

private:
    /// All the pieces that share a delay and a speed.
    struct Rotor {
        float delay_s;
        float full_speed;
        float speed = 0;
        float angle = 0;
    };
    [[nodiscard]] const Rotor* rotor_of(const Model::Piece& piece) const;
    void find_bounds(const Sidecar& sidecar);

    std::vector<Part> parts_;
    Part remainder_;
    Bounds bounds_;
    std::vector<Rotor> rotors_;
    float seconds_on_ = 0;
    float light_ = 0;
    bool is_still_ = true;
};

}  // namespace yard::exhibit
