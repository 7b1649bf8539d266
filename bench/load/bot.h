// bot.h: one simulated client on a socket of its own, honest or not.
#pragma once

#include <chrono>
#include <vector>

#include "games/cursors/common/messages.h"
#include "support/frames.h"

namespace yard::bench {

enum class Conduct : std::uint8_t { Honest, StopsReading, Floods, SendsGarbage };

struct Arrival {
    std::uint32_t tick;
    std::uint32_t bytes;
    /// When the kernel took it in, so the generator's own delays count only when they merge two reads.
    std::chrono::system_clock::time_point time;
};

/// It circles the first body of its room while holding it, so the body never rests.
class Bot {
public:
    /// Blocks until the server has accepted it. Nothing else blocks.
    Bot(std::uint16_t port, const std::string& room, const std::string& sign_in_token, Conduct conduct);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot();

    /// Sends one tick's worth.
    void act(float seconds);
    /// Takes what has come.
    void read();

    [[nodiscard]] int descriptor() const { return socket_; }
    [[nodiscard]] Conduct conduct() const { return conduct_; }
    [[nodiscard]] bool is_dropped() const { return is_dropped_; }
    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }
    /// Of the snapshots that it has had, how many showed a pull.
    [[nodiscard]] std::size_t snapshots_of_pulling() const { return snapshots_of_pulling_; }

private:
    void handle(const test::Frame& frame, std::chrono::system_clock::time_point time);
    void send(std::string_view bytes);

    int socket_;
    Conduct conduct_;
    bool is_dropped_ = false;
    bool is_holding_ = false;
    std::optional<Vec2> centre_;
    std::string received_;
    std::string unsent_;
    std::vector<Arrival> arrivals_;
    std::size_t snapshots_of_pulling_ = 0;
};

}  // namespace yard::bench
