#include "apps/cli/board_actions.h"

#include <cstdio>
#include <format>

#include "apps/cli/confirmation.h"
#include "apps/cli/json_output.h"
#include "apps/cli/store_access.h"
#include "apps/serve/games.h"
#include "engine/core/text.h"
#include "server/boards/subjects.h"

namespace yard::cli {
namespace {

using storage::Store;

/// Display names can be shared, and `user remove` takes a username.
using Usernames = std::map<storage::AccountId, std::string>;

Usernames usernames_in(Store& store) {
    Usernames names;
    for (const storage::Account& account : store.accounts()) names[account.id] = account.name;
    return names;
}

/// Text is quoted, with its control characters replaced, so that no player's words can steer the terminal.
std::string cell_of(const Json& value) {
    return value.is_string() ? in_quotes(value.get<std::string>()) : value.dump();
}

/// A column for each field. The last is not padded, since a terminal may draw a player's text at any width.
void print_table(const Json& rows) {
    std::vector<std::vector<std::string>> lines(1);
    for (const auto& field : rows.front().items()) lines.front().push_back(field.key());
    for (const Json& row : rows) std::ranges::transform(row, std::back_inserter(lines.emplace_back()), cell_of);
    std::vector<std::size_t> widths(lines.front().size() - 1);
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], line[column].size());
    }
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            std::printf("%-*s  ", static_cast<int>(widths[column]), line[column].c_str());
        std::puts(line.back().c_str());
    }
}

void print(const char* title, const Json& rows, bool as_json) {
    if (as_json) {
        print_json({{title, rows}});
    } else if (rows.empty()) {
        std::printf("There are no %s.\n", title);
    } else {
        print_table(rows);
    }
}

void print_section(const char* heading, const Json& rows) {
    if (rows.empty()) return;
    std::printf("\n%s\n", heading);
    print_table(rows);
}

}  // namespace

Result<void> list_maps(const server::Options& options, bool as_json) {
    return with_store(options, [&](Store& store) -> Result<void> {
        Usernames usernames = usernames_in(store);
        std::map<storage::MapId, Json, std::greater<>> newest_first;
        for (const checker::MapLibrary* library : serve::games.libraries) {
            const storage::MapSearch all{.game = std::string(library->game),
                                         .simulation_version = library->verifier.simulation_version};
            for (const storage::Listing& map : store.search_maps(all).maps) {
                newest_first[map.id] = {{"number", map.id},       {"published", iso_time(map.published)},
                                        {"players", map.players}, {"username", usernames[map.author]},
                                        {"game", all.game},       {"name", map.name}};
            }
        }
        Json rows = Json::array();
        for (auto& [number, row] : newest_first) rows.push_back(std::move(row));
        print("maps", rows, as_json);
        return {};
    });
}

Result<void> remove_map(const server::Options& options, storage::MapId map) {
    return with_store(options, [&](Store& store) -> Result<void> {
        const std::optional<storage::MapRemoval> found = store.removal_of_map(map);
        if (!found) return failure(std::format("No map has the number {}.", map));
        return confirm(std::format("This deletes the map {} by {}, and the {} on its boards.", in_quotes(found->name),
                                   found->username, counted(found->entries, "entry", "entries")))
            .transform([&] {
                store.remove_map(map);
                std::puts(std::format("Removed map {} and its boards.", map).c_str());
            });
    });
}

Result<void> list_entries(const server::Options& options, const std::string& subject, bool as_json) {
    if (!subject.contains('/'))
        return failure(in_quotes(subject) + " is not a subject, such as park/level/ID, park/map/NUMBER or rc/clock");
    return with_store(options, [&](Store& store) -> Result<void> {
        Usernames usernames = usernames_in(store);
        Json rows = Json::array();
        Json pars = Json::array();
        Json unranked = Json::array();
        const storage::Subject named = boards::subject_named(subject, serve::games);
        for (const storage::Board& board : store.boards_of(named)) {
            if (const auto par = store.par_of(named, board.version); par && par->stats)
                pars.push_back({{"board", board.id}, {"score", par->stats->score}, {"steps", par->stats->steps}});
            for (const storage::UnrankedEntry& entry : store.unranked_on(board.id, std::nullopt)) {
                unranked.push_back({{"number", entry.id},
                                    {"board", board.id},
                                    {"reason", entry.reason == storage::Unranked::Solvers ? "solver" : "struck"},
                                    {"score", entry.stats.score},
                                    {"steps", entry.stats.steps},
                                    {"username", usernames[entry.account]}});
            }
            for (const storage::Entry& entry : store.standings(board.id, {}, std::nullopt).entries) {
                rows.push_back({{"number", entry.id},
                                {"board", board.id},
                                {"rank", entry.rank},
                                {"score", entry.stats.score},
                                {"steps", entry.stats.steps},
                                {"username", usernames[entry.account]},
                                {"displayName", entry.display_name}});
            }
        }
        if (as_json) {
            print_json({{"entries", rows}, {"pars", pars}, {"unranked", unranked}});
        } else {
            print("entries", rows, false);
            print_section("Par, which is the solver's run:", pars);
            print_section("Kept, but not ranked:", unranked);
        }
        return {};
    });
}

Result<void> strike_entry(const server::Options& options, storage::EntryId entry) {
    return with_store(options, [&](Store& store) -> Result<void> {
        const std::optional<storage::EntryRemoval> found = store.removal_of_entry(entry);
        if (!found) return failure(std::format("No entry has the number {} among those that rank.", entry));
        const auto& [subject, map] = found->subject;
        return confirm(std::format("This strikes off the entry of {} at {}{}, and its run cannot be sent again.",
                                   found->username, subject, map ? std::format("/{}", *map) : ""))
            .and_then([&]() -> Result<void> {
                if (!store.unrank(entry, storage::Unranked::Struck))
                    return failure(std::format("Entry {} has gone meanwhile.", entry));
                std::puts(std::format("Struck entry {} off its board.", entry).c_str());
                return {};
            });
    });
}

}  // namespace yard::cli
