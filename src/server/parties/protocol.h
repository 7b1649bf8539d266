// protocol.h: what a party and its pages say to each other. docs/party-protocol.md lists it all.
#pragma once

#include <array>
#include <variant>

#include "server/parties/match.h"

namespace yard::parties {

/// Raise it with any change to what a party's or a match's message holds or means.
inline constexpr int protocol_version = 2;

/// Of a level that the leader brings.
inline constexpr std::size_t max_level_bytes = 400'000;
inline constexpr std::array emotes{"👏", "😂", "😮", "😭", "❤️", "🔥"};

/// The first byte of every message. The party's own are JSON, so that the page that joins one needs no module.
enum class Channel : std::uint8_t { Party, Match, Snapshot, Level };

[[nodiscard]] inline std::string framed(Channel channel, std::string_view bytes) {
    return std::string(1, static_cast<char>(channel)).append(bytes);
}

namespace command {

/// Asks for the source of the round's level.
struct FetchLevel {};
/// The page has loaded this round.
struct Ready {
    std::uint32_t round;
};
struct Emote {
    std::size_t index;
};
struct Leave {};

// The rest are the leader's.

struct Start {
    std::string game;
    std::string level;
    std::string option;
};
/// On the level whose bytes have just been sent.
struct StartOwn {
    std::string game;
    std::string title;
    std::string option;
};
struct EndRound {};
/// Ends the round, and starts the same again.
struct Rematch {};
struct Lock {
    bool is_locked;
};
struct Remove {
    MemberId member;
};
struct HandOver {
    MemberId member;
};
struct ClearScores {};

}  // namespace command

using MemberCommand = std::variant<command::FetchLevel, command::Ready, command::Emote, command::Leave>;
using LeaderCommand = std::variant<command::Start, command::StartOwn, command::EndRound, command::Rematch,
                                   command::Lock, command::Remove, command::HandOver, command::ClearScores>;
using Command = std::variant<MemberCommand, LeaderCommand>;

/// Nothing unless the text is one.
[[nodiscard]] std::optional<Command> read_command(std::string_view text);

}  // namespace yard::parties
