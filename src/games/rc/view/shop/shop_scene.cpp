#include "games/rc/view/shop/shop_scene.h"

#include <utility>

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/ceiling.h"
#include "games/rc/view/shop/course.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/furniture.h"
#include "games/rc/view/shop/markings.h"
#include "games/rc/view/shop/merchandise.h"
#include "games/rc/view/shop/night_lights.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/ramps.h"
#include "games/rc/view/shop/shelves.h"
#include "games/rc/view/shop/stockroom.h"
#include "games/rc/view/shop/toy_fixtures.h"
#include "games/rc/view/shop/walls.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

using namespace paints;

/// Builds each kind's model when it is first asked for.
template <class Kind>
class Models {
public:
    explicit Models(MeshHandle (*build)(Kind)) : build_(build) {}

    [[nodiscard]] MeshHandle of(Kind kind) {
        const std::size_t index = std::to_underlying(kind);
        if (index >= built_.size()) built_.resize(index + 1);
        if (!built_[index]) built_[index] = build_(kind);
        return built_[index];
    }

private:
    MeshHandle (*build_)(Kind);
    std::vector<MeshHandle> built_;
};

/// Empty for the building and the giants, which are drawn apart.
Modeller model_of(const Fixture& fixture, Shelves& shelves, Random& random) {
    using enum Fixture::Kind;
    switch (fixture.kind) {
        case Pillar: return model_of_pillar(fixture);
        case Shelf: return shelves.gondola(fixture);
        case WallShelf: return shelves.wall_unit(fixture);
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
    Districts paintwork({4, 3});
    paint_course(paintwork);
    add_markings(paintwork);
    paintwork.add_to(venue_scene.nodes, false);
}

/// Hardly two fixtures are alike, so they are merged. A long one stays apart, or it would bring a whole district near.
void add_fixtures(std::vector<Node>& nodes) {
    constexpr float longest_merged_m = 20;
    Shelves shelves(nodes);
    Random random(1);
    Districts districts({7, 6});
    for (const Fixture& fixture : shop().fixtures) {
        const Modeller model = model_of(fixture, shelves, random);
        if (fixture.size.x > longest_merged_m) {
            nodes.push_back({.mesh = model.finish(), .pose = fixture.pose});
        } else {
            districts.at(on_ground(fixture.pose.position)).place(model, fixture.pose);
        }
    }
    for (const ToyTrack& track : shop().tracks)
        add_track(districts.at(on_ground(track.sections.back().position)), track);
    districts.add_to(nodes, true);
    load_racks(nodes);
}

/// Down the middle of each partition and each row of shelves.
void add_occluders(std::vector<Occluder>& occluders) {
    using enum Fixture::Kind;
    for (const auto& [kind, size, pose, colour, surface] : shop().fixtures) {
        const bool is_partition = kind == Wall && std::min(size.x, size.z) < 2 && pose.position.y == 0;
        if ((!is_partition && kind != Shelf) || std::max(size.x, size.z) < 10) continue;
        const Vec3 half =
            size.x > size.z ? x_axis * (size.x / 2 - (kind == Shelf ? shelf_row.z : 0)) : z_axis * (size.z / 2);
        occluders.push_back({on_ground(pose.to_world(half)), on_ground(pose.to_world(-half)), size.y});
    }
}

void add_giants(std::vector<Node>& nodes) {
    Models giants(model_of_giant);
    for (const Fixture& fixture : shop().fixtures) {
        if (fixture.kind < Fixture::Kind::Teddy) continue;
        nodes.push_back(
            {.mesh = giants.of(fixture.kind), .pose = fixture.pose, .scale = fixture.size.y, .tint = fixture.colour});
    }
}

Colour tint_of(Toy::Kind kind, std::size_t index) {
    switch (kind) {
        case Toy::Kind::Skittle: return white;
        case Toy::Kind::Parcel: return shade(cardboard, 0.92f + index % 3 * 0.07f);
        case Toy::Kind::Domino: return hue(index);
        default: return hue(index * 3);
    }
}

void add_loose_toys(VenueScene& venue_scene) {
    Models toys(model_of_loose);
    for (const Toy& toy : shop().toys) {
        venue_scene.props.push_back({venue_scene.nodes.size()});
        venue_scene.nodes.push_back(
            {.mesh = toys.of(toy.kind), .pose = toy.body().pose, .tint = tint_of(toy.kind, venue_scene.props.size())});
    }
}

}  // namespace

VenueScene shop_scene() {
    VenueScene venue_scene;
    light_for_night(venue_scene);
    hang_course_lights(venue_scene);
    add_building(venue_scene);
    add_fixtures(venue_scene.nodes);
    add_occluders(venue_scene.occluders);
    add_giants(venue_scene.nodes);
    add_loose_toys(venue_scene);
    return venue_scene;
}

}  // namespace yard::rc
