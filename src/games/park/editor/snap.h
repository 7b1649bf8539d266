// snap.h: the steps in which things move, turn and grow.
#pragma once

#include <array>

#include "engine/editor/snapping.h"
#include "games/park/editor/item.h"

namespace yard::park::editor {

using yard::editor::nearest_multiple;
using yard::editor::round_to_micrometre;

inline constexpr std::array road_snaps_m{5.0, 1.25};
/// The last is called Off.
inline constexpr std::array prop_snaps_m{0.25, 0.5, 1.0, 0.01};

[[nodiscard]] inline bool has_road(std::span<const Item> items) { return std::ranges::any_of(items, &Item::is_road); }

/// A group that has a road in it goes by the road's steps.
struct Snap {
    double road_m = road_snaps_m.front();
    double prop_m = prop_snaps_m.front();

    [[nodiscard]] bool is_off() const { return prop_m == prop_snaps_m.back(); }

    /// How far a nudge or a duplicate goes.
    [[nodiscard]] double step_m(std::span<const Item> items) const {
        if (has_road(items)) return road_m;
        return is_off() ? prop_snaps_m.front() : prop_m;
    }

    [[nodiscard]] double step_degrees(std::span<const Item> items) const {
        if (has_road(items)) return 90;
        return is_off() ? 1 : 15;
    }

    /// Where the item may go that is nearest to a point. Roads count from the grid's origin, the rest from the world's.
    [[nodiscard]] DVec2 place_for(const Item& item, DVec2 point, const maps::Map& map) const {
        const DVec2 origin = item.is_road() ? map.grid_origin : DVec2(0);
        const double step = item.is_road() ? road_m : prop_m;
        return origin + DVec2(nearest_multiple(point.x - origin.x, step), nearest_multiple(point.y - origin.y, step));
    }
};

}  // namespace yard::park::editor
