// A course as the menus show it: its details, its plan, and the check of a replay.
#include <utility>

#include "engine/bindings/js.h"
#include "engine/core/bytes.h"
#include "engine/core/colour.h"
#include "engine/core/json.h"
#include "games/park/sim/attempt.h"
#include "games/park/sim/ghost.h"
#include "games/park/view/plan.h"
#include "kits/town/maps/names.h"

namespace yard::park {
namespace {

struct Facts {
    js::Text id, name, challenge, vehicle, fingerprint;
    int tier, order, time_limit_seconds, hard_penalty, small_penalty;
};

struct Vehicle {
    js::Text id, label;
};

struct Shape {
    double x, z, width, length, heading, rounding;
    js::Text colour;
};

struct Sketch {
    Shape frame, car, target;
    js::Array<Shape> shapes;
};

struct Outcome {
    bool parked;
    unsigned score, impacts, steps;
    js::Text hash;
};

struct Shared {
    js::Bytes map, ghost;
};

Result<Shared> unpack_shared(const std::string& bytes) {
    return maps::unpack(bytes).transform(
        [](const maps::Package& package) { return Shared{js::copy_of(package.map), js::copy_of(package.ghost)}; });
}

Facts facts_of(const Course& course) {
    const maps::Map& map = course.map;
    return {map.id,
            maps::shown_name(map.name),
            map.challenge_label(),
            map.vehicle().label,
            to_hex(course.fingerprint),
            std::to_underlying(map.tier()),
            map.campaign_order.value_or(0),
            map.time_limit_s,
            map.hard_penalty,
            map.small_penalty};
}

Shape shape_of(const PlanShape& shape) {
    const Footprint& area = shape.area;
    return {area.centre.x,
            area.centre.y,
            area.width,
            area.length,
            area.heading_degrees,
            shape.rounding_m,
            colour_text(shape.colour)};
}

Sketch sketch_of(const Course& course) {
    const Plan plan = plan_of(course);
    return {shape_of({plan.frame, plan.background}), shape_of(plan.car), shape_of(plan.target),
            js::array_of(plan.shapes, shape_of)};
}

js::Array<Vehicle> vehicles_for(const Course& course) {
    const auto vehicles = js::array_of(vehicles_that_fit(course),
                                       [](const maps::Asset* vehicle) { return Vehicle{vehicle->id, vehicle->label}; });
    if (stand_in_for_rod(course) != nullptr) vehicles.call<void>("push", Vehicle{own_rod_id, "Your rod"});
    return vehicles;
}

Result<Outcome> check(const Course& course, const std::string& replay_bytes) {
    const auto outcome =
        decode_replay(replay_bytes).and_then([&](const Replay& run) { return run_replay(course, run); });
    return outcome.transform([](const Replay::Outcome& found) {
        return Outcome{found.won, found.score, found.faults, found.steps, to_hex(found.state_hash)};
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(course) {
    emscripten::class_<Course>("Course")
        .smart_ptr<std::shared_ptr<Course>>("SharedCourse")
        .function("facts", js::adapt<facts_of>)
        .function("sketch", js::adapt<sketch_of>)
        .function("vehicles", js::adapt<vehicles_for>)
        .function("withVehicle(id)", js::adapt<with_vehicle>)
        .function("check(replay)", js::adapt<check>);
    emscripten::function("loadCourse(map)", js::adapt<load_course>);
    emscripten::function("starScores", js::adapt<+[] { return js::array_of(star_scores); }>);
    emscripten::function("unpack(bytes)", js::adapt<unpack_shared>);
    emscripten::constant("maxPackageBytes", static_cast<int>(maps::Package::max_bytes));
    emscripten::constant("maxMapBytes", static_cast<int>(json::max_bytes));
}

}  // namespace yard::park
