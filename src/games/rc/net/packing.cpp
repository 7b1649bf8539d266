#include "games/rc/net/packing.h"

#include <cmath>
#include <utility>

namespace yard::rc {
namespace {

// A speed or a rotation's component then takes at most two bytes, and a place in the shop three.
constexpr float units_per_m = 2048;
constexpr float units_per_speed = 256;
constexpr float units_per_component = 8192;
constexpr float units_per_lock = 63;

glm::ivec3 in_units(Vec3 value, float units) { return glm::round(glm::clamp(value * units, -1e9f, 1e9f)); }
Vec3 from_units(glm::ivec3 value, float units) { return Vec3(value) / units; }

/// Small counts as the digits of one number, the first the least.
class Digits {
public:
    explicit Digits(std::uint32_t number = 0) : number_(number) {}

    void put(int digit, int most) { number_ += digit * std::exchange(weight_, weight_ * (most + 1)); }
    int take(int most) { return static_cast<int>(std::exchange(number_, number_ / (most + 1)) % (most + 1)); }
    [[nodiscard]] std::uint32_t number() const { return number_; }

private:
    std::uint32_t number_;
    std::uint32_t weight_ = 1;
};

constexpr int last_surface = surface_count - 1;

}  // namespace

PackedPose pack(const Pose& pose) {
    const Quat& turn = pose.rotation;
    int largest = 0;
    for (int component = 1; component < 4; ++component) {
        if (std::abs(turn[component]) > std::abs(turn[largest])) largest = component;
    }
    const Vec3 others(turn[(largest + 1) % 4], turn[(largest + 2) % 4], turn[(largest + 3) % 4]);
    return {in_units(pose.position, units_per_m), static_cast<std::uint32_t>(largest),
            in_units(turn[largest] < 0 ? -others : others, units_per_component)};
}

Pose unpack(const PackedPose& packed) {
    Vec3 others = from_units(packed.rotation, units_per_component);
    // No rotation packs to this, and a car that was turned by it would be stretched until its numbers overflowed.
    if (glm::dot(others, others) > 1) others = Vec3(0);
    const auto largest = static_cast<int>(packed.largest);
    Quat turn;
    turn[largest] = std::sqrt(1 - glm::dot(others, others));
    for (int other = 0; other < 3; ++other) turn[(largest + 1 + other) % 4] = others[other];
    return {from_units(packed.position, units_per_m), turn};
}

PackedBody pack(const physics::BodyState& state) {
    return {pack(state.pose), in_units(state.velocity.linear, units_per_speed),
            in_units(state.velocity.angular, units_per_speed)};
}

physics::BodyState unpack(const PackedBody& packed) {
    return {unpack(packed.pose),
            {from_units(packed.linear, units_per_speed), from_units(packed.angular, units_per_speed)}};
}

PackedCar pack(const Car& car) {
    const CarState& state = car.state();
    Digits footing;
    footing.put(CarState::most_untouched - state.steps_untouched, CarState::most_untouched);
    footing.put(CarState::most_on_wheels - state.steps_on_wheels, CarState::most_on_wheels);
    footing.put(state.steps_off_wheels, CarState::most_off_wheels);
    footing.put(std::to_underlying(state.surface), last_surface);
    footing.put(state.is_tumbling ? 1 : 0, 1);
    footing.put(state.is_scraping ? 1 : 0, 1);
    return {pack(physics::BodyState{state.pose, state.velocity}),
            static_cast<std::int32_t>(std::round(state.actuators.steering * units_per_lock)), footing.number()};
}

void unpack(const PackedCar& packed, Car& car) {
    // What is not sent is either set by the next input, or only seen and heard.
    CarState state = car.state();
    const physics::BodyState body = unpack(packed.body);
    state.pose = body.pose;
    state.velocity = body.velocity;
    state.actuators.steering = std::clamp(packed.steering / units_per_lock, -1.0f, 1.0f);
    Digits footing(packed.footing);
    state.steps_untouched = CarState::most_untouched - footing.take(CarState::most_untouched);
    state.steps_on_wheels = CarState::most_on_wheels - footing.take(CarState::most_on_wheels);
    state.steps_off_wheels = footing.take(CarState::most_off_wheels);
    state.surface = static_cast<Surface>(footing.take(last_surface));
    state.is_tumbling = footing.take(1) == 1;
    state.is_scraping = footing.take(1) == 1;
    car.restore(state);
}

PackedCars round_off(Round& round) {
    PackedCars cars;
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (Racer* racer = round.racer(index)) unpack(cars[index].emplace(pack(racer->car)), racer->car);
    }
    return cars;
}

}  // namespace yard::rc
