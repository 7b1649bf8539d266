// Medals, cars and cups, and entering a race. The page holds a cup as its stored bytes.
#include "engine/bindings/js.h"
#include "games/rc/career/cup.h"
#include "games/rc/career/garage.h"
#include "games/rc/career/medals.h"
#include "games/rc/racing/track_game.h"
#include "games/rc/sim/records.h"
#include "games/rc/sim/standings.h"
#include "games/rc/track/rod_handling.h"

namespace yard::rc {
namespace {

struct WonTrophy {
    js::Text cup, level;
    int place;
};

struct MedalRow {
    Medal medal;
    js::Text time;
    bool is_earned;
};

struct CarCard {
    CarId id;
    js::Text name, note;
    js::Text locked_until;  ///< Nothing once it is earned.
    js::Array<Rating> ratings;
};

struct CupRow {
    js::Text place, name, colour;
    int points, last_points;
    bool is_player;
};

struct CupState {
    Skill level;
    unsigned races_run;
    bool is_over;
    int place;
    js::Array<CupRow> table;
};

std::vector<Trophy> trophies_of(const std::vector<WonTrophy>& won) {
    std::vector<Trophy> trophies;
    trophies.reserve(won.size());
    for (const auto& [cup, level, place] : won)
        trophies.push_back({js::from_js<VenueId>(cup), js::from_js<Skill>(level), place});
    return trophies;
}

int challenge_count() { return static_cast<int>(std::ranges::count_if(all_rules(), &Rules::is_shop_challenge)); }

/// From the easiest. With no steps, none is earned.
js::Array<MedalRow> medal_rows(MedalTimes times, int steps) {
    const std::optional<Medal> earned = steps > 0 ? medal_for(steps, times) : std::nullopt;
    return js::array_of(all_medals, [&](Medal medal) {
        return MedalRow{medal, hundredths_text(time_of(medal, times)), earned >= medal};
    });
}

js::Array<CarCard> car_cards(const std::vector<WonTrophy>& won) {
    const std::vector<Trophy> trophies = trophies_of(won);
    return js::array_of(all_cars(), [&](const CarSpec& spec) {
        return CarCard{spec.car, spec.name, spec.note, is_earned(spec.car, trophies) ? "" : how_to_earn(spec.car),
                       js::array_of(ratings_of(spec.handling))};
    });
}

js::Bytes begin_cup(Skill level, const std::vector<WonTrophy>& won, double now_ms) {
    return js::copy_of(encode(Cup{static_cast<std::uint64_t>(now_ms), level, fair_rival_cars(trophies_of(won))}));
}

Cup cup_in(const std::string& bytes) { return decode_cup(bytes).value_or(Cup()); }

CupState cup_state(const std::string& bytes) {
    const Cup cup = cup_in(bytes);
    int place = 0;
    const auto row_of = [&](const Cup::Standing& standing) {
        const auto& [racer, points, last_points] = standing;
        return CupRow{place_text(++place),
                      racer == 0 ? "You" : rival_name(racer),
                      colour_text(racer_colours[racer]),
                      points,
                      last_points,
                      racer == 0};
    };
    return {cup.skill, cup.races.size(), cup.is_over(), cup.place(), js::array_of(cup.table(), row_of)};
}

/// The rod's tuning, if that is the car.
using Rod = std::optional<hotrod::Tuning>;

/// There is only one rod, so whoever else would have it has the buggy.
Entrant entrant_for(CarId car, const Rod& rod) {
    if (rod) return entrant_in(*rod);
    return entrant_in(car == CarId::Rod ? CarId::Buggy : car);
}

js::Array<Rating> rod_ratings(hotrod::Tuning rod) { return js::array_of(ratings_of(handling_of(rod))); }

void show_car(TrackGame& race, CarId car) { race.game()->set_waiting_model(std::to_underlying(car)); }

void enter_race(TrackGame& race, CarId car, const Rod& rod, Skill level, unsigned rivals,
                const std::vector<WonTrophy>& won, double seed) {
    RaceSetup setup{.cars = rivals + 1,
                    .skill = level,
                    .rival_cars = fair_rival_cars(trophies_of(won)),
                    .seed = static_cast<std::uint64_t>(seed)};
    setup.players.fill(entrant_for(car, std::nullopt));
    setup.players.front() = entrant_for(car, rod);
    race.enter(std::move(setup));
}

void enter_cup(TrackGame& race, CarId car, const Rod& rod, const std::string& cup) {
    race.enter(cup_in(cup).next_race(entrant_for(car, rod)));
}

/// The cup with the race that has just ended.
js::Bytes score_cup(const TrackGame& race, const std::string& bytes) {
    Cup cup = cup_in(bytes);
    std::vector<std::size_t> order;
    for (const Finisher& finisher : race.finishers()) order.push_back(finisher.racer);
    cup.add_race(order);
    return js::copy_of(encode(cup));
}

}  // namespace

EMSCRIPTEN_BINDINGS(career) {
    emscripten::function("showCar(race, car)", js::adapt<show_car>);
    emscripten::function("enterRace(race, car, rod, level, rivals, trophies, seed)", js::adapt<enter_race>);
    emscripten::function("enterCup(race, car, rod, cup)", js::adapt<enter_cup>);
    emscripten::function("scoreCup(race, cup)", js::adapt<score_cup>);
    emscripten::function("medals(times, steps)", js::adapt<medal_rows>);
    emscripten::function("gapText(steps)", &gap_text);
    emscripten::function("cars(trophies)", js::adapt<car_cards>);
    emscripten::function("rodRatings(tuning)", js::adapt<rod_ratings>);
    emscripten::function("beginCup(level, trophies, nowMs)", js::adapt<begin_cup>);
    emscripten::function("cupState(cup)", js::adapt<cup_state>);
    emscripten::constant("mostRivals", static_cast<int>(max_racers - 1));
    emscripten::function("challengeCount", &challenge_count);
}

}  // namespace yard::rc
