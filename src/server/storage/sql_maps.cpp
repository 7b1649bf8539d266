#include <ranges>

#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

std::optional<Listing> listing_of(Connection& sql, MapId map, std::uint32_t simulation_version) {
    const std::optional<Row> row = sql.row(
        "SELECT maps.name, author, display_name, published, tier, maps.fingerprint, count(entries.id), max(score), "
        "min(steps) FROM maps JOIN accounts ON accounts.id = author "
        "LEFT JOIN boards ON map = maps.id AND simulation_version = ? AND boards.fingerprint = maps.fingerprint "
        "LEFT JOIN entries ON board = boards.id WHERE maps.id = ? GROUP BY maps.id, accounts.id",
        simulation_version, map);
    if (!row) return std::nullopt;
    const auto figure = [&](int column) {
        return row->is_null(column) ? std::nullopt : std::optional(static_cast<std::uint32_t>(row->number(column)));
    };
    return Listing{.id = map,
                   .name = row->bytes(0),
                   .author = row->number(1),
                   .author_name = row->bytes(2),
                   .published = row->time(3),
                   .tier = static_cast<int>(row->number(4)),
                   .fingerprint = static_cast<std::uint64_t>(row->number(5)),
                   .players = row->number(6),
                   .best_score = figure(7),
                   .fewest_steps = figure(8)};
}

/// In order. The library's quota keeps the list short.
std::vector<MapId> matches_of(Connection& sql, const MapSearch& search) {
    return sql.numbers(
        "SELECT id FROM maps WHERE (length(?1) = 0 OR instr(name_key, ?1) > 0 OR instr(author_key, ?1) > 0) "
        "AND author = coalesce(?2, author) AND game = ?6 "
        "ORDER BY CASE WHEN ?3 = 1 THEN name_key END, "
        "CASE WHEN ?4 = 1 THEN (SELECT count(*) FROM boards JOIN entries ON board = boards.id "
        "WHERE map = maps.id AND simulation_version = ?5 AND boards.fingerprint = maps.fingerprint) END DESC, id DESC",
        Blob{search.key}, search.author, search.order == MapOrder::Name, search.order == MapOrder::MostPlayers,
        search.simulation_version, search.game);
}

std::optional<MapRefusal> refusal_of(Connection& sql, const NewMap& map, AccountId author, Quota quota) {
    using enum MapRefusal;
    if (!sql.exists("SELECT 1 FROM accounts WHERE id = ?", author)) return NoAuthor;
    if (sql.exists("SELECT 1 FROM maps WHERE game = ? AND fingerprint = ?", map.game, map.fingerprints.map))
        return AlreadyListed;
    if (sql.number("SELECT count(*) FROM maps WHERE game = ? AND author = ?", map.game, author) >= quota.per_maker)
        return TooManyByMaker;
    if (sql.number("SELECT count(*) FROM maps WHERE game = ?", map.game) >= quota.in_all) return TooManyInAll;
    return std::nullopt;
}

}  // namespace

std::expected<Listing, MapRefusal> SqlStore::add_map(const NewMap& map, const FirstRun& first, Quota quota) {
    const auto& [subject_name, simulation_version, run, par, is_solvers] = first;
    return database_->write([&](Connection& sql) -> std::expected<Listing, MapRefusal> {
        if (const auto refusal = refusal_of(sql, map, run.account, quota)) return std::unexpected(*refusal);
        const MapId id = sql.number(
            "INSERT INTO maps (game, author, name, name_key, author_key, tier, published, fingerprint, catalogue, "
            "preview, file) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            map.game, run.account, map.name, Blob{map.name_key}, Blob{map.author_key}, map.tier, run.entered,
            map.fingerprints.map, map.fingerprints.catalogue, map.preview, map.file);
        const BoardId board = find_or_add_board(sql, {subject_name, id}, {simulation_version, map.fingerprints.map});
        if (par) write_par(sql, board, *par);
        const EntryId entry = enter_run(sql, board, run).entry.id;
        if (is_solvers) unrank_entry(sql, entry, Unranked::Solvers);
        return listing_of(sql, id, simulation_version).value_or(Listing{});
    });
}

std::optional<Listing> SqlStore::find_map(std::string_view game, MapId map, std::uint32_t simulation_version) {
    return database_->read([&](Connection& sql) {
        const bool is_listed = sql.exists("SELECT 1 FROM maps WHERE game = ? AND id = ?", game, map);
        return is_listed ? listing_of(sql, map, simulation_version) : std::nullopt;
    });
}

Listings SqlStore::search_maps(const MapSearch& search) {
    return database_->read([&](Connection& sql) {
        const std::vector<MapId> matches = matches_of(sql, search);
        Listings found{.total = std::ssize(matches)};
        for (const MapId map : matches | std::views::drop(search.slice.skip) | std::views::take(search.slice.count)) {
            if (auto listing = listing_of(sql, map, search.simulation_version))
                found.maps.push_back(std::move(*listing));
        }
        return found;
    });
}

std::optional<std::string> SqlStore::map_file(MapId map) {
    return database_->read([&](Connection& sql) { return sql.bytes("SELECT file FROM maps WHERE id = ?", map); });
}

std::optional<std::string> SqlStore::map_preview(MapId map) {
    return database_->read([&](Connection& sql) { return sql.bytes("SELECT preview FROM maps WHERE id = ?", map); });
}

bool SqlStore::remove_map(MapId map) {
    return database_->write([&](Connection& sql) { return sql.run("DELETE FROM maps WHERE id = ?", map); });
}

std::vector<MapId> SqlStore::maps_with_other_catalogue(std::string_view game, std::uint64_t catalogue) {
    return database_->read([&](Connection& sql) {
        return sql.numbers("SELECT id FROM maps WHERE game = ? AND catalogue != ? ORDER BY id", game, catalogue);
    });
}

void SqlStore::set_fingerprints(MapId map, Fingerprints fingerprints) {
    database_->write([&](Connection& sql) {
        sql.run("UPDATE maps SET fingerprint = ?, catalogue = ? WHERE id = ?", fingerprints.map, fingerprints.catalogue,
                map);
    });
}

std::size_t SqlStore::renew_keys(const std::function<std::string(std::string_view)>& key_of) {
    std::vector<Row> stale = database_->read([&](Connection& sql) {
        return sql.rows(
            "SELECT maps.id, maps.name, display_name, name_key, author_key FROM maps "
            "JOIN accounts ON accounts.id = author");
    });
    std::erase_if(stale, [&](const Row& map) {
        return key_of(map.bytes(1)) == map.bytes(3) && key_of(map.bytes(2)) == map.bytes(4);
    });
    if (stale.empty()) return 0;
    database_->write([&](Connection& sql) {
        for (const Row& map : stale) {
            sql.run("UPDATE maps SET name_key = ?, author_key = ? WHERE id = ?", Blob{key_of(map.bytes(1))},
                    Blob{key_of(map.bytes(2))}, map.number(0));
        }
    });
    return stale.size();
}

}  // namespace yard::storage::sql
