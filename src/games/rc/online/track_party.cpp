#include "games/rc/online/track_party.h"

#include <utility>

#include "games/rc/online/party_games.h"
#include "games/rc/online/site_tracks.h"
#include "games/rc/online/track_verifier.h"
#include "games/rc/rivals/race_field.h"
#include "games/rc/track/track_file.h"

namespace yard::rc {
namespace {

struct RivalsOption {
    std::string_view id;  ///< In saves, so it never changes.
    std::string_view title;
    std::optional<Skill> skill;
};

constexpr std::array rivals_options{RivalsOption{"easy", "Easy", Skill::Easy},
                                    RivalsOption{"medium", "Medium", Skill::Medium},
                                    RivalsOption{"hard", "Hard", Skill::Hard}, RivalsOption{"none", "None"}};

std::optional<Skill> skill_chosen(std::string_view option) {
    const auto* found = std::ranges::find(rivals_options, option, &RivalsOption::id);
    return found == rivals_options.end() ? std::nullopt : found->skill;
}

/// Each venue has a page of its own, so that a player downloads only the one.
std::string page_of_venue(const parties::Level& level) {
    const VenueId venue = read_track(level.source).value_or(Track()).venue;
    return "party/rc-" + std::string(venue_names[std::to_underlying(venue)]);
}

std::unique_ptr<parties::Match> start_track_race(const parties::MatchSetup& setup) {
    // It is the site's own, or the checker has loaded it. Only a save from another release can hold one that fails.
    if (const Result<RaceTrack> race = load_track(setup.level.source)) return track_match(*race, setup);
    return party_game().start(setup);
}

}  // namespace

std::unique_ptr<Match> track_match(const RaceTrack& race, const parties::MatchSetup& setup) {
    const std::optional<Skill> skill = skill_chosen(setup.level.option);
    RaceSetup field{.cars = skill ? max_racers : 0,
                    .skill = skill.value_or(Skill::Easy),
                    .rival_cars = {race.track.car},
                    .seed = setup.seed};
    field.players.fill(entrant_in(race.track.car));
    return std::make_unique<Match>(std::make_shared<const Venue>(race.venue), Mode::Versus, setup,
                                   std::make_unique<RaceField>(race, std::move(field)));
}

parties::Game party_game_on_tracks(const checker::SiteFiles& site) {
    using namespace std::chrono_literals;
    parties::Game game{.id = "rc-track",
                       .name = "RC race",
                       .blurb = "Race toy cars round a track. Rivals fill the grid, and take no points.",
                       .page_for = page_of_venue,
                       .options_label = "Rivals",
                       .own_level_verifier = std::string(party_track_verifier.game),
                       .library = std::string(track_library.game),
                       .max_entrants = max_racers,
                       .time_limit = 20min,  // For the most laps of the longest track.
                       .last_call = 45s,     // The round's own comes first, and gives everyone a place.
                       .pause_after_finish = 15s,
                       .start = start_track_race};
    for (auto& [id, race, file] : site_tracks(site)) game.levels.push_back({id, race.track.name, std::move(file)});
    for (const RivalsOption& option : rivals_options)
        game.options.push_back({std::string(option.id), std::string(option.title)});
    return game;
}

}  // namespace yard::rc
