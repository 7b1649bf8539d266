// explode_plan.h: where each part is in an exploded view.
#pragma once

#include "engine/exhibit/exhibit_model.h"
#include "engine/exhibit/sidecar.h"

namespace yard::exhibit {

class ExplodePlan {
public:
    /// The model's parts must be the sidecar's, in its order.
    ExplodePlan(const Sidecar& sidecar, const ExhibitModel& model);

    /// From its place at rest, along the model's axes, for `amount` from 0 to 1.
    [[nodiscard]] Vec3 offset_of(std::size_t part, float amount) const;
    /// How far all parts are raised, so that none is under the floor. It is included in their offsets.
    [[nodiscard]] float lift(float amount) const;

private:
    /// An offset that is applied gradually as the amount goes from `start` to `start + length`.
    struct Move {
        Vec3 offset;
        float start;
        float length;
    };

    [[nodiscard]] Vec3 own_offset_of(std::size_t part, float amount) const;
    void keep_above_floor(const Sidecar& sidecar, const ExhibitModel& model);

    std::array<float, 241> lifts_{};        ///< At equal steps of the amount.
    std::vector<std::vector<Move>> moves_;  ///< By part: its own, its group's, and those of what it is nested in.
};

}  // namespace yard::exhibit
