#include "games/rc/online/party_games.h"

#include "games/rc/online/match.h"
#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/town/town_plan.h"
#include "kits/town/maps/map_file.h"

namespace yard::rc {
namespace {

using namespace std::chrono_literals;

// With every toy awake, a town within these costs about as much as the shop.
constexpr std::size_t max_town_toys = 500;
constexpr std::size_t max_town_pairs = 3000;

class TownLevel final : public checker::Level {
public:
    explicit TownLevel(std::uint64_t fingerprint) : fingerprint_(fingerprint) {}

    [[nodiscard]] std::uint64_t fingerprint() const override { return fingerprint_; }
    [[nodiscard]] Result<checker::Rerun> rerun(const Replay& /*replay*/) const override {
        return failure("A toy town is for free roaming only.");
    }

private:
    std::uint64_t fingerprint_;
};

std::size_t pairs_when_awake(const Venue& venue) {
    VenueWorld world(venue);
    for (std::size_t toy = 0; toy < venue.loose.size(); ++toy) world.restore_loose(toy, {venue.loose[toy].pose});
    world.step();
    return world.physics().load().pairs;
}

checker::Checked<std::unique_ptr<checker::Level>> load_town(std::string_view map_file) {
    using enum checker::Fault;
    const Result<maps::Map> map = maps::read_map(map_file);
    if (!map) return checker::refusal(Unreadable, "The map is refused. " + map.error());
    const Venue venue = town_venue(*map);
    if (venue.loose.size() > max_town_toys) {
        return checker::refusal(Unacceptable,
                                printed("This map has %zu props and parked cars. A party's toy town can have %zu.",
                                        venue.loose.size(), max_town_toys));
    }
    if (pairs_when_awake(venue) > max_town_pairs)
        return checker::refusal(Unacceptable, "Too many of this map's props and parked cars are heaped together.");
    return std::make_unique<TownLevel>(venue.fingerprint());
}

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

parties::Game party_game_in_towns(std::vector<parties::Level> maps) {
    return {.id = "rc-town",
            .name = "RC toy town",
            .blurb = "Roam a Park map together, shrunk to fit a playroom. It is for no points.",
            .page = "party/rc-town",
            .levels = std::move(maps),
            .own_level_verifier = std::string(town_verifier.game),
            .max_entrants = max_racers,
            .time_limit = 10min,
            .start = [](const parties::MatchSetup& setup) {
                // It is the site's own, or the checker has loaded it.
                const maps::Map map = maps::read_map(setup.level.source).value_or(maps::Map());
                return std::make_unique<Match>(std::make_shared<const Venue>(town_venue(map)), Mode::Together, setup);
            }};
}

const checker::Verifier town_verifier{
    .game = "rc-town",
    .simulation_version = simulation_version,
    .steps_per_second = steps_per_second,
    .built_in_levels = [](const checker::SiteFiles&) { return std::vector<checker::BuiltInLevel>(); },
    .load_level = load_town,
    .significant_inputs = checker::driving_inputs};

}  // namespace yard::rc
