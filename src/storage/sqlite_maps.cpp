#include "storage/sqlite_maps.h"

#include <ranges>

#include "storage/sqlite_boards.h"

namespace yard::storage::sqlite {
namespace {

std::optional<Listing> listing_of(Connection& database, MapId map, std::uint32_t simulation_version) {
    Rows row = database.query(
        "SELECT maps.name, author, display_name, published, tier, maps.fingerprint, count(entries.id), max(score) "
        "FROM maps JOIN accounts ON accounts.id = author "
        "LEFT JOIN boards ON map = maps.id AND simulation_version = ? AND boards.fingerprint = maps.fingerprint "
        "LEFT JOIN entries ON board = boards.id WHERE maps.id = ? GROUP BY maps.id",
        simulation_version, map);
    if (!row.next()) return std::nullopt;
    return Listing{
        .id = map,
        .name = row.bytes(0),
        .author = row.number(1),
        .author_name = row.bytes(2),
        .published = row.time(3),
        .tier = static_cast<int>(row.number(4)),
        .fingerprint = static_cast<std::uint64_t>(row.number(5)),
        .players = row.number(6),
        .best_score = row.is_null(7) ? std::nullopt : std::optional(static_cast<std::uint32_t>(row.number(7)))};
}

/// In order. The library's quota keeps the list short.
std::vector<MapId> matches_of(Connection& database, const MapSearch& search) {
    Rows rows = database.query(
        "SELECT id FROM maps WHERE (length(?1) = 0 OR instr(name_key, ?1) OR instr(author_key, ?1)) "
        "AND (?2 IS NULL OR author = ?2) "
        "ORDER BY CASE WHEN ?3 THEN name_key END, "
        "CASE WHEN ?4 THEN (SELECT count(*) FROM boards JOIN entries ON board = boards.id "
        "WHERE map = maps.id AND simulation_version = ?5 AND boards.fingerprint = maps.fingerprint) END DESC, id DESC",
        Blob{search.key}, search.author, search.order == MapOrder::Name, search.order == MapOrder::MostPlayers,
        search.simulation_version);
    return rows.numbers();
}

std::optional<MapRefusal> refusal_of(Connection& database, const NewMap& map, AccountId author, Quota quota) {
    using enum MapRefusal;
    if (!database.exists("SELECT 1 FROM accounts WHERE id = ?", author)) return NoAuthor;
    if (database.exists("SELECT 1 FROM maps WHERE fingerprint = ?", map.survey.fingerprint)) return AlreadyListed;
    if (database.number("SELECT count(*) FROM maps WHERE author = ?", author) >= quota.per_maker) return TooManyByMaker;
    if (database.number("SELECT count(*) FROM maps") >= quota.in_all) return TooManyInAll;
    return std::nullopt;
}

}  // namespace

std::expected<Listing, MapRefusal> Maps::add_map(const NewMap& map, const FirstRun& first, Quota quota) {
    const auto& [subject_name, simulation_version, run] = first;
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    if (const auto refusal = refusal_of(database.connection, map, run.account, quota)) return std::unexpected(*refusal);
    const MapId id = database->number(
        "INSERT INTO maps (author, name, name_key, author_key, tier, published, fingerprint, catalogue, preview, file) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        run.account, map.name, Blob{map.name_key}, Blob{map.author_key}, map.tier, run.entered, map.survey.fingerprint,
        map.survey.catalogue, map.preview, map.file);
    enter_run(database.connection, {subject_name, id}, {simulation_version, map.survey.fingerprint}, run);
    Listing listing = listing_of(database.connection, id, simulation_version).value_or(Listing{});
    transaction.commit();
    return listing;
}

std::optional<Listing> Maps::find_map(MapId map, std::uint32_t simulation_version) {
    return listing_of(reader_.lease().connection, map, simulation_version);
}

Listings Maps::search_maps(const MapSearch& search) {
    const auto database = reader_.lease();
    const Transaction transaction(database.connection, Access::Read);
    const std::vector<MapId> matches = matches_of(database.connection, search);
    Listings found{.total = std::ssize(matches)};
    for (const MapId map : matches | std::views::drop(search.slice.skip) | std::views::take(search.slice.count)) {
        if (auto listing = listing_of(database.connection, map, search.simulation_version))
            found.maps.push_back(std::move(*listing));
    }
    return found;
}

std::optional<std::string> Maps::map_file(MapId map) {
    return reader_.lease()->bytes("SELECT file FROM maps WHERE id = ?", map);
}

std::optional<std::string> Maps::map_preview(MapId map) {
    return reader_.lease()->bytes("SELECT preview FROM maps WHERE id = ?", map);
}

bool Maps::remove_map(MapId map) { return writer_.lease()->run("DELETE FROM maps WHERE id = ?", map); }

std::vector<MapId> Maps::maps_not_surveyed_with(std::uint64_t catalogue) {
    return reader_.lease()->query("SELECT id FROM maps WHERE catalogue != ? ORDER BY id", catalogue).numbers();
}

void Maps::set_survey(MapId map, Survey survey) {
    writer_.lease()->run("UPDATE maps SET fingerprint = ?, catalogue = ? WHERE id = ?", survey.fingerprint,
                         survey.catalogue, map);
}

}  // namespace yard::storage::sqlite
