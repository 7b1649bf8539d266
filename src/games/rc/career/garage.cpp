#include "games/rc/career/garage.h"

namespace yard::rc {
namespace {

/// The least trophy that earns a car.
struct Reward {
    CarId car;
    std::optional<VenueId> cup;  ///< Any, if none is named.
    Skill skill;
    int place;
    std::string_view how;
};

constexpr std::array rewards{
    Reward{CarId::Truck, {}, Skill::Easy, 3, "Finish any cup in the top three."},
    Reward{CarId::Kart, VenueId::Kitchen, Skill::Easy, 1, "Win the Kitchen Cup."},
    Reward{CarId::Rally, VenueId::Garden, Skill::Easy, 1, "Win the Garden Cup."},
    Reward{CarId::Coupe, VenueId::Shop, Skill::Medium, 1, "Win the Shop Cup on Medium or Hard."},
    Reward{CarId::Formula, {}, Skill::Hard, 3, "Finish any cup on Hard in the top three."},
};

Rating rated(std::string_view name, float value, float worst, float best) {
    constexpr float sliver = 0.08f;
    return {name, glm::clamp((value - worst) / (best - worst), sliver, 1.0f)};
}

}  // namespace

bool is_earned(CarId car, std::span<const Trophy> trophies) {
    const auto reward = std::ranges::find(rewards, car, &Reward::car);
    return reward == rewards.end() || std::ranges::any_of(trophies, [&](const Trophy& trophy) {
               return trophy.is_on_podium() && trophy.place <= reward->place && trophy.skill >= reward->skill &&
                      trophy.cup == reward->cup.value_or(trophy.cup);
           });
}

std::string_view how_to_earn(CarId car) {
    const auto reward = std::ranges::find(rewards, car, &Reward::car);
    return reward == rewards.end() ? "" : reward->how;
}

std::vector<CarId> fair_rival_cars(std::span<const Trophy> trophies) {
    float fastest_mps = 0;
    for (const CarSpec& spec : all_cars()) {
        if (is_earned(spec.car, trophies)) fastest_mps = std::max(fastest_mps, spec.handling.top_speed_mps);
    }
    std::vector<CarId> cars;
    for (const CarSpec& spec : all_cars()) {
        if (spec.handling.top_speed_mps <= fastest_mps) cars.push_back(spec.car);
    }
    return cars;
}

std::array<Rating, 5> ratings_of(const Handling& handling) {
    return {rated("Speed", handling.top_speed_mps, 9, 11.8f), rated("Acceleration", handling.drive_mps2, 2.5f, 6),
            rated("Cornering", handling.cornering_mps2, 14, 29), rated("Off road", handling.surface_loss, 2, 0.3f),
            rated("Weight", handling.mass_kg, 0.5f, 3.7f)};
}

}  // namespace yard::rc
