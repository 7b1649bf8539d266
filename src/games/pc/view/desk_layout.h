// desk_layout.h: where everything lies on the desk. Seen from the case's open side, +Z is to the right and -X is near.
#pragma once

#include "games/pc/view/bench_model.h"

namespace yard::pc {

struct DeskLayout {
    /// Rows of parts, which are longer and fewer on a wide screen.
    DeskLayout(const BenchModel& model, bool is_upright_screen);

    /// The placement of a part that has been brought near to its place. The box is in the way until the board is in.
    [[nodiscard]] Pose ready(const BenchModel& model, Part part, bool has_box) const;

    bool is_upright;
    std::array<Pose, part_count> home;  ///< Placements.
    Bounds box;                         ///< The motherboard's, on which it is worked on.
    Pose on_box;                        ///< The board's placement there.
    Pose monitor;                       ///< Its foot. The screen faces its own +Z.
};

}  // namespace yard::pc
