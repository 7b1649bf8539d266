// world.h: rigid bodies made of boxes. The same calls in the same order give the same bits on every platform.
// Bodies are never removed: to start again, build a new world.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/maths.h"

namespace yard::physics {

/// Bodies are numbered from 0 in the order that they were added.
enum class BodyId : std::uint32_t {};

/// Two bodies' figures are multiplied where they touch.
struct Finish {
    float friction = 0.5f;
    float restitution = 0;
};

/// Two bodies collide if each is in a group that the other meets.
struct Filter {
    int groups = 1;
    int meets = ~0;
};

struct FixedDef {
    Vec3 size;
    Pose pose;  ///< Of its centre.
    Finish finish;
    Filter filter;
};

struct Part {
    Vec3 size;
    Vec3 centre{0};  ///< From the body's centre of mass.
};

struct MovingDef {
    std::span<const Part> parts;
    Pose pose;  ///< Of its centre of mass.
    float mass_kg = 1;
    Finish finish;
    Filter filter;
    float linear_damping = 0;  ///< The share of its speed that it loses in a second.
    float angular_damping = 0;
    bool starts_asleep = false;
    /// Steered by the game: it never sleeps, keeps its height and turns only about Y.
    bool is_driven = false;
};

struct Velocity {
    Vec3 linear{0};
    Vec3 angular{0};  ///< Radians a second.
    bool operator==(const Velocity&) const = default;
};

struct Contact {
    BodyId other;
    Vec3 point;
    Vec3 normal;  ///< From the other body toward this one.
};

class World {
public:
    /// Past this many pairs of neighbours, only driven bodies gain new ones. It takes hundreds of bodies inside
    /// one another to get there, and without a limit they would use gigabytes.
    static constexpr int max_pairs = 12'000;

    World();
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Fixed bodies cost nothing per step until something moves near them.
    BodyId add(const FixedDef& definition);
    BodyId add(const MovingDef& definition);

    void step(float seconds);

    // For moving bodies only.
    [[nodiscard]] Pose pose(BodyId body) const;
    [[nodiscard]] Velocity velocity(BodyId body) const;
    void set_velocity(BodyId body, const Velocity& velocity);  ///< Wakes the body.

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
