#include "games/pc/online/party_games.h"

#include "games/pc/online/build_match.h"

namespace yard::pc {
namespace {

using namespace std::chrono_literals;

constexpr auto party_setups = std::to_array<Setup>({{Mode::Guided, Tier::Easy},
                                                    {Mode::WontBoot, Tier::Easy},
                                                    {Mode::Speedrun, Tier::Normal},
                                                    {Mode::WontBoot, Tier::Normal},
                                                    {Mode::Brief, Tier::Normal, 0},
                                                    {Mode::Brief, Tier::Normal, 1},
                                                    {Mode::Brief, Tier::Normal, 2},
                                                    {Mode::Speedrun, Tier::Expert},
                                                    {Mode::WontBoot, Tier::Expert}});

std::string id_of(const Setup& setup) {
    const std::string id = printed("%s-%s", facts_of(setup.mode).id, facts_of(setup.tier).id);
    return setup.mode == Mode::Brief ? id + '-' + briefs[setup.brief].id : id;
}

parties::Game with_levels(parties::Game game) {
    for (const Setup& setup : party_setups) game.levels.push_back({id_of(setup), setup.name()});
    game.page = "party/pc";
    game.start = [is_shared = game.is_cooperative](const parties::MatchSetup& match) {
        const auto* setup =
            std::ranges::find(party_setups, match.level.id, [](const Setup& each) { return id_of(each); });
        return std::make_unique<BuildMatch>(setup == party_setups.end() ? Setup{} : *setup, is_shared, match);
    };
    return game;
}

}  // namespace

parties::Game party_game_together() {
    return with_levels({.id = "pc-together",
                        .name = "PC together",
                        .blurb = "Build one machine between you.",
                        .is_cooperative = true,
                        .time_limit = 30min,
                        .pause_after_finish = 7s});
}

parties::Game party_game_race() {
    return with_levels({.id = "pc-race",
                        .name = "PC race",
                        .blurb = "The same build for all. Most stars wins, then the quickest.",
                        .time_limit = 15min,
                        .last_call = 2min});
}

}  // namespace yard::pc
