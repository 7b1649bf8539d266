#include "server/parties/reports.h"

#include <nlohmann/json.hpp>

#include "server/parties/protocol.h"

namespace yard::parties {
namespace {

using Json = nlohmann::json;

std::string report(const char* type, Json content) {
    content["type"] = type;
    return framed(Channel::Party, content.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json json_of(const Game& game) {
    Json levels = Json::array();
    for (const Level& level : game.levels) levels.push_back({{"id", level.id}, {"title", level.title}});
    Json options = Json::array();
    for (const Option& option : game.options) options.push_back({{"id", option.id}, {"title", option.title}});
    return {{"id", game.id},
            {"name", game.name},
            {"blurb", game.blurb},
            {"page", game.page},
            {"isCooperative", game.is_cooperative},
            {"takesOwnLevels", !game.own_level_verifier.empty()},
            {"library", game.library},
            {"levels", std::move(levels)},
            {"optionsLabel", game.options_label},
            {"options", std::move(options)}};
}

Json json_of(const Member& member, const Roster& roster) {
    Json entry{{"id", member.id},
               {"name", member.name},
               {"colour", colour_text(member.colour)},
               {"isHere", !member.away_since},
               {"points", member.points},
               {"rank", roster.rank_of(member)}};
    if (const std::optional<Placing>& placing = member.placing)
        entry["placing"] = {{"place", placing->place}, {"points", placing->points}, {"text", placing->text}};
    return entry;
}

Json json_of(const Round& round) {
    constexpr std::array phases{"loading", "countdown", "playing"};
    std::vector<Standing> standings = round.standings();
    std::ranges::stable_sort(standings, std::greater(), &Standing::merit);
    Json entrants = Json::array();
    for (const Standing& standing : standings) {
        entrants.push_back({{"id", standing.member},
                            {"isReady", round.has_joined(standing.member)},
                            {"hasFinished", standing.merit.has_value()},
                            {"text", standing.text}});
    }
    return {{"number", round.state().number},
            {"page", round.page()},
            {"phase", phases.at(std::to_underlying(round.state().phase))},
            {"entrants", std::move(entrants)}};
}

}  // namespace

std::string welcome_report(MemberId you, std::span<const Game> games) {
    Json listed = Json::array();
    for (const Game& game : games) listed.push_back(json_of(game));
    return report("welcome",
                  {{"you", you}, {"games", std::move(listed)}, {"emotes", emotes}, {"maxLevelBytes", max_level_bytes}});
}

std::string state_report(const PartySave& party, const Round* round) {
    const Roster& roster = party.roster;
    std::vector<Member> by_points = roster.members;
    std::ranges::stable_sort(by_points, std::greater(), &Member::points);
    Json members = Json::array();
    for (const Member& member : by_points) members.push_back(json_of(member, roster));
    Json state{{"leader", roster.leader}, {"isLocked", roster.is_locked}, {"members", std::move(members)},
               {"game", party.last_game}, {"level", party.last_level},    {"title", party.last_title}};
    if (round != nullptr) state["round"] = json_of(*round);
    return report("state", std::move(state));
}

std::string clock_report(std::uint32_t seconds_left) { return report("clock", {{"seconds", seconds_left}}); }

std::string emote_report(MemberId member, std::size_t index) {
    return report("emote", {{"member", member}, {"emote", emotes.at(index)}});
}

std::string refusal_report(std::string_view reason) { return report("refusal", {{"reason", reason}}); }

}  // namespace yard::parties
