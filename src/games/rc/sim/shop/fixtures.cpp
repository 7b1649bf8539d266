#include "games/rc/sim/shop/fixtures.h"

#include <cmath>
#include <span>
#include <utility>

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

using physics::ShapeType;

constexpr float max_span_m = 6.5f;

/// For a toy of height 1.
struct Collider {
    Vec3 size;
    Vec3 centre;
    ShapeType shape_type = ShapeType::Box;
};

constexpr Collider ball(float width, float x, float y, float z) { return {Vec3(width), {x, y, z}, ShapeType::Ball}; }

constexpr std::array teddy{ball(0.6f, 0, 0.19f, 0), ball(0.46f, 0, 0.72f, 0.04f),
                           Collider{{0.19f, 0.2f, 0.44f}, {0.22f, 0.1f, 0.33f}},
                           Collider{{0.19f, 0.2f, 0.44f}, {-0.22f, 0.1f, 0.33f}}};
constexpr std::array robot{
    Collider{{0.15f, 0.36f, 0.24f}, {0.205f, 0.18f, 0.02f}}, Collider{{0.15f, 0.36f, 0.24f}, {-0.205f, 0.18f, 0.02f}},
    Collider{{0.56f, 0.38f, 0.28f}, {0, 0.55f, 0}}, Collider{{0.3f, 0.2f, 0.24f}, {0, 0.85f, 0}}};
constexpr Vec3 rocket_foot{0.05f, 0.15f, 0.05f};
constexpr std::array rocket{
    Collider{{0.2f, 0.8f, 0.2f}, {0, 0.5f, 0}},      Collider{{0.42f, 0.15f, 0.03f}, {0, 0.225f, 0}},
    Collider{{0.03f, 0.15f, 0.42f}, {0, 0.225f, 0}}, Collider{rocket_foot, {0.2f, 0.075f, 0}},
    Collider{rocket_foot, {-0.2f, 0.075f, 0}},       Collider{rocket_foot, {0, 0.075f, 0.2f}},
    Collider{rocket_foot, {0, 0.075f, -0.2f}}};
constexpr std::array duck{ball(0.78f, 0, 0.2f, 0.08f), ball(0.7f, 0, 0.2f, -0.16f), ball(0.48f, 0, 0.75f, 0.24f)};
constexpr std::array stacker{ball(0.66f, 0, 0.08f, 0), ball(0.46f, 0, 0.45f, 0), ball(0.24f, 0, 0.86f, 0)};
constexpr std::array locomotive{Collider{{0.7f, 0.62f, 1.6f}, {0, 0.31f, 0}},
                                Collider{{0.7f, 0.38f, 0.6f}, {0, 0.81f, -0.5f}}};
constexpr std::array tower{Collider{{0.4f, 0.75f, 0.4f}, {0, 0.375f, 0}}};

std::span<const Collider> colliders_of(Fixture::Kind kind) {
    using enum Fixture::Kind;
    switch (kind) {
        case Teddy: return teddy;
        case Robot: return robot;
        case Rocket: return rocket;
        case Duck: return duck;
        case Stacker: return stacker;
        case Locomotive: return locomotive;
        case Tower: return tower;
        default: return {};
    }
}

/// A tilted box, mostly under the floor.
Solid wedge(Vec3 size) {
    const float slope_m = glm::length(Vec2(size.z, size.y));
    const float depth_m = size.y * slope_m / size.z;
    const Pose surface{y_axis * (size.y / 2), rotation_about(x_axis, -portable::atan2(size.y, size.z))};
    return {{size.x, depth_m, slope_m}, surface * Pose{y_axis * (depth_m / -2)}};
}

struct ToySpec {
    Vec3 size;
    float mass_kg;
    ShapeType shape_type = ShapeType::Box;
};

// In the order of Toy::Kind. All are light beside the car, which ploughs through them.
constexpr std::array toy_specs{
    ToySpec{{0.4f, 0.8f, 0.12f}, 0.06f},          ToySpec{Vec3(0.4f), 0.06f},
    ToySpec{{0.26f, 0.9f, 0.26f}, 0.05f},         ToySpec{Vec3(1.3f), 0.12f, ShapeType::Ball},
    ToySpec{Vec3(0.36f), 0.08f, ShapeType::Ball}, ToySpec{{0.8f, 0.6f, 0.6f}, 0.1f},
    ToySpec{{0.36f, 0.46f, 0.36f}, 0.03f}};

}  // namespace

std::vector<Vec2> Fixture::legs() const {
    const Vec2 reach = on_ground(size) - leg_m;
    const glm::ivec2 spans = glm::ceil(reach / max_span_m);
    std::vector<Vec2> places;
    for (int across = 0; across <= spans.x; ++across) {
        for (int along = 0; along <= spans.y; ++along) {
            if (across % spans.x == 0 || along % spans.y == 0)
                places.push_back((Vec2(across, along) / Vec2(spans) - 0.5f) * reach);
        }
    }
    return places;
}

std::vector<Solid> Fixture::solids() const {
    std::vector<Solid> parts;
    const auto add_box = [&](Vec2 place, Vec2 plan, float bottom, float top) {
        parts.push_back({at_height(plan, top - bottom), {at_height(place, (bottom + top) / 2)}});
    };
    if (kind == Kind::Wedge || kind == Kind::Conveyor || kind == Kind::BookRamp) {
        parts.push_back(wedge(size));
    } else if (kind == Kind::Table || kind == Kind::Mezzanine || kind == Kind::Rack) {
        const float underside = kind == Kind::Rack ? first_deck_m : size.y - top_thickness_m;
        add_box({}, on_ground(size), underside, size.y);
        for (const Vec2 leg : legs()) add_box(leg, Vec2(leg_m), 0, underside);
    } else if (kind == Kind::Till) {
        add_box({}, on_ground(size), 0, size.y * till_share);
        add_box({0, size.z * (till_share - 1) / 2}, {size.x, size.z * till_share}, 0, size.y);
    } else if (kind == Kind::Arch || kind == Kind::Gantry) {
        add_box({}, on_ground(size), size.y - size.z, size.y);
        for (const float side : {-0.5f, 0.5f}) add_box({side * (size.x - size.z), 0}, Vec2(size.z), 0, size.y - size.z);
    } else if (colliders_of(kind).empty()) {
        add_box({}, on_ground(size), 0, size.y);
    }
    for (const Collider& collider : colliders_of(kind))
        parts.push_back({collider.size * size.y, {collider.centre * size.y}, collider.shape_type});

    for (Solid& part : parts) {
        part.pose = pose * part.pose;
        part.surface = kind == Kind::Trampoline ? Surface::Bouncy : surface;
    }
    return parts;
}

Vec3 Toy::size_of(Kind kind) { return toy_specs[std::to_underlying(kind)].size; }

LooseThing Toy::body() const {
    const auto& [size, mass_kg, shape_type] = toy_specs[std::to_underlying(kind)];
    return {size, pose * Pose{y_axis * (size.y / 2)}, mass_kg, shape_type};
}

}  // namespace yard::rc
