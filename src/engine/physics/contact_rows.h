// contact_rows.h: contacts as equations, four at a time. Every sum is in the order that Bullet's own solver uses, so
// the bits are the same. Private to this layer.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <type_traits>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include "engine/physics/lanes.h"

namespace yard::physics {

/// One pointer for each SIMD lane.
template <typename Thing>
using Four = std::array<Thing*, width>;

template <typename Thing>
Vectors gather(const Four<Thing>& things, btVector3 std::remove_const_t<Thing>::* member) {
    const auto of = [&](int lane) { return std::bit_cast<Lanes>(things[lane]->*member); };
    const auto [x, y, z, unused] = transposed(of(0), of(1), of(2), of(3));
    return {x, y, z};
}

template <typename Thing>
Lanes gather(const Four<Thing>& things, float std::remove_const_t<Thing>::* member) {
    return Lanes{things[0]->*member, things[1]->*member, things[2]->*member, things[3]->*member};
}

template <typename Thing>
void scatter(const Four<Thing>& things, btVector3 Thing::* member, const Vectors& vectors) {
    const auto each = transposed(vectors.x, vectors.y, vectors.z, vectors.z);  // Nothing reads the fourth part.
    for (int lane = 0; lane < width; ++lane) things[lane]->*member = std::bit_cast<btVector3>(each[lane]);
}

/// A body as the solver sees it. A fixed one is all zeros.
struct SolverBody {
    btVector3 linear_change, angular_change;  ///< What its contacts have done to its velocity so far.
    btVector3 linear_push, angular_push;      ///< A velocity for this step alone, which undoes overlap.
    btVector3 origin, linear, angular;
    btVector3 linear_gain, angular_gain;  ///< What gravity and its own spin add in this step.
    btVector3 inverse_inertia_x, inverse_inertia_y, inverse_inertia_z;
    btVector3 axis_inverse_mass;  ///< Its inverse mass along each axis; none where it cannot move.
    btVector3 turning_axes;       ///< 1 or 0 for each.
    float inverse_mass;
};

/// One direction of four contacts. A lane that is not in use has no mass, and so does nothing.
struct Row {
    struct Side {
        Vectors lever;  ///< What the body's spin adds to the gap.
        Vectors turn;   ///< What an impulse adds to its spin.
    };
    Vectors direction;  ///< From the second body to the first.
    std::array<Side, 2> sides;
    Lanes mass, target, impulse;
};

struct ContactRows {
    Row normal, friction;
    Lanes overlap, push, friction_share;
};

/// Up to four pairs of touching bodies, no two of which move the same one.
struct Bundle {
    Four<btPersistentManifold> manifolds;
    std::array<Four<SolverBody>, 2> bodies;
    std::array<bool, 2> moves;  ///< Whether any body on that side does.
    int size;
    int most_contacts;  ///< Of any one pair.
    std::span<ContactRows> contacts;
};

/// Fills the bundle's contacts. Each starts with most of the impulse that it had in the last step.
void write_rows(const Bundle& bundle, float seconds);

}  // namespace yard::physics
