// relay_ticket.h: how a node introduces a player to a room's owner, and how each proves to the other that it is a node.
// The proofs are hashes keyed with the owner's secret, which is in the store and never crosses between nodes.
#pragma once

#include <optional>

#include "server/form.h"
#include "server/message.h"

namespace yard::cursors {

inline constexpr std::string_view relay_path = "/api/cursors/relay";

struct RelayTicket {
    std::string room;
    std::string version;       ///< Of the protocol, as the player gave it.
    std::string sign_in_hash;  ///< Names the player, and is of no use as a cookie.
    std::string nonce;         ///< Fresh, so that an old countersign is of no use either.
};

/// The request's path and query.
[[nodiscard]] std::string sealed_target(const RelayTicket& ticket, std::string_view owners_key);
/// Nothing unless it was sealed with this key, and has not been altered.
[[nodiscard]] std::optional<RelayTicket> unseal(const server::Form& query, std::string_view owners_key);
/// What the owner answers with.
[[nodiscard]] server::Header countersign(const RelayTicket& ticket, std::string_view owners_key);

}  // namespace yard::cursors
