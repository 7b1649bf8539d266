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
    js::Array<CarProbe> cars;  ///< Those that the views follow.
    js::Array<Vec3> racers;    ///< Where every car is drawn.
    int steps;
    unsigned bodies, nodes, views;
    std::optional<Vec3> ghost, ball;
    js::Text hash;
};

CarProbe probe_car(const Session& session, const Panel& panel) {
    const std::size_t player = panel.player;
    const Racer& racer = *session.round().racer(panel.racer);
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
    Probe seen{std::span<CarProbe>(),
               std::span<Vec3>(),
               0,
               0,
               view.scene().retained().size() + view.scene().frame_nodes.size(),
               view.views().size(),
               view.ghost_position(),
               {},
               ""};
    if (const Session* session = game.session()) {
        const physics::World& world = session->round().world().physics();
        seen.cars = js::array_of(view.panels(), [&](const Panel& panel) { return probe_car(*session, panel); });
        std::vector<Vec3> racers;
        for (std::size_t racer = 0; racer < max_racers; ++racer) {
            if (session->round().racer(racer) != nullptr) racers.push_back(session->car_pose(racer).position);
        }
        seen.racers = racers;
        if (session->round().rules().has_ball) seen.ball = session->loose_pose(0).position;
        seen.steps = session->round().world().steps_taken();
        seen.bodies = world.body_count();
        seen.hash = to_hex(world.state_hash());
    }
    return seen;
}

}  // namespace

void bind_probe(const emscripten::class_<Game>& game) { game.function("probe", js::adapt<probe>); }

}  // namespace yard::rc
