#include "games/rc/sim/jump.h"

#include <utility>

namespace yard::rc {
namespace {

constexpr float points_per_radian = 20;
constexpr float least_turn = 1;
constexpr float points_per_second = 50;
constexpr float unpaid_s = 0.5f;

}  // namespace

int Jump::points() const {
    const float for_turning = turned_in_all > least_turn ? turned_in_all * points_per_radian : 0;
    return static_cast<int>(for_turning + std::max(steps * step_s - unpaid_s, 0.0f) * points_per_second);
}

const char* Jump::name() const {
    constexpr std::array<std::array<const char*, 3>, 3> names{{{"Flip", "Double flip", "Triple flip"},
                                                               {"Spin", "Double spin", "Triple spin"},
                                                               {"Barrel roll", "Double roll", "Triple roll"}}};
    int axis = turned.x >= turned.y ? 0 : 1;
    if (turned.z > turned[axis]) axis = 2;
    const int turns = static_cast<int>(turned[axis] / (2 * pi) + 0.3f);
    if (turns > 3) return "Whirlwind";
    if (turns > 0) return names[axis][turns - 1];
    return steps > 2 * steps_per_second ? "Big air" : "Jump";
}

std::optional<Jump> Jump::follow(const Car& car) {
    if (car.wheels_on_ground() > 0) return steps > 0 ? std::optional(std::exchange(*this, {})) : std::nullopt;
    // Sliding along on its roof is not air.
    if (car.is_flying()) {
        ++steps;
        turned += glm::abs(glm::conjugate(car.pose().rotation) * car.velocity().angular) * step_s;
        turned_in_all += glm::length(car.velocity().angular) * step_s;
    }
    return std::nullopt;
}

}  // namespace yard::rc
