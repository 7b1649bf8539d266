#include "games/rc/track_view/cars/track_cars.h"

#include <utility>

#include "games/rc/track/cars.h"
#include "games/rc/track_view/cars/car_design.h"
#include "games/rc/track_view/cars/surface_effects.h"

namespace yard::rc {
namespace {

/// A track has its own lamps, and a full beam would bleach the car ahead.
constexpr float dipped_beam = 0.9f;

// In the order of CarId, from the truck on.
constexpr std::array designs{&design::truck, &design::kart, &design::rally, &design::coupe, &design::formula};

/// Moves the body with the wheels, as far as it is stiff, and gives the wheels what is left of their travel. So a low
/// car never sinks into the ground, and its wheels never come up through their arches.
Pose sprung_pose(const design::Car& car, const Pose& pose, std::array<float, 4>& drops_m) {
    float rise_m = 0;
    Vec3 slope{0};
    for (std::size_t wheel = 0; wheel < drops_m.size(); ++wheel) {
        const float share_m = car.stiffness * (CarAnimation::rest_drop_m - drops_m[wheel]) / 4;
        rise_m += share_m;
        slope += Vec3(share_m / chassis::mounts[wheel].x, 0, share_m / chassis::mounts[wheel].z);
    }
    for (std::size_t wheel = 0; wheel < drops_m.size(); ++wheel) {
        const float radius_m = car.wheels[chassis::is_front(wheel) ? 0 : 1].radius * design::millimetre_m;
        drops_m[wheel] += rise_m + glm::dot(slope, chassis::mounts[wheel]) + chassis::wheel_radius_m - radius_m;
    }
    return pose * Pose{y_axis * rise_m, glm::normalize(Quat(2, -slope.z, 0, slope.x))};
}

std::span<Node> add_track_car(std::vector<Node>& nodes, std::uint8_t model, const Pose& pose,
                              const CarAnimation& animation, Colour colour, std::uint8_t own_view) {
    static std::array<CarModel, designs.size()> built;
    const std::size_t index = model - std::to_underlying(CarId::Truck);
    if (index >= designs.size()) return buggy_art.add_car(nodes, model, pose, animation, colour, own_view);
    if (!built[index].aerial) built[index] = design::model_of(*designs[index], CarView::buggy().aerial);
    CarAnimation sprung = animation;
    const Pose body = sprung_pose(*designs[index], pose, sprung.drops_m);
    return CarView::add_car(nodes, built[index], body, sprung, colour, own_view);
}

}  // namespace

constexpr CarArt track_car_art{add_track_car, roll_on_surface, dipped_beam, std::to_underlying(CarId::Rod)};

}  // namespace yard::rc
