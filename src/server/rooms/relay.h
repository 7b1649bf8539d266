// relay.h: a player's socket at a node that does not run their room: messages are passed to and from the one that does.
#pragma once

#include <stop_token>

#include "server/http/uplink.h"
#include "server/rooms/player_socket.h"
#include "server/rooms/relay_ticket.h"
#include "server/rooms/room_kind.h"
#include "server/storage/lease_store.h"

namespace yard::rooms {

/// It never looks for another owner: when this one fails, the player is sent to reconnect.
class Relay final : public PlayerSocket {
public:
    /// The socket closes when `stopping` says that the node does.
    Relay(const RoomKind& kind, RelayTicket ticket, storage::LeaseHolder owner, std::stop_token stopping,
          server::EventLoop& loop, RoomMetrics& metrics);

    void on_message(std::string_view bytes) override;

private:
    void on_admitted() override;
    void on_closing() override;
    void pass_to_player(std::string_view bytes);
    void end(const Result<std::uint16_t>& ending);

    const RoomKind& kind_;
    RelayTicket ticket_;
    storage::LeaseHolder owner_;
    std::stop_token stopping_;
    std::optional<std::stop_callback<std::function<void()>>> on_stop_;
    std::shared_ptr<server::Uplink> uplink_;
};

}  // namespace yard::rooms
