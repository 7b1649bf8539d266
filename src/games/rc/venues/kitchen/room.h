// room.h: where everything is in the kitchen. North is -Z, and the garden doors are in the east.
#pragma once

#include "games/rc/venues/kitchen/furniture.h"

namespace yard::rc::kitchen {

inline constexpr Vec3 room_size{100, 25, 80};
/// Tracks stay below this. The wall cupboards, the lamps and the ceiling are above it.
inline constexpr float headroom_m = 16;
/// The floor is tiled to the west of this x, and boarded to the east.
inline constexpr float boards_from_m = 20;

inline constexpr float worktop_m = 9;
/// Along the west wall, and then the north, where they go round the sink.
inline constexpr auto worktops = std::to_array<Bounds>({{{-50, 0, -40}, {-39, worktop_m, 7}},
                                                        {{-39, 0, -40}, {-13, worktop_m, -29}},
                                                        {{-5, 0, -40}, {21, worktop_m, -29}},
                                                        {{-13, 0, -40}, {-5, worktop_m, -37}},
                                                        {{-13, 0, -30}, {-5, worktop_m, -29}}});
/// Up to the top of its water.
inline constexpr Bounds sink{{-13, 0, -37}, {-5, 8.3f, -30}};

struct Item {
    Kind kind;
    Vec3 place;
    float heading_degrees = 0;
    float scale = 1;

    [[nodiscard]] Pose pose() const;
};

/// What is there whatever the track.
[[nodiscard]] std::span<const Item> fixed_items();

/// The kind of one of the kitchen's own props.
[[nodiscard]] Kind kind_of_prop(std::string_view id);

}  // namespace yard::rc::kitchen
