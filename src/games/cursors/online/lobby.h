// lobby.h: the named rooms: listing them, and who may make and delete one.
#pragma once

#include "server/http/refusal.h"
#include "server/rooms/rooms.h"

namespace yard::cursors {

struct RoomListing {
    std::string name;
    int players = 0;
    std::uint32_t level = 1;
    std::string level_title;
    bool can_delete = false;
};

/// No room of another kind has such a name.
[[nodiscard]] bool is_room_name(std::string_view name);

/// Calls use the store.
class Lobby {
public:
    /// Makes the room "main" if there is none.
    Lobby(storage::RoomStore& store, rooms::Rooms& rooms, const server::RoomLimits& limits);

    [[nodiscard]] std::vector<RoomListing> list(storage::AccountId viewer) const;
    [[nodiscard]] bool exists(std::string_view name) const { return store_.find_room(name).has_value(); }
    [[nodiscard]] std::expected<void, server::Refusal> create(std::string_view name, storage::AccountId maker) const;
    [[nodiscard]] std::expected<void, server::Refusal> remove(std::string_view name, storage::AccountId asker) const;

private:
    storage::RoomStore& store_;
    rooms::Rooms& rooms_;
    server::RoomLimits limits_;
};

}  // namespace yard::cursors
