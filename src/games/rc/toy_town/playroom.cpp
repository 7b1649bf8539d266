#include "games/rc/toy_town/playroom.h"

#include <utility>

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "engine/scene/box_factory.h"
#include "games/rc/sim/shop/toy_colour.h"
#include "games/rc/view/shop/flooring.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/ramps.h"
#include "games/rc/view/shop/shelves.h"
#include "games/rc/view/shop/toy_fixtures.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

constexpr float margin_m = 20;  ///< Room for a run-up on every side.
constexpr float wall_height_m = 16;
constexpr std::array<Colour, 4> wall_colours{0xb4c8ff, 0xffc8b8, 0xd4bcff, 0xffcfdf};

/// The last of the sun comes in low, and the town has its lamps on.
constexpr Lighting evening{.toward_sun = {-0.66f, 0.52f, -0.54f},
                           .sun = 0xffd6a4,
                           .sun_strength = 1.25f,
                           .sky = 0xb0a8f5,
                           .horizon = 0xffcdb8,
                           .ground = 0xe0a890,
                           .ambient_strength = 0.56f,
                           .lamps = std::to_underlying(Lamp::Night),
                           .min_shadow_reach_m = 8,
                           .backdrop = Backdrop{0xe8b8a8, 0xb898c0}};

class Builder {
public:
    Builder(ToyTown& toy_town, const Bounds& room) : toy_town_(&toy_town), room_(room) {}

    void lay_floor() {
        const Vec3 size = room_.size();
        toy_town_->venue.solids.push_back(
            {{size.x + 4, 2, size.z + 4}, {at_height(on_ground(room_.centre()), room_.min.y - 1)}});
        add(floor_of(boards(), paints::polished(0xd9a873), on_ground(room_.min), on_ground(room_.max), room_.min.y),
            false);
    }

    void raise_walls() {
        for (int side = 0; side < 4; ++side) {
            const Quat inward = facing(side * pi / 2);
            const Vec3 reach = glm::abs(inward * room_.size());
            const Pose foot{at_height(on_ground(room_.centre()), room_.min.y) - inward * z_axis * (reach.z / 2),
                            inward};
            const Vec3 size(reach.x + 4, 3 * wall_height_m, 2);
            toy_town_->venue.solids.push_back({size, foot * Pose{{0, size.y / 2, -1}}});
            add(plaster_.make({size.x, wall_height_m, 2}, foot * Pose{{0, wall_height_m / 2, -1.05f}},
                              wall_colours[side]),
                false);
            for (const Vec2 band : {Vec2(0.45f, 0.9f), Vec2(5, 0.35f)}) {
                add(paint_.make({size.x, band.y, 0.2f}, foot * Pose{{0, band.x, -0.1f}}, toy_colour::white), false);
            }
        }
    }

    void set_out_toys(const Bounds& built_area) {
        using enum Fixture::Kind;
        constexpr std::array giants{Teddy, Robot, Duck, Stacker};
        constexpr std::array colours{toy_colour::wood, toy_colour::blue, toy_colour::yellow, toy_colour::red};
        Shelves shelves(toy_town_->venue_scene.nodes);
        Random random(2);
        for (std::size_t side = 0; side < 4; ++side) {
            const Quat inward = facing(side * pi / 2);
            const Vec3 half = glm::abs(inward * room_.size()) / 2.0f;
            const Pose wall = Pose{room_.centre(), inward} * Pose{z_axis * -half.z};
            const Colour colour = toy_colour::rainbow[2 * side];

            const Fixture giant{giants[side], Vec3(side < 2 ? 9 : 6), wall * Pose{{6 - half.x, 0, 6}, facing(pi / 4)},
                                colours[side]};
            add_solids(giant);
            add({.mesh = model_of_giant(giant.kind), .pose = giant.pose, .scale = giant.size.y, .tint = giant.colour},
                true);

            const Fixture shelf{WallShelf, {22, 10, 2}, wall * Pose{z_axis}, colour};
            add_fixture(shelf, shelves.wall_unit(shelf));
            for (const float aside_m : {-14.0f, 13.5f, 17.0f}) {
                const Pose place{{aside_m, 0, random.between(2, 5)}, facing(random.between(0, pi))};
                const Fixture block{Block, Vec3(2), wall * place,
                                    toy_colour::rainbow[random.below(toy_colour::rainbow.size())]};
                add_fixture(block, model_of_block(block, random));
            }

            // It aims across the middle of the town.
            const Pose edge = Pose{at_height(on_ground(built_area.centre()), room_.min.y), inward} *
                              Pose{z_axis * (glm::abs(inward * built_area.size()).z / -2 - 3)};
            const Fixture ramp{
                Wedge, {2, 0.45f + 0.15f * side, 2.6f}, edge, colour, side == 3 ? Surface::Flipping : Surface::Plain};
            add_fixture(ramp, model_of_wedge(ramp));
        }
    }

private:
    void add_solids(const Fixture& fixture) {
        std::ranges::copy(fixture.solids(), std::back_inserter(toy_town_->venue.solids));
    }

    void add_fixture(const Fixture& fixture, const Modeller& model) {
        add_solids(fixture);
        add({.mesh = model.finish(), .pose = fixture.pose}, true);
    }

    void add(Node node, bool casts_shadow) {
        node.casts_shadow = casts_shadow;
        toy_town_->venue_scene.nodes.push_back(std::move(node));
    }

    ToyTown* toy_town_;
    Bounds room_;
    BoxFactory plaster_{{.roughness = 0.9f}};
    BoxFactory paint_{{.roughness = 0.4f}};
};

}  // namespace

void add_playroom(ToyTown& toy_town, const Bounds& town, const Bounds& built_area) {
    Bounds room{built_area.min - margin_m, built_area.max + margin_m};
    room.include(town.min - 3.0f);
    room.include(town.max + 3.0f);
    room.min.y = room.max.y = toy_town.venue.floor_m;
    Builder builder(toy_town, room);
    builder.lay_floor();
    builder.raise_walls();
    builder.set_out_toys(built_area);
    room.max.y += wall_height_m;
    toy_town.venue_scene.look = {
        .lighting = evening,
        .haze = {10, 150},
        .lens = {.bloom = 0.7f, .vignette = 0.25f},
        .surroundings = {.area = room, .occlusion_radius_m = 0.7f, .probe = room.centre(), .is_room = true}};
}

}  // namespace yard::rc
