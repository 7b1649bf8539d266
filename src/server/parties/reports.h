// reports.h: the party's own messages to its pages, ready to send.
#pragma once

#include <span>

#include "server/parties/party_save.h"

namespace yard::parties {

[[nodiscard]] std::string welcome_report(MemberId you, std::span<const Game> games);
/// The round is null in the lobby.
[[nodiscard]] std::string state_report(const PartySave& party, const Round* round);
[[nodiscard]] std::string clock_report(std::uint32_t seconds_left);
[[nodiscard]] std::string emote_report(MemberId member, std::size_t index);
/// Why the leader's last command came to nothing.
[[nodiscard]] std::string refusal_report(std::string_view reason);

}  // namespace yard::parties
