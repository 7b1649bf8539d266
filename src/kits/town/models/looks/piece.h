// piece.h: one part of a model that is stretched to fill a box of any size. A table of them is far smaller than code.
#pragma once

#include <array>
#include <cstdint>

#include "engine/geometry/mesh.h"

namespace yard::models::looks {

/// Those up to Deck are rings stacked on Y.
enum class Form : std::uint8_t {
    Rod,
    Cylinder,
    Taper,
    Cone,
    Dome,
    Bowl,
    Ball,
    Bead,
    Umbrella,
    Disc,
    Rim,
    RoundedSlab,
    RoundedRim,
    Pyramid,
    Pavilion,
    Canopy,
    Mound,
    Boulder,
    Bush,
    Clump,
    Tuft,
    Hull,
    Gunwale,
    Deck,
    Roll,   ///< A cylinder lying along X.
    Box,    ///< Bevelled.
    Slab,   ///< Barely bevelled, so that floors meet without a gap.
    Sheet,  ///< A box too thin to need a bevel.
    Gable,  ///< Its ridge runs along Z.
    Eaves,  ///< The two slopes of a roof over a gable.
};

/// Those up to Foliage take the surface's colour.
enum class Finish : std::uint8_t {
    Paint,
    DarkPaint,
    Striped,  ///< White on every other copy along a row, or else on every other face.
    Matt,
    Earth,
    Drifts,
    Sea,
    StillWater,
    Frozen,
    Flagstones,
    Setts,
    Kerbstones,
    Brickwork,
    Rubble,
    Boards,
    Ribs,
    Slats,
    Seams,
    Petal,
    Foliage,
    White,
    Dark,
    Red,
    Orange,
    Pink,
    Skin,
    Copper,
    Steel,
    Stone,
    Coping,
    Felt,
    Tiles,
    Wood,
    WoodBoards,
    Frost,
    Leaves,
    Assorted,  ///< Another colour on each copy.
    Cloth,     ///< Assorted, and it swings from its top edge.
    Glazing,
    Bulb,
    Lantern,  ///< A bulb that lights what is near it.
};

struct Copies {
    std::uint8_t pitch_dm = 0;  ///< Repeats it along X about this far apart. X is then measured within one pitch.
    std::uint8_t scatter = 0;   ///< This many in each pitch, anywhere up to its z either side of the middle.
    std::uint8_t around = 0;    ///< This many about Y.
    bool mirrors_x = false;
    bool mirrors_z = false;
};

struct Piece {
    Form form;
    Finish finish;
    std::array<std::int8_t, 3> at;     ///< The middle of its underside from that of the box, in hundredths of the box.
    std::array<std::uint8_t, 3> size;  ///< Likewise.
    Copies copies;
    std::int8_t pitch_degrees = 0;  ///< About X, through its centre.
    std::int8_t roll_degrees = 0;   ///< About Z.
};

/// The box stands on the origin.
void add_piece(Mesh& mesh, const Piece& piece, Vec3 box_size);

}  // namespace yard::models::looks
