// A course as the menus see it: its facts, its plan, and the check of a replay.
#include <utility>

#include "engine/bindings/js.h"
#include "engine/core/bytes.h"
#include "engine/core/json.h"
#include "games/park/sim/attempt.h"
#include "games/park/sim/ghost.h"
#include "games/park/view/plan.h"
#include "kits/town/maps/names.h"

namespace yard::park {
namespace {

using CourseOrReason = js::Typed<"Course | string">;
using OutcomeOrReason = js::Typed<"Outcome | string">;
using SharedOrReason = js::Typed<"Shared | string">;
using Vehicles = js::Typed<"Vehicle[]">;
using Shapes = js::Typed<"Shape[]">;
using Numbers = js::Typed<"number[]">;

struct Facts {
    js::Text id, name, challenge, vehicle, fingerprint;
    int tier, order, time_limit_s, hard_penalty, small_penalty;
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
    Shapes shapes;
};

struct Outcome {
    bool parked;
    unsigned score, impacts, steps;
    js::Text hash;
};

struct Shared {
    js::Bytes map, ghost;
};

SharedOrReason unpack_shared(const std::string& bytes) {
    return js::value_or_reason(maps::unpack(bytes).transform(
        [](const maps::Package& package) { return Shared{js::copy_of(package.map), js::copy_of(package.ghost)}; }));
}

Facts facts_of(const Course& course) {
    const maps::Map& map = course.map;
    return {js::text(map.id),
            js::text(maps::shown_name(map.name)),
            js::text(map.challenge_label()),
            js::text(map.vehicle().label),
            js::text(to_hex(course.fingerprint)),
            std::to_underlying(map.tier()),
            map.campaign_order.value_or(0),
            map.time_limit_s,
            map.hard_penalty,
            map.small_penalty};
}

Shape shape_of(const PlanShape& shape) {
    const Footprint& area = shape.area;
    return {area.centre.x,    area.centre.y,           area.width, area.length, area.heading_degrees,
            shape.rounding_m, js::colour(shape.colour)};
}

Sketch sketch_of(const Course& course) {
    const Plan plan = plan_of(course);
    return {shape_of({plan.frame, plan.background}), shape_of(plan.car), shape_of(plan.target),
            js::array_of(plan.shapes, shape_of)};
}

Vehicles vehicles_for(const Course& course) {
    const emscripten::val vehicles = js::array_of(vehicles_that_fit(course), [](const maps::Asset* vehicle) {
        return Vehicle{js::text(vehicle->id), js::text(vehicle->label)};
    });
    if (stand_in_for_rod(course) != nullptr)
        vehicles.call<void>("push", Vehicle{js::text(own_rod_id), js::text("Your rod")});
    return vehicles;
}

OutcomeOrReason check(const Course& course, const std::string& replay_bytes) {
    const auto outcome =
        decode_replay(replay_bytes).and_then([&](const Replay& run) { return run_replay(course, run); });
    return js::value_or_reason(outcome.transform([](const Replay::Outcome& found) {
        return Outcome{found.won, found.score, found.faults, found.steps, js::text(to_hex(found.state_hash))};
    }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(course) {
    js::declare<CourseOrReason, OutcomeOrReason, SharedOrReason, Vehicles, Shapes, Numbers>();

    emscripten::value_object<Facts>("Facts")
        .field("id", &Facts::id)
        .field("name", &Facts::name)
        .field("challenge", &Facts::challenge)
        .field("vehicle", &Facts::vehicle)
        .field("fingerprint", &Facts::fingerprint)
        .field("tier", &Facts::tier)
        .field("order", &Facts::order)
        .field("timeLimitSeconds", &Facts::time_limit_s)
        .field("hardPenalty", &Facts::hard_penalty)
        .field("smallPenalty", &Facts::small_penalty);
    emscripten::value_object<Vehicle>("Vehicle").field("id", &Vehicle::id).field("label", &Vehicle::label);
    emscripten::value_object<Shape>("Shape")
        .field("x", &Shape::x)
        .field("z", &Shape::z)
        .field("width", &Shape::width)
        .field("length", &Shape::length)
        .field("heading", &Shape::heading)
        .field("rounding", &Shape::rounding)
        .field("colour", &Shape::colour);
    emscripten::value_object<Sketch>("Sketch")
        .field("frame", &Sketch::frame)
        .field("car", &Sketch::car)
        .field("target", &Sketch::target)
        .field("shapes", &Sketch::shapes);
    emscripten::value_object<Outcome>("Outcome")
        .field("parked", &Outcome::parked)
        .field("score", &Outcome::score)
        .field("impacts", &Outcome::impacts)
        .field("steps", &Outcome::steps)
        .field("hash", &Outcome::hash);

    emscripten::class_<Course>("Course")
        .smart_ptr<std::shared_ptr<Course>>("SharedCourse")
        .function("facts", &facts_of)
        .function("sketch", &sketch_of)
        .function("vehicles", &vehicles_for)
        .function(
            "withVehicle(id)",
            +[](const Course& course, const std::string& id) -> CourseOrReason {
                return js::value_or_reason(with_vehicle(course, id));
            })
        .function("check(replay)", &check);
    emscripten::function(
        "loadCourse(map)",
        +[](const std::string& map) -> CourseOrReason { return js::value_or_reason(load_course(map)); });
    emscripten::function("starScores", +[]() -> Numbers { return js::array_of(star_scores); });
    emscripten::value_object<Shared>("Shared").field("map", &Shared::map).field("ghost", &Shared::ghost);
    emscripten::function("unpack(bytes)", &unpack_shared);
    emscripten::constant("maxPackageBytes", static_cast<int>(maps::Package::max_bytes));
    emscripten::constant("maxMapBytes", static_cast<int>(json::max_bytes));
}

}  // namespace yard::park
