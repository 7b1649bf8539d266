// link.h: what the two ends of an encrypted WebSocket between servers agree on. uplink.h is the caller's end.
//
// The first request gets 401 and a challenge, and the second carries the answer. From then on every message is sealed.
// So is the close code, which goes in the close frame's reason, and so is the reply to a ping: an empty message.
#pragma once

#include <expected>

#include "server/cipher/channel.h"
#include "server/http/message.h"

namespace yard::server {

inline constexpr std::string_view challenge_header = "Tinkeryard-Challenge";
inline constexpr std::string_view answer_header = "Tinkeryard-Answer";

/// The caller's note and the channel for its socket, or else the response that challenges or refuses it.
[[nodiscard]] std::expected<cipher::Accepted, Response> accept_link(const Request& request, cipher::Acceptor& acceptor);

}  // namespace yard::server
