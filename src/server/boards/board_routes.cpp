#include <nlohmann/json.hpp>

#include "server/auth/replies.h"
#include "server/boards/query.h"
#include "server/boards/routes.h"

namespace yard::boards {
namespace {

using auth::SignIn;
using nlohmann::json;
using server::Response;
using server::RouteRequest;
using server::Status;
using storage::AccountId;
using storage::Board;
using storage::Subject;

constexpr int entries_per_page = 20;

Response no_such_board() { return auth::error_reply(Status::NotFound, "There is no such leaderboard."); }

json json_of(const storage::Entry& entry, std::optional<AccountId> viewer) {
    return {{"id", entry.id},
            {"rank", entry.rank},
            {"name", entry.display_name},
            {"score", entry.stats.score},
            {"steps", entry.stats.steps},
            {"impacts", entry.stats.impacts},
            {"isMine", entry.account == viewer}};
}

json json_of(const storage::Standings& standings, const Page& page, std::optional<AccountId> viewer) {
    json entries = json::array();
    for (const storage::Entry& entry : standings.entries) entries.push_back(json_of(entry, viewer));
    return {{"page", page.number()},
            {"pages", page.pages_for(standings.total)},
            {"total", standings.total},
            {"entries", std::move(entries)},
            {"mine", standings.own ? json_of(*standings.own, viewer) : json()}};
}

json json_of(const std::optional<storage::Par>& par) {
    if (!par || !par->stats) return nullptr;
    return {{"score", par->stats->score}, {"steps", par->stats->steps}, {"impacts", par->stats->impacts}};
}

/// Why a player who entered has no rank, or null.
json why_unranked(const std::vector<storage::UnrankedEntry>& own, const std::optional<CurrentBoard>& current) {
    if (own.empty()) return nullptr;
    return own.front().reason == storage::Unranked::Solvers
               ? printed("The run that you sent is the %s's own, so it does not rank. Drive one yourself to enter.",
                         current ? current->verifier->solver_name : "solver")
               : "The host struck your run off this board.";
}

Response refusal_of(storage::EntryRefusal refusal) {
    using enum storage::EntryRefusal;
    switch (refusal) {
        case Gone: return no_such_board();
        case Copied:
            return auth::error_reply(Status::Conflict,
                                     "Another player has already entered this run. Drive one yourself to enter.");
        case Struck: return auth::error_reply(Status::Conflict, "The host struck this run off the board.");
    }
    std::unreachable();
}

Response show_board(const Context& context, const RouteRequest& request, const std::optional<SignIn>& sign_in) {
    const Subject subject = subject_named(request.query["subject"], context.games);
    const std::optional<CurrentBoard> current = context.subjects.current_board(subject);
    // Before the reads below, so that they see any par that is no longer pending.
    const bool is_par_pending = current && context.pars.request(*current);
    const std::vector<Board> boards = context.store.boards_of(subject);
    if (!current && boards.empty()) return no_such_board();

    // Nothing marks a board as archived, so a program that is rolled back finds its own boards open again.
    const auto is_current = [&](const Board& board) { return current && board.version == current->version; };
    const std::string wanted = request.query["board"];
    const auto shown = wanted.empty() ? std::ranges::find_if(boards, is_current)
                                      : std::ranges::find(boards, id_in(wanted), &Board::id);
    const bool exists = shown != boards.end();
    if (!exists && !wanted.empty()) return no_such_board();

    const Page page(request.query, entries_per_page);
    const std::optional<AccountId> viewer = account_of(sign_in);
    json reply =
        json_of(exists ? context.store.standings(shown->id, page.slice(), viewer) : storage::Standings{}, page, viewer);
    const bool is_archived = exists && !is_current(*shown);
    reply["board"] = exists && (is_archived || shown->entries > 0) ? json(shown->id) : json();
    reply["isArchived"] = is_archived;
    reply["isParPending"] = is_par_pending && !is_archived;
    reply["par"] = exists ? json_of(context.store.par_of(subject, shown->version)) : json();
    const bool may_be_unranked = exists && viewer && reply["mine"].is_null();
    reply["unranked"] = may_be_unranked ? why_unranked(context.store.unranked_on(shown->id, viewer), current) : json();
    reply["archived"] = json::array();
    for (const Board& board : boards) {
        if (is_current(board) || board.entries == 0) continue;
        reply["archived"].push_back(
            {{"board", board.id}, {"simulationVersion", board.version.simulation_version}, {"total", board.entries}});
    }
    return auth::json_reply(Status::Ok, reply);
}

Response send_ghost(const Context& context, const RouteRequest& request, const std::optional<SignIn>& /*viewer*/) {
    std::optional<std::string> ghost = context.store.ghost_of(id_in(request.query["entry"]));
    if (!ghost) return auth::error_reply(Status::NotFound, "That entry is no longer on its board.");
    return auth::bytes_reply("application/octet-stream", std::move(*ghost));
}

Response enter_run(const Context& context, CurrentBoard current, AccountId player, std::string replay) {
    std::optional<std::string> level = context.subjects.level_of(current);
    if (!level) return no_such_board();
    auto result = context.checker.check({.task = checker::Task::VerifyRun,
                                         .game = std::string(current.verifier->game),
                                         .level = std::move(*level),
                                         .replay = std::move(replay)});
    if (!result) return refusal_reply(result.error());

    current.version.fingerprint = result->fingerprint;  // The stored one may be awaiting renewal.
    const auto par = context.pars.require(current);
    if (!par) return refusal_reply(par.error());
    if (is_solvers_run(result->run, *par)) {
        return auth::error_reply(Status::Conflict,
                                 printed("This is the %s's own run. It is the board's par, and ranks nobody. Drive one "
                                         "yourself to enter.",
                                         current.verifier->solver_name));
    }
    const auto entered =
        context.store.enter(current.subject, current.version,
                            ranked(std::move(result->run), current.verifier->rank_by, player, context.clock()));
    if (!entered) return refusal_of(entered.error());
    return auth::json_reply(Status::Ok,
                            {{"entry", json_of(entered->entry, player)}, {"isImproved", entered->is_improved}});
}

server::Answer receive_run(const Context& context, const RouteRequest& request, const SignIn& player) {
    const Subject subject = subject_named(request.query["subject"], context.games);
    const std::optional<CurrentBoard> current = context.subjects.current_board(subject);
    if (!current) return no_such_board();
    return context.submissions.receive(
        {.sender = player.account.id,
         .what = "replay",
         .max_bytes = checker::max_run_bytes,
         .process = std::bind_front(enter_run, std::cref(context), *current, player.account.id)});
}

}  // namespace

std::vector<server::Route> board_routes(const Context& context, const auth::Guard& guard) {
    const auto bound = [&](auto action) { return std::bind_front(action, std::cref(context)); };
    return {
        guard.open("/api/boards", bound(show_board)),
        guard.open("/api/boards/ghost", bound(send_ghost)),
        guard.upload("/api/boards/runs", bound(receive_run)),
    };
}

}  // namespace yard::boards
