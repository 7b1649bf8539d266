// toys.h: the models of everything in RC that is a toy. Each call builds its model anew, so keep what it returns.
#pragma once

#include "engine/geometry/mesh.h"
#include "games/rc/sim/shop/fixtures.h"

namespace yard::rc {

/// One of the giant toys, 1 high and standing on its origin. Its main colour is tinted.
[[nodiscard]] MeshHandle model_of_giant(Fixture::Kind kind);

/// At its real size, and centred on its origin. Its main colour is tinted, or a parcel's tape.
[[nodiscard]] MeshHandle model_of_loose(Toy::Kind kind);

/// In the axes of chassis.h, at its real size.
struct CarModel {
    struct Piece {
        MeshHandle main;
        MeshHandle small_parts;  ///< Most of the triangles, and little of the outline.
    };

    Piece body;                   ///< Its paint is tinted. It has brake, reverse and head lamps.
    std::array<Piece, 2> wheels;  ///< Front and rear. Each is centred on its hub, with its outer face toward +X.
    MeshHandle aerial;            ///< Stands on its origin, and is tinted. It sways, so it is a piece of its own.
    MeshHandle caster;            ///< A few blocks within the body and the wheels, to cast their shadow.
    Vec3 aerial_foot;
};
[[nodiscard]] CarModel model_of_car();

/// A checkpoint, centred on its origin and facing +Z.
[[nodiscard]] MeshHandle model_of_star();
/// Centred on its origin. Its paper is tinted.
[[nodiscard]] MeshHandle model_of_prize();

}  // namespace yard::rc
