// sql_rooms.h: the RoomStore in SQL.
#pragma once

#include "server/storage/room_store.h"
#include "server/storage/sql.h"

namespace yard::storage::sql {

/// The database's clock, in the milliseconds since 1970 that `lease_ends` counts.
inline const std::string now_ms = "CAST(unixepoch('subsec') * 1000 AS bigint)";
/// A condition on a row of `rooms`.
inline const std::string is_leased = "(lease_ends > " + now_ms + ')';

/// From the columns id, level, save and fence.
[[nodiscard]] RoomSave save_in(const Row& row);

class Rooms : public virtual RoomStore {
public:
    explicit Rooms(Database& database) : database_(database) {}

    RoomOutcome add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) override;
    std::optional<RoomEntry> find_room(std::string_view name) override;
    std::vector<RoomEntry> rooms() override;
    bool remove_room(RoomId room) override;
    std::optional<RoomSave> load_room(std::string_view name) override;
    void save_rooms(std::span<const RoomSave> saves) override;
    void keep_unread_save(RoomId room) override;

private:
    Database& database_;
};

}  // namespace yard::storage::sql
