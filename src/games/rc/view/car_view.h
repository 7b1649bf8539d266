// car_view.h: a car as nodes. Cars of one model share their meshes, and differ only in their tint.
#pragma once

#include <span>

#include "engine/scene/imported_car.h"
#include "engine/scene/scene.h"
#include "games/rc/sim/car.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {

/// A car's cosmetic state, and its motor's revs for the sound. None of it affects play.
struct CarAnimation {
    std::array<float, 4> drops_m{rest_drop_m, rest_drop_m, rest_drop_m, rest_drop_m};
    std::array<float, 2> axle_rolls{};  ///< Front and rear.
    float steering = 0;
    Vec3 aerial_lean{0};  ///< Of its tip, in the car's axes.
    Vec3 aerial_swing{0};
    Vec3 last_velocity{0};
    float revs = 0;  ///< 1 at top speed; more with the driven wheels in the air.
    std::uint8_t lamps = static_cast<std::uint8_t>(Lamp::Head);

    static constexpr float rest_drop_m = chassis::travel_m - chassis::sag_m;

    void follow(const Car& car, float elapsed_s);
};

class CarView {
public:
    /// Built on first use.
    [[nodiscard]] static const CarModel& buggy();

    /// Returns the new nodes, for as long as the list is left alone. At Low, only the driver's own view has the small
    /// parts.
    static std::span<Node> add_car(std::vector<Node>& nodes, const CarModel& model, const Pose& pose,
                                   const CarAnimation& animation, Colour colour, std::uint8_t own_view);
    /// The same, with another game's car on this one's wheelbase.
    static void add_imported(std::vector<Node>& nodes, const ImportedCar& imported, const Pose& pose,
                             const CarAnimation& animation, Colour colour);
    /// A soft patch on whatever is straight below, which shows a flying car where it will come down.
    static void add_shadow(Scene& scene, Vec3 ground, Vec3 normal, const Pose& pose);
    /// What its lamps cast, whichever body it has.
    static void add_lights(Scene& scene, const Pose& pose, const CarAnimation& animation, float beam_strength);
};

}  // namespace yard::rc
