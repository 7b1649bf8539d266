#include "games/rc/view/shop/interior.h"

#include "games/rc/view/shop/ceiling.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/furniture.h"
#include "games/rc/view/shop/merchandise.h"
#include "games/rc/view/shop/model_cache.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/ramps.h"
#include "games/rc/view/shop/stockroom.h"
#include "games/rc/view/shop/toy_fixtures.h"
#include "games/rc/view/shop/walls.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

using namespace paints;

Modeller stocked_model_of(const Fixture& fixture, Shelves& shelves, Random& random) {
    if (fixture.kind == Fixture::Kind::Shelf) return shelves.gondola(fixture);
    return fixture.kind == Fixture::Kind::WallShelf ? shelves.wall_unit(fixture) : model_of(fixture, random);
}

/// Down the middle of each partition and each row of shelves.
void add_occluders(std::vector<Occluder>& occluders, std::span<const Fixture> fixtures) {
    using enum Fixture::Kind;
    for (const auto& [kind, size, pose, colour, surface] : fixtures) {
        const bool is_partition = kind == Wall && std::min(size.x, size.z) < 2 && pose.position.y == 0;
        if ((!is_partition && kind != Shelf) || std::max(size.x, size.z) < 10) continue;
        const Vec3 half =
            size.x > size.z ? x_axis * (size.x / 2 - (kind == Shelf ? shelf_row.z : 0)) : z_axis * (size.z / 2);
        occluders.push_back({on_ground(pose.to_world(half)), on_ground(pose.to_world(-half)), size.y});
    }
}

void add_giants(std::vector<Node>& nodes, std::span<const Fixture> fixtures) {
    ModelCache giants(model_of_giant);
    for (const Fixture& fixture : fixtures) {
        if (fixture.kind < Fixture::Kind::Teddy) continue;
        nodes.push_back(
            {.mesh = giants.of(fixture.kind), .pose = fixture.pose, .scale = fixture.size.y, .tint = fixture.colour});
    }
}

}  // namespace

Modeller model_of(const Fixture& fixture, Random& random) {
    using enum Fixture::Kind;
    switch (fixture.kind) {
        case Pillar: return model_of_pillar(fixture);
        case Counter: return model_of_counter(fixture);
        case Block: return model_of_block(fixture, random);
        case Brick: return model_of_brick(fixture);
        case Book: return model_of_book(fixture, random);
        case Carton: return model_of_carton(fixture.size, any_hue(random));
        case Till: return model_of_till(fixture);
        case Table: return model_of_table(fixture);
        case Mezzanine: return model_of_mezzanine(fixture);
        case Rack: return model_of_rack(fixture);
        case Arch: return model_of_arch(fixture);
        case Gantry: return model_of_gantry(fixture);
        case Wedge: return model_of_wedge(fixture);
        case Conveyor: return model_of_conveyor(fixture);
        case BookRamp: return model_of_book_ramp(fixture, random);
        case Trampoline: return model_of_trampoline(fixture);
        default: return {};
    }
}

void add_building(VenueScene& venue_scene) {
    lay_floor(venue_scene.nodes);
    hang_ceiling(venue_scene.nodes);
    Districts walls({5, 4});
    add_walls(walls, venue_scene.sprites);
    walls.add_to(venue_scene.nodes, false);
}

/// Hardly two fixtures are alike, so they are merged. A long one stays apart, or it would bring a whole district near.
void add_fixtures(VenueScene& venue_scene, Districts& districts, std::span<const Fixture> fixtures) {
    constexpr float longest_merged_m = 20;
    std::vector<Node>& nodes = venue_scene.nodes;
    Shelves shelves(nodes);
    Random random(1);
    for (const Fixture& fixture : fixtures) {
        const Modeller model = stocked_model_of(fixture, shelves, random);
        if (fixture.size.x > longest_merged_m) {
            nodes.push_back({.mesh = model.finish(), .pose = fixture.pose});
        } else {
            districts.at(on_ground(fixture.pose.position)).place(model, fixture.pose);
        }
    }
    load_racks(nodes);
    add_giants(nodes, fixtures);
    add_occluders(venue_scene.occluders, fixtures);
}

}  // namespace yard::rc
