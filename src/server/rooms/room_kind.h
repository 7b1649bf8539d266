// room_kind.h: all that the server knows of a game that is played in rooms.
#pragma once

#include <functional>
#include <memory>

#include "engine/net/room_game.h"

namespace yard::rooms {

struct LoadedGame {
    std::unique_ptr<net::RoomGame> game;  ///< Null if only a later release can read the save.
    std::string fault;                    ///< Why it had to start again, if it did.
};

struct RoomKind {
    std::string_view name;
    int protocol_version = 0;
    /// Then whoever knows a room's name may enter it with no sign-in, so the name is kept out of the log.
    bool admits_guests = false;
    /// The bytes are empty for a new room. The outbox outlives the game.
    std::function<LoadedGame(const net::RoomSave& save, net::Outbox& outbox)> load;
    /// Whether a message was sent as a snapshot, so that a relay may skip it too.
    bool (*is_snapshot)(std::string_view bytes) = nullptr;

    /// For the log.
    [[nodiscard]] std::string label_of(std::string_view room) const {
        return admits_guests ? "of a " + std::string(name) : std::string(room);
    }
};

}  // namespace yard::rooms
