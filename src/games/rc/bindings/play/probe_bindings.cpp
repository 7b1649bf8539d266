// Read-only state of the world, for tests and bug reports.
#include "engine/core/angles.h"
#include "engine/core/bytes.h"
#include "games/rc/bindings/play/state.h"

namespace yard::rc {
namespace {

struct CarProbe {
    unsigned player;
    Vec3 place, eye;
    float heading, speed;
    float uprightness;  ///< 1 on its wheels, and -1 on its roof.
    int wheels_on_ground, score, checkpoints;
    std::optional<Vec3> next_checkpoint;
};

struct Probe {
    js::Array<CarProbe> cars;
    int steps;
    unsigned bodies, nodes, views;
    std::optional<Vec3> ghost;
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
            session.round().next_checkpoint(racer)};
}

Probe probe(const Game& game) {
    const PlayView& view = game.view();
    Probe seen{js::Array<CarProbe>(js::val::array()),
               0,
               0,
               view.scene().retained().size() + view.scene().frame_nodes.size(),
               view.views().size(),
               view.ghost_position(),
               ""};
    if (const Session* session = game.session()) {
        const physics::World& world = session->round().world().physics();
        seen.cars = js::array_of(view.panels(), [&](const Panel& panel) { return probe_car(*session, panel.player); });
        seen.steps = session->round().world().steps_taken();
        seen.bodies = world.body_count();
        seen.hash = to_hex(world.state_hash());
    }
    return seen;
}

}  // namespace

void bind_probe(const emscripten::class_<Game>& game) { game.function("probe", js::adapt<probe>); }

}  // namespace yard::rc
