// room_game.h: what a room runs. It takes players' bytes and ticks, and gives bytes: it has no socket, clock or disk.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/colour.h"

namespace yard::net {

inline constexpr int ticks_per_second = 30;

/// Why a server closed a socket, as its WebSocket close code. web/shell/connection.ts lists them in the same order.
enum class CloseReason : std::uint16_t {
    Reload = 4000,  ///< The client speaks another version.
    TakenOver,      ///< The player joined this room again, from elsewhere.
    SignedOut,
    NoSuchRoom,
    RoomFull,
    Misbehaved,  ///< It sent too much, or what is no message.
    NewerSave,   ///< A later release saved the room, and this one leaves it as it is.
    Removed,
    Locked,
    Idle,
};

/// The same each time that a player comes to a room.
using PlayerKey = std::uint64_t;

struct Player {
    PlayerKey key = 0;
    std::string name;
    Colour colour = 0xffffff;
};

/// Reaches those who have joined. No call blocks or calls the game back.
class Outbox {
public:
    virtual ~Outbox() = default;

    /// These two arrive in order, or else the player is disconnected.
    virtual void send(PlayerKey player, std::string bytes) = 0;
    virtual void send_to_all(std::string bytes) = 0;
    /// A slow player may skip one of these for the next.
    virtual void send_snapshot(std::string bytes) = 0;
    virtual void send_snapshot_to(PlayerKey player, std::string bytes) = 0;
    /// Disconnects a player, for whom leave() is then not called.
    virtual void dismiss(PlayerKey player, CloseReason reason) = 0;
    /// Saves at the end of this tick, and not only when the next save is due.
    virtual void save_soon() = 0;
    /// Whether the server cannot write its saves just now.
    [[nodiscard]] virtual bool is_unsaved() const = 0;
};

struct RoomSave {
    std::uint32_t level = 1;  ///< For lobbies, which do not read the bytes.
    std::string bytes;
};

/// Used from one thread. Its Outbox is given when it is made.
class RoomGame {
public:
    virtual ~RoomGame() = default;

    /// A player who comes again from elsewhere joins twice without leaving.
    virtual void join(const Player& player) = 0;
    virtual void leave(PlayerKey player) = 0;
    /// Returns false for what is no message.
    [[nodiscard]] virtual bool receive(PlayerKey player, std::string_view bytes) = 0;
    /// Only while someone is there. It must send to everyone at least once a second, or they take it for dead.
    virtual void tick() = 0;
    /// The same bytes for as long as nothing that is kept has changed.
    [[nodiscard]] virtual RoomSave save() const = 0;
};

}  // namespace yard::net
