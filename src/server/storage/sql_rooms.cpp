#include <algorithm>

#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

const std::string named_rooms = " FROM rooms WHERE id NOT IN (SELECT room FROM parties)";

RoomEntry room_in(const Row& row) {
    return {.id = row.number(0),
            .name = row.bytes(1),
            .maker = row.is_null(2) ? std::nullopt : std::optional(row.number(2)),
            .level = static_cast<std::uint32_t>(row.number(3))};
}

}  // namespace

RoomSave save_in(const Row& row) {
    return {.room = row.number(0),
            .level = static_cast<std::uint32_t>(row.number(1)),
            .bytes = row.bytes(2),
            .fence = row.number(3)};
}

RoomOutcome SqlStore::add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) {
    return database_->write([&](Connection& sql) {
        using enum RoomOutcome;
        if (sql.exists("SELECT 1 FROM rooms WHERE name = ?", name)) return NameTaken;
        if (maker && sql.number("SELECT count(*) FROM rooms WHERE maker = ?", maker) >= quota.per_maker)
            return TooManyByMaker;
        if (maker && sql.number("SELECT count(*)" + named_rooms) >= quota.in_all) return TooManyInAll;
        sql.run("INSERT INTO rooms (name, maker) VALUES (?, ?)", name, maker);
        return Added;
    });
}

std::optional<RoomEntry> SqlStore::find_room(std::string_view name) {
    return database_->read([&](Connection& sql) {
        return sql.row("SELECT id, name, maker, level" + named_rooms + " AND name = ?", name).transform(room_in);
    });
}

std::vector<RoomEntry> SqlStore::rooms() {
    const std::vector<Row> rows = database_->read(
        [](Connection& sql) { return sql.rows("SELECT id, name, maker, level" + named_rooms + " ORDER BY id"); });
    std::vector<RoomEntry> all;
    std::ranges::transform(rows, std::back_inserter(all), room_in);
    return all;
}

bool SqlStore::remove_room(RoomId room) {
    return database_->update(
        [&](Connection& sql) { return sql.run("DELETE FROM rooms WHERE id = ? AND NOT " + is_leased, room); });
}

std::optional<RoomSave> SqlStore::load_room(std::string_view name) {
    return database_->read([&](Connection& sql) {
        return sql.row("SELECT id, level, save, fence FROM rooms WHERE name = ?", name).transform(save_in);
    });
}

void SqlStore::save_rooms(std::span<const RoomSave> saves) {
    const std::scoped_lock lock(many_rooms_);
    database_->update([&](Connection& sql) {
        for (const auto& [room, level, bytes, fence] : saves)
            sql.run("UPDATE rooms SET level = ?, save = ? WHERE id = ? AND fence = ?", level, Blob{bytes}, room, fence);
    });
}

void SqlStore::keep_unread_save(RoomId room) {
    const std::string keep = "INSERT INTO unread_saves SELECT id, " + now_ms +
                             " / 1000, save FROM rooms WHERE id = ?1 "
                             "AND save NOT IN (SELECT save FROM unread_saves WHERE room = ?1)";
    database_->write([&](Connection& sql) { sql.run(keep, room); });
}

}  // namespace yard::storage::sql
