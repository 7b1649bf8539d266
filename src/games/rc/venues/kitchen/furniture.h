// furniture.h: the kinds of thing that stand in the kitchen, and what each collides as.
#pragma once

#include "games/rc/sim/venue.h"

namespace yard::rc::kitchen {

/// Each stands on its origin, with its front toward +Z.
enum class Kind : std::uint8_t {
    // An author may place these.
    Cereal,
    Tunnel,  ///< Driven through along Z.
    Cat,
    Chair,
    Mug,
    Toaster,
    Pancakes,
    Milk,
    Ice,
    Flour,
    Rug,
    Oranges,
    // These belong to the room.
    Fridge,
    Table,
    Dresser,
    Radiator,
    Bin,
    Crate,
    Plant,
    PetBowl,
    Boot,
    Tap,
    Kettle,
    Saucepan,
    Jar,
    Bottle,
    Teapot,
    FruitBowl
};

inline constexpr std::size_t kind_count = 28;

inline constexpr float table_height_m = 7.5f;
inline constexpr float spill_depth_m = 0.008f;
/// A spill is these overlapping discs: the x and z of each, and its radius.
inline constexpr auto spill_discs =
    std::to_array<Vec3>({{0, 0, 4}, {2.8f, 2, 2.8f}, {-1, -3.2f, 2.4f}, {-2.8f, 2.6f, 2}});

inline constexpr float ice_cube_m = 0.45f;
inline constexpr float orange_m = 0.9f;  ///< Across.

[[nodiscard]] std::vector<Solid> solids_of(Kind kind);
[[nodiscard]] std::vector<LooseThing> loose_things_of(Kind kind);

}  // namespace yard::rc::kitchen
