#include "games/rc/online/party_games.h"

#include "games/rc/online/match.h"
#include "games/rc/online/town_verifier.h"
#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/town/town_plan.h"
#include "kits/town/maps/map_file.h"

namespace yard::rc {
namespace {

using namespace std::chrono_literals;

std::shared_ptr<const Venue> venue_for(Mode mode) {
    static const auto in_shop = std::make_shared<const Venue>(shop().venue);
    static const auto on_pitch = std::make_shared<const Venue>(pitch_venue());
    return rules_of(mode).has_ball ? on_pitch : in_shop;
}

parties::Level level_of(Mode mode, std::string_view title = {}) {
    const Rules& rules = rules_of(mode);
    return {std::string(rules.id), std::string(title.empty() ? rules.name : title), std::string(rules.id)};
}

}  // namespace

parties::Game party_game() {
    return {.id = "rc",
            .name = "RC derby",
            .blurb = "Up to eight toy cars race, hunt prizes or play football, and they do collide.",
            .page = "party/rc",
            .levels = {level_of(Mode::Race), level_of(Mode::Football), level_of(Mode::Hunt),
                       level_of(Mode::Together, "Roam the shop")},
            .max_entrants = max_racers,
            .time_limit = 10min,
            .last_call = 45s,  // The round's own comes first, and gives everyone a place.
            .pause_after_finish = 15s,
            .start = [](const parties::MatchSetup& setup) {
                const Mode mode = mode_named(setup.level.source).value_or(Mode::Together);
                return std::make_unique<Match>(venue_for(mode), mode, setup);
            }};
}

parties::Game party_game_in_towns(const parties::Game& maps) {
    return {.id = "rc-town",
            .name = "RC toy town",
            .blurb = "Roam a Park map together, shrunk to fit a playroom. It is for no points.",
            .page = "party/rc-town",
            .levels = maps.levels,
            .own_level_verifier = std::string(town_verifier.game),
            .library = maps.library,
            .max_entrants = max_racers,
            .time_limit = 10min,
            .start = [](const parties::MatchSetup& setup) {
                // It is the site's own, or the checker has loaded it.
                const maps::Map map = maps::read_map(setup.level.source).value_or(maps::Map());
                return std::make_unique<Match>(std::make_shared<const Venue>(town_venue(map)), Mode::Together, setup);
            }};
}

}  // namespace yard::rc
