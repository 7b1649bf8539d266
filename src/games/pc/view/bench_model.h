// bench_model.h: the machine as the bench needs it: its parts, their fixings, and the way that each goes in.
#pragma once

#include "engine/exhibit/exhibit_model.h"
#include "games/pc/view/machine/fixings.h"

namespace yard::pc {

struct BenchModel {
    explicit BenchModel(const Picks& picks);

    /// Where it is when it is fitted.
    [[nodiscard]] const Bounds& box(std::size_t part) const { return machine.parts()[part].bounds; }
    /// Round the part, once it is moved from there.
    [[nodiscard]] Bounds box(std::size_t part, const Pose& placement) const;
    /// The placement that turns the part, and puts its middle at the pose.
    [[nodiscard]] Pose centred(std::size_t part, const Pose& pose) const { return pose * Pose{-box(part).centre()}; }
    /// The screws that hold it, in order.
    [[nodiscard]] std::span<const Screw> screws(Part part) const;
    /// The free end of the socket's lever, from closed at 0 to open at 1.
    [[nodiscard]] Vec3 lever_handle(float share) const;

    exhibit::ExhibitModel machine;
    Fixings fixings;
    exhibit::ExhibitModel::Part odd_stick;  ///< Of the wrong type, in the first slot.
};

/// From a part's place to where it is lined up to go in, in the machine's axes.
[[nodiscard]] Vec3 way_out(std::size_t part);

/// Grown about its middle, where it is smaller than this.
[[nodiscard]] Bounds at_least(const Bounds& box, float size);
[[nodiscard]] inline Bounds cube_round(Vec3 point, float size) { return at_least({point, point}, size); }

}  // namespace yard::pc
