// bot.h: one simulated client on a socket of its own, honest or not.
#pragma once

#include <chrono>
#include <vector>

#include "games/cursors/common/messages.h"
#include "support/websocket_frames.h"

namespace yard::bench {

/// One that freezes neither reads nor sends.
enum class Behaviour : std::uint8_t { Honest, StopsReading, Freezes, Floods, SendsGarbage };

enum class Protocol : std::uint8_t { Ours, Colyseus };

/// How to get into a room.
struct JoinRequest {
    std::uint16_t port = 0;
    std::string target;
    std::string headers;  ///< Whole lines.
    Protocol protocol = Protocol::Ours;
};

struct Arrival {
    std::uint32_t tick;  ///< Colyseus does not say.
    std::uint32_t bytes;
    bool shows_a_pull;  ///< Nor is this read from its patches.
    /// When the kernel took it in, so the generator's own delays count only when they merge two reads.
    std::chrono::system_clock::time_point time;
};

/// Where a bot's pointer is.
[[nodiscard]] Vec2 orbit(Vec2 centre, float seconds);

/// It circles the first body of its room while holding it, so the body never rests.
class Bot {
public:
    /// Blocks until the server has accepted it. Nothing else blocks.
    explicit Bot(const JoinRequest& join_request);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot();

    /// Sends one tick's worth.
    void act(float seconds);
    /// Takes what has come.
    void read();
    void behave(Behaviour behaviour) { behaviour_ = behaviour; }
    void send_message(const cursors::ClientMessage& message);
    /// Begins the closing handshake.
    void begin_close();

    [[nodiscard]] int descriptor() const { return socket_; }
    [[nodiscard]] bool is_dropped() const { return is_dropped_; }
    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }

private:
    void handle(const test::Frame& frame, std::chrono::system_clock::time_point time);
    [[nodiscard]] std::string framed(const cursors::ClientMessage& message) const;
    void send(std::string_view bytes);

    int socket_;
    Protocol protocol_;
    Behaviour behaviour_ = Behaviour::Honest;
    bool is_dropped_ = false;
    bool is_holding_ = false;
    Vec2 centre_;
    std::string received_;
    std::string unsent_;
    std::vector<Arrival> arrivals_;
};

}  // namespace yard::bench
