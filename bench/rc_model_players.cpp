// Has model players try RC's Beat the Clock, and prints how many win and where the others lose. To show what the
// arrow's route and the grace at the start are each worth, it also plays without them.
#include <cstdio>

#include "games/rc/model_player.h"
#include "games/rc/sim/shop/shop.h"

namespace yard::rc {
namespace {

constexpr int runs = 40;

struct Tally {
    int wins = 0;
    std::array<int, 3> losses{};  ///< Before the first star, later in lap 1, and in lap 2.
    float winning_s = 0;

    void add(const Round& round) {
        const Racer& racer = *round.racer(0);
        if (round.winner()) {
            ++wins;
            winning_s += round.steps_played() * step_s;
        } else {
            ++losses[racer.checkpoints == 0 ? 0 : 1 + round.laps_done(racer)];
        }
    }

    void print(const char* arrow, int clock_s, const PlayerSkill& skill) const {
        std::printf("%-8s  %3d s  %-7s  %4d  %13d  %5d  %5d  %6.0f s\n", arrow, clock_s, skill.name, wins, losses[0],
                    losses[1], losses[2], wins > 0 ? winning_s / wins : 0);
    }
};

void measure(Navigator& navigator, const PlayerSkill& skill, bool has_route) {
    const Rules& rules = rules_of(Mode::Clock);
    Tally with_grace;
    Tally without_grace;
    for (int seed = 1; seed <= runs; ++seed) {
        Round round(shop().venue, Mode::Clock);
        round.add_car(0);
        const auto aim = [&] {
            const Racer& racer = *round.racer(0);
            if (has_route) return navigator.aim(round, racer);
            return round.next_checkpoint(racer).transform([](Vec3 star) { return Aim{Aim::Goal::Star, star}; });
        };
        // The clock has no effect on the driving, so one run gives both results.
        bool has_needed_grace = false;
        model_play(round, {skill, static_cast<std::uint64_t>(seed)}, aim, [&] {
            if (!has_needed_grace && round.steps_left() <= rules.grace_s * steps_per_second) {
                has_needed_grace = true;
                without_grace.add(round);
            }
            return false;
        });
        with_grace.add(round);
        if (!has_needed_grace) without_grace.add(round);
    }
    without_grace.print(has_route ? "route" : "straight", rules.clock_s, skill);
    with_grace.print(has_route ? "route" : "straight", rules.clock_s + rules.grace_s, skill);
}

}  // namespace
}  // namespace yard::rc

int main() {
    using namespace yard::rc;
    Navigator navigator(shop().venue);
    std::printf("%d runs each\narrow     start  skill    wins  before star 1  lap 1  lap 2  mean win\n", runs);
    for (const bool has_route : {false, true}) {
        for (const PlayerSkill& skill : skills) measure(navigator, skill, has_route);
    }
}
