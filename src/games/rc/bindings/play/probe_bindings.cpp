// A read-only look at the world, for tests and bug reports.
#include "engine/core/angles.h"
#include "engine/core/bytes.h"
#include "games/rc/bindings/play/state.h"

namespace yard::rc {
namespace {

using CarProbes = js::Typed<"CarProbe[]">;
using MaybePlace = js::Typed<"Place | undefined">;

struct CarProbe {
    unsigned player;
    Vec3 place, eye;
    float heading, speed;
    float uprightness;  ///< 1 on its wheels, and -1 on its roof.
    int wheels_on_ground, score, checkpoints;
    MaybePlace next_checkpoint;
};

struct Probe {
    CarProbes cars;
    int steps;
    unsigned bodies, nodes, views;
    MaybePlace ghost;
    js::Text hash;
};

CarProbe probe_car(const Session& session, std::size_t player) {
    const Racer& racer = *session.round().racer(player);
    const Car& car = racer.car;
    return {player,
            car.pose().position,
            session.shot(player).eye,
            heading_along(car.pose().rotation * z_axis),
            car.forward_mps(),
            car.up().y,
            car.wheels_on_ground(),
            racer.score,
            racer.checkpoints,
            js::maybe(session.round().next_checkpoint(racer))};
}

Probe probe(const Game& game) {
    const PlayView& view = game.view();
    Probe seen{emscripten::val::array(),         0,           0, view.scene().nodes.size(), view.views().size(),
               js::maybe(view.ghost_position()), js::text("")};
    if (const Session* session = game.session()) {
        const physics::World& world = session->round().playground().world();
        seen.cars = js::array_of(view.panels(), [&](const Panel& panel) { return probe_car(*session, panel.player); });
        seen.steps = session->round().playground().steps_taken();
        seen.bodies = world.body_count();
        seen.hash = js::text(to_hex(world.state_hash()));
    }
    return seen;
}

}  // namespace

void bind_probe(const emscripten::class_<Game>& game) {
    js::declare<CarProbes, MaybePlace>();
    emscripten::value_object<Vec3>("Place").field("x", &Vec3::x).field("y", &Vec3::y).field("z", &Vec3::z);
    emscripten::value_object<CarProbe>("CarProbe")
        .field("player", &CarProbe::player)
        .field("place", &CarProbe::place)
        .field("eye", &CarProbe::eye)
        .field("heading", &CarProbe::heading)
        .field("speed", &CarProbe::speed)
        .field("uprightness", &CarProbe::uprightness)
        .field("wheelsOnGround", &CarProbe::wheels_on_ground)
        .field("score", &CarProbe::score)
        .field("checkpoints", &CarProbe::checkpoints)
        .field("nextCheckpoint", &CarProbe::next_checkpoint);
    emscripten::value_object<Probe>("Probe")
        .field("cars", &Probe::cars)
        .field("steps", &Probe::steps)
        .field("bodies", &Probe::bodies)
        .field("nodes", &Probe::nodes)
        .field("views", &Probe::views)
        .field("ghost", &Probe::ghost)
        .field("hash", &Probe::hash);
    game.function("probe", &probe);
}

}  // namespace yard::rc
