// sql_rooms.h: the RoomStore in SQL.
#pragma once

#include "storage/room_store.h"
#include "storage/sql.h"

namespace yard::storage::sql {

class Rooms : public virtual RoomStore {
public:
    explicit Rooms(Database& database) : database_(database) {}

    RoomOutcome add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) override;
    std::optional<RoomEntry> find_room(std::string_view name) override;
    std::vector<RoomEntry> rooms() override;
    void remove_room(RoomId room) override;
    std::optional<RoomSave> load_room(std::string_view name) override;
    void save_rooms(std::span<const RoomSave> saves) override;

private:
    Database& database_;
};

}  // namespace yard::storage::sql
