#include "games/rc/rivals/race_field.h"

namespace yard::rc {

std::string_view rival_name(std::size_t racer) {
    constexpr std::array<std::string_view, max_racers> names{"Sprocket", "Dynamo", "Pixie", "Gasket",
                                                             "Rocket",   "Violet", "Zip",   "Chalk"};
    return names[racer];
}

RaceField::RaceField(const RaceTrack& track, RaceSetup setup)
    : setup_(std::move(setup)), trial_car_(track.track.car), routes_(track.circuit), random_(setup_.seed) {}

void RaceField::begin(const Round& round) {
    constexpr float slowest_share = 0.94f;
    mode_ = round.rules().mode;
    rivals_.clear();
    for (std::size_t racer = 0; round.rules().has_rivals && racer < std::min(setup_.cars, max_racers); ++racer) {
        DrivingStyle style = DrivingStyle::of(setup_.skill);
        // So that they string out and pass one another, and the same ones are ahead in each race of a cup.
        style.throttle *=
            glm::mix(1.0f, slowest_share, static_cast<float>((racer * 3 + 5) % max_racers) / (max_racers - 1));
        rivals_.emplace_back(routes_, style, random_.next());
    }
}

Entrant RaceField::entrant(std::size_t racer, bool is_rival) const {
    if (mode_ == Mode::Trial) return entrant_in(trial_car_);
    Entrant car = is_rival ? entrant_in(setup_.rival_cars[racer % setup_.rival_cars.size()]) : setup_.players[racer];
    car.is_rival = is_rival;
    if (racer < size()) car.start = size() - 1 - racer;
    return car;
}

Livery RaceField::rival_livery(std::size_t racer) const {
    return {std::string(rival_name(racer)), racer_colours[racer]};
}

}  // namespace yard::rc
