// counting_game.h: the least that a room can run. It saves the number of its ticks.
#pragma once

#include "server/rooms/room_kind.h"

namespace yard::rooms {

class CountingGame final : public net::RoomGame {
public:
    explicit CountingGame(net::Outbox& outbox) : outbox_(outbox) {}

    void join(const net::Player& player) override { outbox_.send(player.key, "welcome"); }
    void leave(net::PlayerKey /*player*/) override {}
    bool receive(net::PlayerKey player, std::string_view /*bytes*/) override {
        outbox_.dismiss(player, net::CloseReason::Removed);
        return true;
    }
    void tick() override {
        ++ticks_;
        outbox_.send_snapshot("snapshot");
    }
    [[nodiscard]] net::RoomSave save() const override { return {1, std::to_string(ticks_)}; }

private:
    net::Outbox& outbox_;
    int ticks_ = 0;
};

inline const RoomKind counting{
    .name = "counting",
    .load = [](const net::RoomSave& /*save*/,
               net::Outbox& outbox) { return LoadedGame{std::make_unique<CountingGame>(outbox)}; },
    .is_snapshot = [](std::string_view bytes) { return bytes == "snapshot"; }};

}  // namespace yard::rooms
