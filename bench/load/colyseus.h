// colyseus.h: as much of Colyseus's wire format as a bot needs to play in peers/colyseus.ts.
#pragma once

#include "bot.h"
#include "games/cursors/common/messages.h"

namespace yard::bench::colyseus {

/// A message starts with its code. A client acknowledges the first.
inline constexpr char join_room = 10;
inline constexpr char room_data = 13;
inline constexpr char state_patch = 15;

/// Asks the matchmaker for a seat.
[[nodiscard]] JoinRequest reserve_seat(std::uint16_t port, const std::string& room);
/// Of a move or a grab.
[[nodiscard]] std::string bytes_of(const cursors::ClientMessage& message);

}  // namespace yard::bench::colyseus
