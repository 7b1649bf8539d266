// protocol.h: what a screen, its phones and the server say to each other. web/shared/pads/protocol.ts is its twin.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yard::pads {

inline constexpr int protocol_version = 1;
inline constexpr std::size_t max_phones = 4;

/// A phone is known to its screen by this many characters, which are the same each time that it comes.
inline constexpr std::size_t id_length = 8;
/// A phone's one message: a bit for each button that is down.
inline constexpr std::size_t buttons_bytes = 2;
/// A screen's one message is a phone's id, and then a note for it that the server does not read.
inline constexpr std::size_t max_note_bytes = 200;

/// The first byte of a message from the server.
enum class Report : std::uint8_t {
    Presence,   ///< To a screen, its phones' ids. To a phone, 1 if its screen is there, or else 0.
    Forwarded,  ///< To a screen, a phone's id and its buttons. To a phone, a note.
};

}  // namespace yard::pads
