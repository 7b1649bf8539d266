#include "storage/sqlite_rooms.h"

namespace yard::storage::sqlite {
namespace {

RoomEntry room_in(const Rows& row) {
    return {.id = row.number(0),
            .name = row.bytes(1),
            .maker = row.is_null(2) ? std::nullopt : std::optional(row.number(2)),
            .level = static_cast<std::uint32_t>(row.number(3))};
}

}  // namespace

RoomOutcome Rooms::add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    if (database->exists("SELECT 1 FROM rooms WHERE name = ?", name)) return RoomOutcome::NameTaken;
    if (maker && database->number("SELECT count(*) FROM rooms WHERE maker = ?", maker) >= quota.per_maker) {
        return RoomOutcome::TooManyByMaker;
    }
    if (maker && database->number("SELECT count(*) FROM rooms") >= quota.in_all) return RoomOutcome::TooManyInAll;
    database->run("INSERT INTO rooms (name, maker) VALUES (?, ?)", name, maker);
    transaction.commit();
    return RoomOutcome::Added;
}

std::optional<RoomEntry> Rooms::find_room(std::string_view name) {
    const auto database = reader_.lease();
    Rows rows = database->query("SELECT id, name, maker, level FROM rooms WHERE name = ?", name);
    return rows.next() ? std::optional(room_in(rows)) : std::nullopt;
}

std::vector<RoomEntry> Rooms::rooms() {
    const auto database = reader_.lease();
    std::vector<RoomEntry> all;
    for (Rows rows = database->query("SELECT id, name, maker, level FROM rooms ORDER BY id"); rows.next();) {
        all.push_back(room_in(rows));
    }
    return all;
}

void Rooms::remove_room(RoomId room) { writer_.lease()->run("DELETE FROM rooms WHERE id = ?", room); }

std::optional<RoomSave> Rooms::load_room(std::string_view name) {
    const auto database = reader_.lease();
    Rows rows = database->query("SELECT id, level, save FROM rooms WHERE name = ?", name);
    if (!rows.next()) return std::nullopt;
    return RoomSave{
        .room = rows.number(0), .level = static_cast<std::uint32_t>(rows.number(1)), .bytes = rows.bytes(2)};
}

void Rooms::save_rooms(std::span<const RoomSave> saves) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    for (const auto& [room, level, bytes] : saves) {
        database->run("UPDATE rooms SET level = ?, save = ? WHERE id = ?", level, Blob{bytes}, room);
    }
    transaction.commit();
}

}  // namespace yard::storage::sqlite
