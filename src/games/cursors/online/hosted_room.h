// hosted_room.h: a Room as the server runs it: in bytes, with its players known by their keys.
#pragma once

#include <map>

#include "games/cursors/sim/room.h"
#include "server/rooms/room_kind.h"

namespace yard::cursors {

class HostedRoom final : public net::RoomGame {
public:
    HostedRoom(std::uint32_t level, net::Outbox& outbox) : room_(built_in_levels(), level), outbox_(outbox) {}

    void join(const net::Player& player) override;
    /// Shows the room to someone who has no part in it.
    void add_watcher(net::PlayerKey player);
    void leave(net::PlayerKey player) override;
    [[nodiscard]] bool receive(net::PlayerKey player, std::string_view bytes) override;
    /// Does nothing for a watcher.
    void receive(net::PlayerKey player, const ClientMessage& message);
    void tick() override;
    [[nodiscard]] net::RoomSave save() const override { return {room_.level(), room_.save()}; }

    [[nodiscard]] Room& room() { return room_; }

private:
    /// A change in any of these is saved at once.
    struct Progress {
        std::uint32_t level = 0;
        bool is_complete = false;
        bool operator==(const Progress&) const = default;
    };

    void greet(net::PlayerKey player, PlayerId id);

    Room room_;
    net::Outbox& outbox_;
    std::map<net::PlayerKey, PlayerId> ids_;
    Progress progress_;
};

/// The rooms that have names, and need a sign-in.
extern const rooms::RoomKind named_room;

}  // namespace yard::cursors
