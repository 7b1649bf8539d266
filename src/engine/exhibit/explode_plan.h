// explode_plan.h: where each part is when the model is some way apart.
#pragma once

#include "engine/exhibit/figure.h"
#include "engine/exhibit/sidecar.h"

namespace yard::exhibit {

class ExplodePlan {
public:
    /// The figure's parts must be the sidecar's, in its order.
    ExplodePlan(const Sidecar& sidecar, const Figure& figure);

    /// From its place at rest, along the model's axes, for `amount` from 0 to 1.
    [[nodiscard]] Vec3 offset_of(std::size_t part, float amount) const;

private:
    /// A move that is made between two amounts.
    struct Leg {
        Vec3 offset;
        float start;
        float length;
    };

    std::vector<std::vector<Leg>> legs_;  ///< By part: its own, its group's, and those of what it is nested in.
};

}  // namespace yard::exhibit
