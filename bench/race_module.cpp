// A race of eight rivals as a WebAssembly module, for rc-race.ts to time. It has the layers that the game's pages have.
#include "engine/bindings/js.h"
#include "games/rc/rivals/race_field.h"
#include "games/rc/track/track_file.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace {

class RivalsRace {
public:
    explicit RivalsRace(const std::string& text) : track_(load_track(text).value()) {
        field_.begin(round_);
        for (std::size_t racer = 0; racer < max_racers; ++racer) round_.add_car(racer, field_.entrant(racer, true));
    }

    /// A sixtieth of a second. Returns whether the race goes on.
    bool frame() {
        for (int step = 0; step < steps_per_second / 60; ++step) {
            Inputs inputs;
            for (std::size_t racer = 0; racer < max_racers; ++racer) inputs[racer] = field_.drive(round_, racer);
            round_.step(inputs);
        }
        return !round_.has_ended();
    }

private:
    RaceTrack track_;
    Round round_{track_.venue, Mode::Rivals};
    RaceField field_{track_,
                     {.skill = Skill::Medium, .rival_cars = {CarId::Buggy, CarId::Truck, CarId::Kart, CarId::Coupe}}};
};

}  // namespace

EMSCRIPTEN_BINDINGS(race) {
    emscripten::class_<RivalsRace>("RivalsRace").constructor<std::string>().function("frame", &RivalsRace::frame);
}

}  // namespace yard::rc
