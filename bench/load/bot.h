// bot.h: one simulated client on a socket of its own, honest or not. What it says is up to its game.
#pragma once

#include <chrono>
#include <string>

#include "support/websocket_frames.h"

namespace yard::bench {

using WallTime = std::chrono::system_clock::time_point;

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

/// What has come in on a socket, by the kernel's count.
struct Traffic {
    std::uint64_t bytes = 0;
    std::uint32_t packets = 0;  ///< Bare acknowledgements too.
};

class Bot {
public:
    /// Blocks until the server has accepted it. Nothing else blocks.
    explicit Bot(const JoinRequest& join_request);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot();

    /// Sends one turn's worth.
    void act(float seconds);
    /// Takes what has come.
    void read();
    void behave(Behaviour behaviour) { behaviour_ = behaviour; }
    /// Begins the closing handshake.
    void begin_close();

    [[nodiscard]] int descriptor() const { return socket_; }
    [[nodiscard]] bool is_dropped() const { return is_dropped_; }
    [[nodiscard]] Traffic traffic() const;

protected:
    void send(std::string_view bytes);

private:
    /// Whole frames, or none.
    [[nodiscard]] virtual std::string take_turn(float seconds) = 0;
    /// The time is when the kernel took it in, so the generator's own delays count only when they merge two reads.
    virtual void hear(std::string_view message, WallTime time) = 0;

    int socket_;
    Behaviour behaviour_ = Behaviour::Honest;
    bool is_dropped_ = false;
    std::string received_;
    std::string unsent_;
};

}  // namespace yard::bench
