#include "games/rod/online/party_game.h"

#include "games/rod/online/verifier.h"
#include "games/rod/sim/car.h"
#include "server/parties/race.h"

namespace yard::rod {
namespace {

std::string describe_lap(const checker::VerifiedRun& run) {
    return printed("%.2f s", static_cast<double>(run.steps) / steps_per_second);
}

}  // namespace

parties::Game party_game() {
    using namespace std::chrono_literals;
    return {.id = "rod",
            .name = "Rod lap",
            .blurb = "One lap of the scrapyard, each in their own rod.",
            .page = "party/rod",
            .levels = {{"yard", "The yard"}},
            .time_limit = 4min,
            .last_call = 60s,
            .start = [](const parties::MatchSetup& setup) {
                return std::make_unique<parties::Race>(
                    parties::RaceRules{.verifier = verifier, .has_own_vehicles = true, .describe = describe_lap},
                    setup);
            }};
}

}  // namespace yard::rod
