// A lease is a few columns of its room's row, so that one comparison fences a save.
#include <random>

#include <nlohmann/json.hpp>

#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

/// Ends an UPDATE of `rooms`, whose first parameter is from json_of().
const std::string of_held_leases =
    " FROM (SELECT json_extract(value, '$[0]') AS held_room, json_extract(value, '$[1]') AS held_fence, "
    "json_extract(value, '$[2]') AS held_players FROM json_each(?1)) AS held WHERE id = held_room AND fence = "
    "held_fence";

std::string json_of(std::span<const HeldLease> leases) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [room, fence, players] : leases) list.push_back({room, fence, players});
    return list.dump();
}

}  // namespace

LeaseOutcome SqlStore::take_lease(std::string_view room, const LeaseHolder& taker, std::chrono::milliseconds term) {
    // Not by one, or a database that had lost its last commits would give a second node the same fence.
    const Fence step = 1 + (std::random_device()() >> 8U);
    const std::string take =
        "UPDATE rooms SET fence = fence + ?5, players = 0, holder_address = ?1, holder_key = ?2, "
        "lease_ends = " +
        now_ms + " + ?3 WHERE name = ?4 AND (holder_key = ?2 OR NOT " + is_leased +
        ") RETURNING id, level, save, fence";
    return database_->update([&](Connection& sql) -> LeaseOutcome {
        if (const auto taken = sql.row(take, taker.address, taker.key, term.count(), room, step))
            return save_in(*taken);
        const auto holder = sql.row("SELECT holder_address, holder_key FROM rooms WHERE name = ?", room);
        if (!holder) return NoSuchRoom{};
        return LeaseHolder{.address = holder->bytes(0), .key = holder->bytes(1)};
    });
}

std::vector<RoomId> SqlStore::renew_leases(std::span<const HeldLease> leases, std::chrono::milliseconds term) {
    const std::string renew = "UPDATE rooms SET players = held_players, lease_ends = " + now_ms + " + ?2" +
                              of_held_leases + " AND lease_ends > 0 RETURNING id";
    const std::string list = json_of(leases);
    const std::scoped_lock lock(many_rooms_);
    return database_->update([&](Connection& sql) { return sql.numbers(renew, list, term.count()); });
}

void SqlStore::release_leases(std::span<const HeldLease> leases) {
    const std::string list = json_of(leases);
    const std::scoped_lock lock(many_rooms_);
    database_->update([&](Connection& sql) { sql.run("UPDATE rooms SET lease_ends = 0" + of_held_leases, list); });
}

std::map<RoomId, int> SqlStore::leased_rooms() {
    const std::vector<Row> rows =
        database_->read([](Connection& sql) { return sql.rows("SELECT id, players FROM rooms WHERE " + is_leased); });
    std::map<RoomId, int> players;
    for (const Row& row : rows) players[row.number(0)] = static_cast<int>(row.number(1));
    return players;
}

}  // namespace yard::storage::sql
