// random_lot.h: car parks that nobody designed, for trying the solver on.
#pragma once

#include "engine/core/random.h"
#include "games/park/sim/clearance_grid.h"
#include "support/maps.h"

namespace yard::test {

/// A walled lot with clutter, and a bay between two cars against its wall, entered nose first, tail first or side
/// on. Nothing checks that it can be parked, beyond keeping the clutter 2.5 m from the spawn and the bay.
inline maps::Map random_lot(std::uint64_t seed) {
    Random random(seed);
    maps::Map map = open_ground();
    map.time_limit_s = 300;
    map.chosen_vehicle = &maps::catalogue()[random.below(7)];
    const DVec2 half{random.between(12, 22), random.between(10, 20)};
    map.zone = Footprint{{0, 0}, 2 * half.x, 2 * half.y};

    const std::uint32_t way_in = random.below(3);
    const DVec2 size = on_ground(map.vehicle().size) + DVec2{random.between(0.5f, 1), random.between(0.9f, 1.6f)};
    const bool is_parallel = way_in == 2;
    const double depth = is_parallel ? size.x : size.y;
    map.target = {{random.between(-3, 3), depth / 2 - half.y}, size.x, size.y, is_parallel ? 90.0 : 180.0 * way_in};
    const double neighbour = is_parallel ? size.y / 2 + random.between(2.5f, 3.3f) : size.x / 2 + 1.4;
    for (const double side : {-neighbour, neighbour}) {
        place(map, "sedan", {map.target.centre.x + side, 0, map.target.centre.y}, map.target.heading_degrees);
    }
    map.spawn_position = {random.between(-1, 1) * (half.x - 4), 0, half.y - 4};
    map.spawn_heading_degrees = random.between(0, 360);

    const auto patch = [](const Footprint& area) {
        return park::rect_of(area.pose_at(0), {area.width, 0, area.length});
    };
    constexpr std::array clutter{"suv", "delivery", "planter", "dumpster", "fence", "cone", "box", "streetlightSquare"};
    for (auto count = static_cast<int>(half.x * half.y * random.between(0.02f, 0.07f)); count > 0; --count) {
        const char* asset = clutter[random.below(clutter.size())];
        const DVec3 position{random.between(-1, 1) * half.x, 0, random.between(-1, 1) * half.y};
        place(map, asset, position, random.between(0, 360));
        const park::OrientedRect placed = patch(map.objects.back().footprint());
        if (std::min(gap_between(placed, patch(map.target)), gap_between(placed, patch(map.spawn_footprint()))) <
            2.5f) {
            map.objects.pop_back();
        }
    }
    return map;
}

/// The bay fenced in, but for a gap at x = 0, z = 15.
inline maps::Map walled_bay(double gap_m) {
    maps::Map map = open_ground();
    map.target = {{0, 22}, 3.4, 5.7};
    for (const double side : {-1, 1}) {
        add_block(map, {side * 8, 0.5, 22}, {0.4, 1, 14.4});
        add_block(map, {side * (4 + gap_m / 4), 0.5, 15}, {8 - gap_m / 2, 1, 0.4});
    }
    add_block(map, {0, 0.5, 29}, {16, 1, 0.4});
    return map;
}

}  // namespace yard::test
