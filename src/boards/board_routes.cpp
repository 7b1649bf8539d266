#include "boards/board_routes.h"

#include <nlohmann/json.hpp>

#include "boards/query.h"
#include "gate/replies.h"

namespace yard::boards {
namespace {

using accounts::SignIn;
using nlohmann::json;
using server::Response;
using server::Status;
using server::Visit;
using storage::AccountId;
using storage::Board;
using storage::Subject;

constexpr int entries_per_page = 20;

Response no_such_board() { return gate::error_reply(Status::NotFound, "There is no such leaderboard."); }

json json_of(const storage::Entry& entry, std::optional<AccountId> viewer) {
    return {{"id", entry.id},
            {"rank", entry.rank},
            {"name", entry.display_name},
            {"score", entry.figures.score},
            {"steps", entry.figures.steps},
            {"impacts", entry.figures.impacts},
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

Response show_board(const Context& context, const Visit& visit, const std::optional<SignIn>& sign_in) {
    const Subject subject = subject_named(visit.query["subject"]);
    const std::optional<Contest> contest = context.subjects.contest_at(subject);
    const std::vector<Board> boards = context.store.boards_of(subject);
    if (!contest && boards.empty()) return no_such_board();

    // Nothing marks a board as archived, so a program that is rolled back finds its own boards open again.
    const auto is_current = [&](const Board& board) { return contest && board.edition == contest->edition; };
    const std::string wanted = visit.query["board"];
    const auto shown = wanted.empty() ? std::ranges::find_if(boards, is_current)
                                      : std::ranges::find(boards, id_in(wanted), &Board::id);
    const bool exists = shown != boards.end();
    if (!exists && !wanted.empty()) return no_such_board();

    const Page page(visit.query, entries_per_page);
    const std::optional<AccountId> viewer = account_of(sign_in);
    json reply =
        json_of(exists ? context.store.standings(shown->id, page.slice(), viewer) : storage::Standings{}, page, viewer);
    reply["board"] = exists ? json(shown->id) : json();
    reply["isArchived"] = exists && !is_current(*shown);
    reply["archived"] = json::array();
    for (const Board& board : boards) {
        if (is_current(board) || board.entries == 0) continue;
        reply["archived"].push_back(
            {{"board", board.id}, {"simulationVersion", board.edition.simulation_version}, {"total", board.entries}});
    }
    return gate::json_reply(Status::Ok, reply);
}

Response send_ghost(const Context& context, const Visit& visit, const std::optional<SignIn>& /*viewer*/) {
    std::optional<std::string> ghost = context.store.ghost_of(id_in(visit.query["entry"]));
    if (!ghost) return gate::error_reply(Status::NotFound, "That entry is no longer on its board.");
    return gate::bytes_reply("application/octet-stream", std::move(*ghost));
}

Response enter_run(const Context& context, const Subject& subject, const Contest& contest, AccountId driver,
                   std::string replay) {
    std::optional<std::string> ground = subject.map ? context.store.map_file(*subject.map) : *contest.ground;
    if (!ground) return no_such_board();
    auto finding = context.checker.check({contest.task, std::move(*ground), std::move(replay)});
    if (!finding) return refusal_reply(finding.error());

    const std::optional<storage::Entered> entered =
        context.store.enter(subject, {contest.edition.simulation_version, finding->fingerprint},
                            ranked(contest.task, std::move(finding->run), driver, context.clock()));
    if (!entered) return no_such_board();
    return gate::json_reply(Status::Ok,
                            {{"entry", json_of(entered->entry, driver)}, {"isImproved", entered->is_improved}});
}

server::Answer receive_run(const Context& context, const Visit& visit, const SignIn& driver) {
    const Subject subject = subject_named(visit.query["subject"]);
    const std::optional<Contest> contest = context.subjects.contest_at(subject);
    if (!contest) return no_such_board();
    return context.intake.receive(
        {.sender = driver.account.id,
         .what = "replay",
         .max_bytes = checker::max_run_bytes,
         .deal_with = std::bind_front(enter_run, std::cref(context), subject, *contest, driver.account.id)});
}

}  // namespace

std::vector<server::Route> board_routes(const Context& context, const gate::Guard& guard) {
    const auto bound = [&](auto action) { return std::bind_front(action, std::cref(context)); };
    return {
        guard.open("/api/boards", bound(show_board)),
        guard.open("/api/boards/ghost", bound(send_ghost)),
        guard.upload("/api/boards/runs", bound(receive_run)),
    };
}

}  // namespace yard::boards
