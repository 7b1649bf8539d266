#include "games/rc/track/cars.h"

#include <utility>

namespace yard::rc {
namespace {

constexpr std::array car_specs{
    CarSpec{CarId::Buggy, "buggy", "Buggy", "Good at everything, and best where a track has a bit of each.", {}},
    CarSpec{CarId::Truck,
            "truck",
            "Monster Truck",
            "Slow, but it shoves others aside and hardly notices the ground.",
            {.top_speed_mps = 10.1f,
             .drive_mps2 = 4.4f,
             .braking_mps2 = 6,
             .grip_mps2 = 30,
             .cornering_mps2 = 21,
             .max_turn_rate = 2.7f,
             .mass_kg = 3.6f,
             .surface_loss = 0.35f}},
    CarSpec{CarId::Kart,
            "kart",
            "Kart",
            "Quick away and round tight corners, but soon out of speed.",
            {.top_speed_mps = 10,
             .drive_mps2 = 5.8f,
             .braking_mps2 = 8.5f,
             .grip_mps2 = 38,
             .cornering_mps2 = 28,
             .max_turn_rate = 3.5f,
             .mass_kg = 1.3f,
             .surface_loss = 1.35f}},
    CarSpec{CarId::Rally,
            "rally",
            "Rally Car",
            "Loose at the tail, and at home on soil, sand and wet.",
            {.top_speed_mps = 10.55f,
             .drive_mps2 = 4,
             .grip_mps2 = 25,
             .cornering_mps2 = 20,
             .max_turn_rate = 2.65f,
             .mass_kg = 2.1f,
             .surface_loss = 0.55f}},
    CarSpec{CarId::Coupe,
            "coupe",
            "Muscle Coupe",
            "The fastest in a straight line. Brake early.",
            {.top_speed_mps = 11.7f,
             .drive_mps2 = 3.7f,
             .braking_mps2 = 5.6f,
             .grip_mps2 = 26,
             .cornering_mps2 = 19,
             .max_turn_rate = 2.5f,
             .mass_kg = 2.7f,
             .surface_loss = 1.3f}},
    CarSpec{CarId::Formula,
            "formula",
            "Formula",
            "Fast and sure on toy track, and hopeless off it.",
            {.top_speed_mps = 11.2f,
             .drive_mps2 = 4.1f,
             .braking_mps2 = 8,
             .grip_mps2 = 37,
             .cornering_mps2 = 26,
             .max_turn_rate = 2.6f,
             .mass_kg = 1.5f,
             .surface_loss = 1.7f}},
};

}  // namespace

std::span<const CarSpec> all_cars() { return car_specs; }

const CarSpec& spec_of(CarId car) { return car_specs[std::to_underlying(car)]; }

Entrant entrant_in(CarId car) { return {spec_of(car).handling, std::to_underlying(car)}; }

}  // namespace yard::rc
