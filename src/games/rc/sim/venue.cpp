#include "games/rc/sim/venue.h"

#include <utility>

#include "engine/core/bytes.h"

namespace yard::rc {

std::uint64_t Venue::fingerprint() const {
    ByteWriter content;
    for (const Solid& solid : solids) {
        content.vec3(solid.size);
        content.pose(solid.pose);
        content.varint(std::to_underlying(solid.shape_type));
        content.varint(std::to_underlying(solid.surface));
    }
    for (const LooseThing& thing : loose) {
        content.vec3(thing.size);
        content.pose(thing.pose);
        content.f32(thing.mass_kg);
        content.varint(std::to_underlying(thing.shape_type));
    }
    // Runs are made offline, where the rest of the grid is never used.
    for (const Pose& start : std::span(starts).first(max_seats)) content.pose(start);
    for (const Vec3 checkpoint : checkpoints) content.vec3(checkpoint);
    for (const Vec3 prize : prizes) content.vec3(prize);
    if (circuit) content.u64(circuit_fingerprint);
    return content.hash();
}

}  // namespace yard::rc
