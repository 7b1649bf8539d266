// relay_ticket.h: who wants which room. It travels to a room's owner only within their encrypted link.
#pragma once

#include <string>
#include <string_view>

#include "engine/net/room_game.h"

namespace yard::rooms {

/// For every kind of room. Hosts' proxies are set up to block this very path.
inline constexpr std::string_view relay_path = "/api/cursors/relay";

struct RelayTicket {
    std::string kind;
    std::string room;
    std::string version;       ///< Of the protocol, as the player gave it.
    std::string sign_in_hash;  ///< Names the player, and is of no use as a cookie. Empty for a guest.
    net::PlayerKey guest_key = 0;
    std::string guest_name;
};

[[nodiscard]] std::string write_ticket(const RelayTicket& ticket);
[[nodiscard]] RelayTicket read_ticket(std::string_view text);

}  // namespace yard::rooms
