// websocket_frames.h: a client's side of the WebSocket wire format, written apart from the server's so that each checks
// the other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace yard::test {

enum class Opcode : std::uint8_t { Continuation = 0, Text = 1, Binary = 2, Close = 8, Ping = 9, Pong = 10 };

struct Frame {
    Opcode opcode = Opcode::Binary;
    std::string payload;  ///< Under 64 KiB, if it is to be sent.
    bool is_final = true;
};

/// Whole lines, which turn a GET into a handshake.
inline constexpr const char* upgrade_headers =
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

inline constexpr std::size_t two_byte_length = 126;
inline constexpr std::size_t eight_byte_length = 127;

/// Masked, as a client's must be, but with zeros.
inline std::string bytes_of(const Frame& frame) {
    const std::size_t size = frame.payload.size();
    std::string bytes{static_cast<char>((frame.is_final ? 0x80U : 0U) | static_cast<unsigned>(frame.opcode)),
                      static_cast<char>(0x80U | std::min(size, two_byte_length))};
    if (size >= two_byte_length) bytes += {static_cast<char>(size >> 8U), static_cast<char>(size)};
    return bytes.append(4, '\0').append(frame.payload);
}

inline unsigned big_endian_16(std::string_view bytes) {
    return static_cast<unsigned char>(bytes[0]) * 256U + static_cast<unsigned char>(bytes[1]);
}

/// Removes a server's frame from the front, if a whole one is there.
inline std::optional<Frame> take_frame(std::string& received) {
    if (received.size() < 2) return std::nullopt;
    std::size_t size = static_cast<unsigned char>(received[1]);
    const std::size_t start = 2 + (size == two_byte_length ? 2 : 0) + (size == eight_byte_length ? 8 : 0);
    if (received.size() < start) return std::nullopt;
    if (start > 2) size = 0;
    for (std::size_t at = 2; at < start; ++at) size = size * 256 + static_cast<unsigned char>(received[at]);
    if (received.size() < start + size) return std::nullopt;
    Frame frame{.opcode = static_cast<Opcode>(received[0] & 0x0f), .payload = received.substr(start, size)};
    received.erase(0, start + size);
    return frame;
}

}  // namespace yard::test
