// park_world.h: the physical side of an attempt: the car among a course's obstacles and props. It keeps no score.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/physics/world.h"
#include "games/park/sim/course.h"
#include "games/park/sim/handling.h"

namespace yard::park {

/// The car began to touch something that costs points.
struct Collision {
    std::size_t object;  ///< An index into the layout's obstacles followed by its props.
    maps::Impact impact;
    Vec3 point;
    float speed_mps;  ///< The closing speed.
};

class ParkWorld {
public:
    /// The course must outlive the world.
    explicit ParkWorld(const Course& course);

    /// Returns the collisions that began; valid until the next step.
    std::span<const Collision> step(Input input);

    [[nodiscard]] const Motion& motion() const { return motion_; }
    /// Both poses are of the centre of the underside.
    [[nodiscard]] Pose car_pose() const;
    [[nodiscard]] Pose prop_pose(std::size_t prop) const;
    [[nodiscard]] std::uint64_t state_hash() const { return world_.state_hash(); }
    [[nodiscard]] physics::StepStats load() const { return world_.load(); }

private:
    void add_floors();
    void add_obstacle(std::size_t index);
    void add_prop(std::size_t index);
    void add_car();
    /// Returns the velocity that the car was given.
    physics::Velocity move_car(Input input);
    void find_collisions(const physics::Velocity& car);

    const Course* course_;
    physics::World world_;
    physics::BodyId car_{};
    std::vector<physics::BodyId> props_;
    std::vector<std::optional<std::size_t>> object_of_body_;  ///< Empty for a floor.
    std::vector<int> last_touched_;                           ///< The step of each object's last contact.
    std::vector<Collision> collisions_;
    Motion motion_;
    int step_ = 0;
};

}  // namespace yard::park
