#include <nlohmann/json.hpp>

#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

std::optional<PartyEntry> party_where(Database& database, const std::string& column, std::string_view value) {
    const std::string query = "SELECT code, name, owner FROM parties JOIN rooms ON id = room WHERE " + column + " = ?";
    return database.read([&](Connection& sql) { return sql.row(query, value); }).transform([](const Row& row) {
        return PartyEntry{row.bytes(0), row.bytes(1), row.bytes(2)};
    });
}

}  // namespace

PartyOutcome SqlStore::add_party(const PartyEntry& party, Quota quota, Time now) {
    return database_->write([&](Connection& sql) {
        using enum PartyOutcome;
        if (sql.number("SELECT count(*) FROM parties WHERE owner = ?", party.owner) >= quota.per_maker)
            return TooManyByOwner;
        if (sql.number("SELECT count(*) FROM parties") >= quota.in_all) return TooManyInAll;
        if (sql.exists("SELECT 1 FROM parties WHERE code = ?", party.code)) return CodeTaken;
        const RoomId room = sql.number("INSERT INTO rooms (name) VALUES (?) RETURNING id", party.room);
        sql.run("INSERT INTO parties VALUES (?, ?, ?, ?)", room, party.code, party.owner, now);
        return Added;
    });
}

std::optional<PartyEntry> SqlStore::party_with_code(std::string_view code) {
    return party_where(*database_, "code", code);
}

std::optional<PartyEntry> SqlStore::party_in_room(std::string_view room) {
    return party_where(*database_, "name", room);
}

std::optional<PartyEntry> SqlStore::party_of(std::string_view owner) { return party_where(*database_, "owner", owner); }

void SqlStore::remove_party(std::string_view room) {
    database_->update([&](Connection& sql) {
        sql.run("DELETE FROM rooms WHERE name = ? AND id IN (SELECT room FROM parties)", room);
    });
}

void SqlStore::keep_parties(std::span<const RoomId> rooms, std::string_view owner, Time now) {
    const std::string list = nlohmann::json(rooms).dump();
    database_->update([&](Connection& sql) {
        sql.run(
            "UPDATE parties SET used = ? WHERE owner = ? OR room IN (SELECT json_extract(value, '$') FROM "
            "json_each(?))",
            now, owner, list);
    });
}

void SqlStore::remove_parties_unused_since(Time time) {
    database_->update([&](Connection& sql) {
        sql.run("DELETE FROM rooms WHERE id IN (SELECT room FROM parties WHERE used < ?) AND NOT " + is_leased, time);
    });
}

}  // namespace yard::storage::sql
