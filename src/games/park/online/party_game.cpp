#include "games/park/online/party_game.h"

#include "engine/core/numerals.h"
#include "games/park/online/site_levels.h"
#include "games/park/online/verifier.h"
#include "kits/town/maps/names.h"
#include "server/parties/race.h"

namespace yard::park {
namespace {

std::string describe_run(const checker::VerifiedRun& run) {
    return "Scored " + with_commas(static_cast<int>(run.score));
}

}  // namespace

parties::Game party_game(const checker::SiteFiles& site) {
    using namespace std::chrono_literals;
    std::vector<parties::Level> levels;
    for (auto& [course, file] : site_levels(site))
        levels.push_back({course->map.id, maps::shown_name(course->map.name), std::move(file)});
    return {.id = "park",
            .name = "Park showdown",
            .blurb = "Everyone parks at once. Your first park counts, and the best score wins.",
            .page = "party/park",
            .levels = std::move(levels),
            .own_level_verifier = std::string(verifier.game),
            .library = std::string(map_library.game),
            .time_limit = 5min,
            .last_call = 60s,
            .start = [](const parties::MatchSetup& setup) {
                return std::make_unique<parties::Race>(
                    parties::RaceRules{.verifier = verifier, .describe = describe_run}, setup);
            }};
}

}  // namespace yard::park
