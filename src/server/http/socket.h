// socket.h: a WebSocket of binary messages, as the code that uses one sees it. Knows nothing of what they mean.
#pragma once

#include <cstdint>
#include <string_view>

#include "server/http/event_loop.h"
#include "server/http/message.h"

namespace yard::cipher {
class Channel;
}

namespace yard::server {

inline constexpr std::size_t max_message_bytes = std::size_t{8} * 1024;

/// Close codes of the standard. An application's own begin at 4000.
inline constexpr std::uint16_t going_away = 1001;
inline constexpr std::uint16_t internal_error = 1011;
inline constexpr std::uint16_t try_again_later = 1013;

/// Why the server gave up on a client.
enum class Drop : std::uint8_t { FellBehind, Silent, Abusive };

/// No call blocks or calls the handler back but for on_drop(), and once it is closing they do nothing.
class Socket {
public:
    virtual ~Socket() = default;

    /// Arrives, and in order, or else the socket closes.
    virtual void send(Body message) = 0;
    /// Takes the place of the last message sent this way, if that one is still waiting.
    virtual void send_latest(Body message) = 0;
    /// What is still waiting is not sent.
    virtual void close(std::uint16_t code) = 0;
};

class SocketHandler {
public:
    virtual ~SocketHandler() = default;

    /// Where the socket lives, and the calls below are made.
    [[nodiscard]] virtual EventLoop& loop() const = 0;
    /// The close code for a client that floods, or sends text or too large a message.
    [[nodiscard]] virtual std::uint16_t abuse_code() const = 0;
    /// For a socket from another server, what encrypts it: see link.h. It must last as long as the handler.
    [[nodiscard]] virtual cipher::Channel* channel() { return nullptr; }

    /// Never called if the handshake fails. The socket may be used until on_close().
    virtual void on_open(Socket& socket) = 0;
    virtual void on_message(std::string_view bytes) = 0;
    /// Comes before the on_close() that it explains, perhaps from within a send. It must not use the socket.
    virtual void on_drop(Drop reason) = 0;
    /// Follows on_open() once, as soon as either end begins to close.
    virtual void on_close() = 0;
};

}  // namespace yard::server
