#include "games/cursors/sim/bodies.h"

#include <box2d/box2d.h>

#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

constexpr float px_per_metre = 100;
constexpr float newtons_per_mass = 40;
constexpr float kilograms_per_mass = 5;
/// For a 200 px block, whose corners are this far out. It is more than one cursor can do to a body for two.
constexpr float turning_friction_nm_per_mass = 48;
constexpr float reference_radius_m = std::numbers::sqrt2_v<float>;
constexpr float linear_damping_per_s = 1.5f;
constexpr float angular_damping_per_s = 2;
/// Low, so that a body pulled slantwise into a wall slides along it.
constexpr float contact_friction = 0.1f;

b2Vec2 in_metres(Vec2 px) { return {px.x / px_per_metre, px.y / px_per_metre}; }

b2Body& add_solid(b2World& world, const Solid& solid) {
    b2BodyDef definition;
    definition.type = solid.kind == Solid::Kind::Wall ? b2_staticBody : b2_dynamicBody;
    definition.position = in_metres(solid.placement.position());
    definition.angle = solid.placement.angle();
    definition.linearDamping = linear_damping_per_s;
    definition.angularDamping = angular_damping_per_s;
    b2Body& body = *world.CreateBody(&definition);

    float area_m2 = 0;
    for (const Rect& piece : solid.pieces) area_m2 += 4 * in_metres(piece.half).x * in_metres(piece.half).y;
    for (const Rect& piece : solid.pieces) {
        b2PolygonShape box;
        box.SetAsBox(in_metres(piece.half).x, in_metres(piece.half).y, in_metres(piece.centre), 0);
        body.CreateFixture(&box, solid.mass * kilograms_per_mass / area_m2)->SetFriction(contact_friction);
    }
    return body;
}

/// Box2D damps a step's pull before friction meets it. Friction must be scaled alike, or a pull would have to beat
/// more than the mass that players are shown.
float damping_factor(float damping_per_s) { return 1 / (1 + damping_per_s / ticks_per_second); }

/// A joint holds a body quite still until its limit is passed, as dry friction does.
void add_floor_friction(b2World& world, b2Body& floor, b2Body& body, const Solid& solid) {
    float radius_m = 0;
    for (const Rect& piece : solid.pieces) {
        for (const Vec2 corner : piece.corners())
            radius_m = std::max(radius_m, b2Distance(in_metres(corner), body.GetLocalCenter()));
    }
    b2FrictionJointDef friction;
    friction.Initialize(&floor, &body, body.GetWorldCenter());
    friction.maxForce = solid.mass * newtons_per_mass * damping_factor(linear_damping_per_s);
    friction.maxTorque = solid.mass * turning_friction_nm_per_mass * radius_m / reference_radius_m *
                         damping_factor(angular_damping_per_s);
    world.CreateJoint(&friction);
}

Solid edge_of_the_world() {
    constexpr float half = world_side_px / 2;
    Solid edge;
    for (const Vec2 outward : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
        edge.pieces.push_back({half + outward * world_side_px, Vec2(half)});
    }
    return edge;
}

}  // namespace

struct Bodies::Simulation {
    b2World world{b2Vec2(0, 0)};
    std::vector<b2Body*> bodies;
};

Bodies::Bodies(const Geometry& geometry) : simulation_(std::make_unique<Simulation>()) {
    auto& [world, bodies] = *simulation_;
    b2Body& floor = add_solid(world, {});
    add_solid(world, edge_of_the_world());
    for (const Solid& wall : geometry.walls) add_solid(world, wall);
    for (const Solid& solid : geometry.bodies) {
        bodies.push_back(&add_solid(world, solid));
        add_floor_friction(world, floor, *bodies.back(), solid);
    }
}

Bodies::Bodies(Bodies&& other) noexcept = default;
Bodies& Bodies::operator=(Bodies&& other) noexcept = default;
Bodies::~Bodies() = default;

void Bodies::pull(std::size_t body, Vec2 point, Vec2 pull) {
    simulation_->bodies[body]->ApplyForce({pull.x * newtons_per_mass, pull.y * newtons_per_mass}, in_metres(point),
                                          true);
}

void Bodies::step() { simulation_->world.Step(1.0f / ticks_per_second, 8, 3); }

Placement Bodies::placement_of(std::size_t body) const {
    const b2Vec2 position = simulation_->bodies[body]->GetPosition();
    return {Vec2(position.x, position.y) * px_per_metre, simulation_->bodies[body]->GetAngle()};
}

}  // namespace yard::cursors
