// protocol.h: messages as bytes, for both ends.
#pragma once

#include <string>
#include <string_view>

#include "games/cursors/common/messages.h"

namespace yard::cursors {

/// What one snapshot can list.
inline constexpr std::uint32_t max_players = Welcome::watcher;
inline constexpr std::uint32_t max_whistles = 256;
inline constexpr std::uint32_t max_tether_points = 33;

[[nodiscard]] std::string encode(ClientMessage message);
/// A snapshot's places are rounded to a quarter of a px.
[[nodiscard]] std::string encode(ServerMessage message);

/// Nothing unless the bytes are exactly one message. Its values, such as an id or a NaN, are for the room to judge.
[[nodiscard]] std::optional<ClientMessage> decode_client_message(std::string_view bytes);
[[nodiscard]] std::optional<ServerMessage> decode_server_message(std::string_view bytes);

}  // namespace yard::cursors
