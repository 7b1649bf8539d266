// desk_layout.h: where everything lies on the desk. Seen from the case's open side, +Z is to the right and -X is near.
#pragma once

#include "games/pc/sim/bench_view_state.h"
#include "games/pc/view/bench_model.h"

namespace yard::pc {

struct DeskPlan {
    bool is_upright = false;  ///< The rows are then shorter, and more.
    /// These lie just in front of the case, so that a picture of the whole bench can be closer.
    std::uint32_t gathered = 0;

    bool operator==(const DeskPlan&) const = default;
};

/// Parts are gathered once the board's box has gone, unless a set course needs the room for its next part.
[[nodiscard]] DeskPlan desk_plan_for(const BenchViewState& state, float aspect);

struct DeskLayout {
    DeskLayout(const BenchModel& model, const DeskPlan& its_plan);

    /// The placement of a part that has been brought near to its place. The box is in the way until the board is in.
    [[nodiscard]] Pose ready(const BenchModel& model, Part part, bool has_box) const;

    DeskPlan plan;
    std::array<Pose, part_count> home;  ///< Placements.
    Bounds box;                         ///< The motherboard's, on which it is worked on.
    Pose on_box;                        ///< The board's placement there.
    Pose monitor;                       ///< Its foot. The screen faces its own +Z.

private:
    void lay_rows(const BenchModel& model, std::span<const Part> rows);
};

}  // namespace yard::pc
