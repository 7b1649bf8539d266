// relay_ticket.h: identifies a relayed player to a room's owner. It travels only within their encrypted link.
#pragma once

#include <string>
#include <string_view>

namespace yard::cursors {

inline constexpr std::string_view relay_path = "/api/cursors/relay";

struct RelayTicket {
    std::string room;
    std::string version;       ///< Of the protocol, as the player gave it.
    std::string sign_in_hash;  ///< Names the player, and is of no use as a cookie.
};

[[nodiscard]] std::string write_ticket(const RelayTicket& ticket);
[[nodiscard]] RelayTicket read_ticket(std::string_view text);

}  // namespace yard::cursors
