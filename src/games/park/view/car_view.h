// car_view.h: the player's car as it is drawn: wheels that roll and steer, a body that leans, lamps that light.
#pragma once

#include <array>
#include <utility>

#include "engine/scene/imported_car.h"
#include "engine/scene/scene.h"
#include "games/park/sim/handling.h"
#include "kits/town/maps/ground.h"
#include "kits/town/models/model_cache.h"

namespace yard::park {

class CarView {
public:
    explicit CarView(const maps::Asset& vehicle);

    /// Draws this in the vehicle's place, as large as will fit its footprint.
    void set_car_model(ImportedCar imported);

    /// Forgets the last pose, so that the next is not taken for a movement.
    void reset();
    void update(const Pose& pose, const Motion& motion, Input input, const maps::Ground& ground, float elapsed_s);

    /// Appends the body, then the wheels: front +X, front -X, rear +X, rear -X. And its shadow, and its lights, which
    /// are off at a strength of 0.
    void add_to(Scene& scene, float headlight_strength) const;

    [[nodiscard]] bool is_in_reverse() const { return (lamps_ & std::to_underlying(Lamp::Reverse)) != 0; }
    /// In radians, growing as the car goes forward.
    [[nodiscard]] float wheel_roll() const { return roll_; }
    [[nodiscard]] float speed_mps() const { return std::abs(motion_.speed_mps); }
    [[nodiscard]] Vec3 wheel_contact(std::size_t wheel) const {
        return pose_.to_world(wheel_foot(wheel) + y_axis * wheel_heights_[wheel]);
    }
    [[nodiscard]] Vec3 tail_pipe() const {
        return pose_.to_world({-0.25f * footprint_.x, 0.4f, -0.52f * footprint_.y});
    }

private:
    [[nodiscard]] Vec3 wheel_foot(std::size_t wheel) const;
    [[nodiscard]] Quat wheel_turn(std::size_t wheel) const;
    void add_own(Scene& scene, const Pose& body, std::uint8_t lamps) const;
    void add_imported(Scene& scene, const ImportedCar& imported, const Pose& body, std::uint8_t lamps) const;
    void add_lights(Scene& scene, float headlight_strength) const;
    void lean(const Motion& motion, float elapsed_s);

    models::DrivenModel model_;
    maps::Drive drive_;
    Colour paint_;
    Vec2 footprint_;
    std::optional<ImportedCar> imported_;

    bool is_placed_ = false;
    Pose pose_;
    Motion motion_;
    std::uint8_t lamps_ = 0;
    float roll_ = 0;
    std::array<float, 4> wheel_heights_{};  ///< Of the drawn ground, above the car's own level.
    Vec2 lean_{0};                          ///< About X and Z, in radians.
    Vec2 lean_rate_{0};
};

}  // namespace yard::park
