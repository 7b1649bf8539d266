#include "engine/core/angles.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/venues/shop/cleared_shop.h"
#include "games/rc/venues/toy_props.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace {

/// Under the lowest of what hangs from the ceiling.
constexpr float shop_headroom_m = 10.9f;
/// A wheel finds a mat before the floor, and toy track before a mat.
constexpr float mat_top_m = 0.002f;

std::vector<Solid> solids_of_fixtures(std::span<const Fixture> fixtures) {
    std::vector<Solid> solids;
    for (const Fixture& fixture : fixtures) {
        if (fixture.kind != Fixture::Kind::Floor) std::ranges::copy(fixture.solids(), std::back_inserter(solids));
    }
    return solids;
}

/// As view/shop/floor.cpp draws it.
void add_shop_floor(std::vector<Solid>& solids) {
    constexpr float depth_m = 2;
    constexpr Bounds room = Shop::stockroom;
    constexpr Bounds hole = Shop::hatch;
    const auto lay = [&](Surface surface, Vec2 from, Vec2 to, float top_m = 0) -> Solid& {
        return solids.emplace_back(at_height(to - from, depth_m),
                                   Pose{at_height((from + to) / 2.0f, top_m - depth_m / 2)}, physics::ShapeType::Box,
                                   surface);
    };
    lay(Surface::Tile, {-50, -40}, {20, -10});
    lay(Surface::Tile, {20, 10}, {50, 40});
    lay(Surface::Wood, {-50, -10}, {20, 40});
    lay(Surface::Stone, on_ground(room.min), {hole.min.x, room.max.z});
    lay(Surface::Stone, {hole.max.x, room.min.z}, on_ground(room.max));
    lay(Surface::Stone, {hole.min.x, room.min.z}, {hole.max.x, hole.min.z});
    lay(Surface::Stone, {hole.min.x, hole.max.z}, {hole.max.x, room.max.z});

    lay(Surface::Carpet, {-42, -7}, {2, 5}, mat_top_m);
    lay(Surface::Carpet, {-46.5f, 11.5f}, {-25.5f, 28.5f}, mat_top_m);
    lay(Surface::Wood, {26, 35.4f}, {48, 39.2f}, mat_top_m);
    // Each round rug is x, z and a radius, and four slabs make an octagon of it.
    for (const Vec3 rug : {Vec3(4, -20, 4.05f), Vec3(12, -1, 5.25f), Vec3(11, 23, 5.25f)}) {
        const Vec2 half = Vec2(0.97f, 0.4f) * rug.z;
        for (const float turn : {0.0f, 45.0f, 90.0f, 135.0f})
            lay(Surface::Carpet, Vec2(rug) - half, Vec2(rug) + half, mat_top_m).pose.rotation = facing(radians(turn));
    }
}

VenuePlan build_shop_plan() {
    constexpr Vec2 corner = on_ground(Shop::size) / 2.0f;
    std::vector<PropKind> props;
    for (const ShopProp& prop : shop_props()) props.push_back({prop.id, prop.name, solids_of_fixtures(prop.fixtures)});
    props.push_back({"rug",
                     "Rug",
                     {{.size = shop_rug_size, .pose = {y_axis * (shop_rug_size.y / 2)}, .surface = Surface::Carpet}}});
    VenuePlan plan{VenueId::Shop,
                   "Toy shop",
                   {at_height(-corner, 0), at_height(corner, shop_headroom_m)},
                   solids_of_fixtures(cleared_shop_fixtures()),
                   with_toy_heaps(std::move(props))};
    add_shop_floor(plan.solids);
    return plan;
}

}  // namespace

const VenuePlan& shop_plan() {
    static const VenuePlan plan = build_shop_plan();
    return plan;
}

}  // namespace yard::rc
