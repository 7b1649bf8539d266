// cursors_bot.h: a player of Cursors, on our server or on a peer's.
#pragma once

#include <vector>

#include "bot.h"
#include "games/cursors/common/messages.h"

namespace yard::bench {

struct Arrival {
    std::uint32_t tick;  ///< Colyseus does not say.
    std::uint32_t bytes;
    bool shows_a_pull;  ///< Nor is this read from its patches.
    WallTime time;
};

/// Where a bot's pointer is.
[[nodiscard]] Vec2 orbit(Vec2 centre, float seconds);

/// It circles the first body of its room while holding it, so the body never rests.
class CursorsBot final : public Bot {
public:
    static constexpr int turns_per_second = 30;

    explicit CursorsBot(const JoinRequest& join_request);

    void send_message(const cursors::ClientMessage& message) { send(framed(message)); }
    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }

private:
    [[nodiscard]] std::string take_turn(float seconds) override;
    void hear(std::string_view bytes, WallTime time) override;
    [[nodiscard]] std::string framed(const cursors::ClientMessage& message) const;

    Protocol protocol_;
    bool is_holding_ = false;
    Vec2 centre_;
    std::vector<Arrival> arrivals_;
};

}  // namespace yard::bench
