// room_socket.h: a player's socket at the node that runs their room, or that rejects them.
#pragma once

#include <expected>

#include "server/rooms/live_room.h"
#include "server/rooms/player_socket.h"

namespace yard::rooms {

class RoomSocket final : public PlayerSocket {
public:
    /// A browser shows its page a close code and never an HTTP status, so a socket that cannot join is still accepted,
    /// and then closed with the reason.
    using Destination = std::expected<std::shared_ptr<LiveRoom>, std::uint16_t>;

    /// The loop is the room's, if there is one.
    RoomSocket(net::Player player, Destination room, server::EventLoop& loop, RoomMetrics& metrics);

    void on_message(std::string_view bytes) override;

private:
    void on_admitted() override;
    void on_closing() override;

    net::Player player_;
    Destination room_;
};

}  // namespace yard::rooms
