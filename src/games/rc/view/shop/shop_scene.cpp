#include "games/rc/view/shop/shop_scene.h"

#include <utility>

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/ceiling.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/furniture.h"
#include "games/rc/view/shop/markings.h"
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

/// The sun stands in for the lamps. It is steep, and behind the cars on the grid.
constexpr Lighting lamplight{.toward_sun = {-0.48f, 0.82f, -0.28f},
                             .sun = 0xfff0d6,
                             .sun_strength = 0.68f,
                             .sky = 0xdfe6ff,
                             .horizon = 0xfff8f0,
                             .ground = 0xeedcc8,
                             .ambient_strength = 0.74f,
                             .min_shadow_reach_m = 10,
                             .backdrop = Backdrop{0xe6dcff, 0xe6dcff}};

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

constexpr std::size_t districts_across = 4;

std::size_t district_of(Vec3 place) {
    const Vec2 share = glm::clamp(on_ground(place) / on_ground(Shop::size) + 0.5f, 0.0f, 0.999f);
    const glm::uvec2 cell = share * float{districts_across};
    return cell.y * districts_across + cell.x;
}

void add_building(std::vector<Node>& nodes) {
    lay_floor(nodes);
    hang_ceiling(nodes);
    Modeller paintwork;
    add_walls(paintwork);
    add_markings(paintwork);
    nodes.push_back({.mesh = paintwork.finish(), .casts_shadow = false});
}

/// Hardly two fixtures are alike, so they are merged: one mesh to each district, which is culled as a whole.
void add_fixtures(std::vector<Node>& nodes) {
    Shelves shelves(nodes);
    Random random(1);
    std::array<Modeller, districts_across * districts_across> districts;
    for (const Fixture& fixture : shop().fixtures) {
        districts[district_of(fixture.pose.position)].place(model_of(fixture, shelves, random), fixture.pose);
    }
    for (const Track& track : shop().tracks) add_track(districts[district_of(track.sections.back().position)], track);
    for (const Modeller& district : districts) nodes.push_back({.mesh = district.finish()});
    load_racks(nodes);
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
    venue_scene.look = {.lighting = lamplight,
                        .haze = {20, 1100},
                        .surroundings = {.area = {Shop::size * Vec3(-0.5f, 0, -0.5f), Shop::size * Vec3(0.5f, 1, 0.5f)},
                                         .occlusion_radius_m = 2,
                                         .probe = Vec3(0, 4, 0),
                                         .is_room = true,
                                         .mirror_height_m = 0}};
    add_building(venue_scene.nodes);
    add_fixtures(venue_scene.nodes);
    add_giants(venue_scene.nodes);
    add_loose_toys(venue_scene);
    return venue_scene;
}

}  // namespace yard::rc
