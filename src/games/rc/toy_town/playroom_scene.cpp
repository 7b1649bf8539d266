#include "games/rc/toy_town/playroom_scene.h"

#include <utility>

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

class PlayroomModeller {
public:
    PlayroomModeller(std::vector<Node>& nodes, const Bounds& room) : nodes_(&nodes), room_(room), shelves_(nodes) {}

    void add(const Fixture& fixture) {
        using enum Fixture::Kind;
        switch (fixture.kind) {
            case Floor: add_floor(); break;
            case Wall: add_wall(fixture); break;
            case WallShelf: add_model(fixture, shelves_.wall_unit(fixture)); break;
            case Block: add_model(fixture, model_of_block(fixture, random_)); break;
            case Wedge: add_model(fixture, model_of_wedge(fixture)); break;
            default:
                add_node({.mesh = model_of_giant(fixture.kind),
                          .pose = fixture.pose,
                          .scale = fixture.size.y,
                          .tint = fixture.colour},
                         true);
        }
    }

private:
    void add_floor() {
        add_node(
            floor_of(boards(), paints::polished(0xd9a873), on_ground(room_.min), on_ground(room_.max), room_.min.y),
            false);
    }

    void add_wall(const Fixture& wall) {
        const Vec3 size(wall.size.x, room_.size().y, wall.size.z);
        add_node(plaster_.make(size, wall.pose * Pose{{0, size.y / 2, -0.05f}}, wall.colour), false);
        for (const Vec2 band : {Vec2(0.45f, 0.9f), Vec2(5, 0.35f)}) {
            add_node(paint_.make({size.x, band.y, 0.2f}, wall.pose * Pose{{0, band.x, size.z / 2 - 0.1f}},
                                 toy_colour::white),
                     false);
        }
    }

    void add_model(const Fixture& fixture, const Modeller& model) {
        add_node({.mesh = model.finish(), .pose = fixture.pose}, true);
    }

    void add_node(Node node, bool casts_shadow) {
        node.casts_shadow = casts_shadow;
        nodes_->push_back(std::move(node));
    }

    std::vector<Node>* nodes_;
    Bounds room_;
    Shelves shelves_;
    Random random_{2};
    BoxFactory plaster_{{.roughness = 0.9f}};
    BoxFactory paint_{{.roughness = 0.4f}};
};

}  // namespace

void add_playroom(VenueScene& scene, const Playroom& playroom) {
    const Bounds& room = playroom.inside;
    PlayroomModeller modeller(scene.nodes, room);
    for (const Fixture& fixture : playroom.fixtures) modeller.add(fixture);
    scene.look = {.lighting = evening,
                  .haze = {10, 150},
                  .lens = {.bloom = 0.7f, .vignette = 0.25f},
                  .surroundings = {.area = room, .occlusion_radius_m = 0.7f, .probe = room.centre(), .is_room = true}};
}

}  // namespace yard::rc
