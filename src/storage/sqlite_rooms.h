// sqlite_rooms.h: the RoomStore in SQLite.
#pragma once

#include "storage/room_store.h"
#include "storage/sqlite_database.h"

namespace yard::storage::sqlite {

class Rooms : public virtual RoomStore {
public:
    explicit Rooms(Database& database) : writer_(database.writer), reader_(database.reader) {}

    RoomOutcome add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) override;
    std::optional<RoomEntry> find_room(std::string_view name) override;
    std::vector<RoomEntry> rooms() override;
    void remove_room(RoomId room) override;
    std::optional<RoomSave> load_room(std::string_view name) override;
    void save_rooms(std::span<const RoomSave> saves) override;

private:
    SharedConnection& writer_;
    SharedConnection& reader_;
};

}  // namespace yard::storage::sqlite
