// world.h: rigid bodies made of boxes and balls. The same calls in the same order give the same bits on every
// platform. Cached contacts affect results, so to restart, build a new world.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/maths.h"

namespace yard::physics {

struct WorldDef {
    float gravity_mps2 = 9.81f;
    /// Bullet's margins suit things of a metre or more, so a world of toys is simulated this many times as large.
    /// Everything here stays in real metres.
    float scale = 1;
    /// Contacts are solved in the order of their bodies, and not of when each began. It gives other bits.
    bool orders_contacts = false;
};

/// Bodies are numbered from 0 in the order that they were added; a removed body's number goes to the next new one.
enum class BodyId : std::uint32_t {};

enum class ShapeType : std::uint8_t { Box, Ball };

/// Two bodies' values are multiplied where they touch.
struct ContactMaterial {
    float friction = 0.5f;
    float restitution = 0;
};

/// Two bodies collide if each has a group that is in the other's mask.
struct Filter {
    int groups = 1;
    int mask = ~0;
};

struct FixedDef {
    Vec3 size;
    Pose pose;  ///< Of its centre.
    ContactMaterial material;
    Filter filter;
    ShapeType shape_type = ShapeType::Box;
};

struct Part {
    Vec3 size;
    Vec3 centre{0};  ///< From the body's centre of mass.
    ShapeType shape_type = ShapeType::Box;
};

struct MovingDef {
    std::span<const Part> parts;
    Pose pose;  ///< Of its centre of mass.
    float mass_kg = 1;
    ContactMaterial material;
    Filter filter;
    float linear_damping = 0;  ///< The share of its speed that it loses in a second.
    float angular_damping = 0;
    bool starts_asleep = false;
    bool never_sleeps = false;
    /// Steered by the game: it never sleeps, keeps its height and turns only about Y.
    bool is_driven = false;
    /// It turns about every axis as if its mass were this far out. At 0, its shape decides.
    float gyration_m = 0;
};

struct Velocity {
    Vec3 linear{0};
    Vec3 angular{0};  ///< Radians a second.
    bool operator==(const Velocity&) const = default;
};

/// All that a moving body carries from step to step, but for its cached contacts.
struct BodyState {
    Pose pose;
    Velocity velocity;
    bool is_asleep = false;
};

struct Contact {
    BodyId other;
    Vec3 point;
    Vec3 normal;  ///< From the other body toward this one.
};

struct Hit {
    BodyId body;
    float distance_m;
    Vec3 normal;
};

/// The work done in a step. The counts are the same on every platform.
struct StepStats {
    std::size_t moving_bodies = 0;
    std::size_t awake_bodies = 0;
    std::size_t pairs_offered = 0;    ///< By the broadphase, whether or not there was room for them.
    std::size_t pairs = 0;            ///< Of bodies that are near each other.
    std::size_t awake_manifolds = 0;  ///< Pairs of parts that were tested for contact.
    std::size_t awake_contacts = 0;
};

class World {
public:
    /// Past this many pairs of neighbours, only bodies that never sleep gain new ones. It takes hundreds of bodies
    /// inside one another to get there, and without a limit they would use gigabytes.
    static constexpr int max_pairs = 12'000;

    explicit World(const WorldDef& definition = {});
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Fixed bodies cost nothing per step until something moves near them.
    BodyId add(const FixedDef& definition);
    BodyId add(const MovingDef& definition);

    void step(float seconds);

    /// The first surface of a body in one of these groups that a ray enters within its reach. The direction is of
    /// unit length. A long slanting ray is slow.
    [[nodiscard]] std::optional<Hit> cast(Vec3 origin, Vec3 direction, float reach_m, int groups) const;
    [[nodiscard]] std::size_t body_count() const;
    /// Of the last step.
    [[nodiscard]] StepStats load() const;

    // For moving bodies only.
    [[nodiscard]] Pose pose(BodyId body) const;
    [[nodiscard]] Velocity velocity(BodyId body) const;
    void set_velocity(BodyId body, const Velocity& velocity);  ///< Wakes the body.
    /// Puts it there, awake and at rest.
    void place(BodyId body, const Pose& pose);
    [[nodiscard]] bool is_asleep(BodyId body) const;
    /// Rays find it there at once.
    void restore(BodyId body, const BodyState& state);
    /// Its next step then owes nothing to those before, so two worlds that restore it alike move it alike.
    void forget_contacts(BodyId body);
    /// Its contacts go with it, and whatever touched it wakes.
    void remove(BodyId body);

    /// What the body touched in the last step; valid until the next call.
    [[nodiscard]] std::span<const Contact> contacts(BodyId body);

    /// Of the pose and velocity of every moving body.
    [[nodiscard]] std::uint64_t state_hash() const;

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
    std::vector<Contact> contacts_;
};

}  // namespace yard::physics
