// forwarder.h: passes each phone's buttons to its screen, and the screen's notes back. It keeps nothing but who is
// connected, and is told the time.
#pragma once

#include <map>
#include <vector>

#include "engine/net/room_game.h"
#include "server/common/rate_limit.h"
#include "server/http/options.h"
#include "server/http/quota.h"
#include "server/http/socket.h"

namespace yard::pads {

struct Device {
    std::string code;
    std::string phone_id;  ///< Empty for the screen.
    server::IpAddress address;
};

/// For one thread.
class Forwarder {
public:
    using Time = server::RateLimit::Clock::time_point;

    explicit Forwarder(const server::PadLimits& limits)
        : max_groups_(static_cast<std::size_t>(limits.max_screens)), per_address_(limits.max_sockets_per_client) {}

    /// Closes the socket if there is no place for it, or else the device's older one. Phones may come before their
    /// screen, and outstay it.
    void enter(server::Socket& socket, const Device& device, Time now);
    /// These two do nothing for a socket without a place. The first closes one that floods, or sends what is no
    /// message.
    void receive(server::Socket& socket, std::string_view bytes, Time now);
    void leave(server::Socket& socket);

    /// Call it once a second, or the pages take the server for dead.
    void report_presence() const;

private:
    struct Member {
        Device device;
        server::Quota::Ticket ticket;
        server::RateLimit rate;
        Time last_heard;
    };

    /// Those who have one code.
    struct Group {
        server::Socket* screen = nullptr;
        std::map<std::string, server::Socket*, std::less<>> phones;  ///< By id.
    };

    /// Dismisses its older socket, or else a phone that has fallen silent in a full group.
    void make_room_for(const Device& device, Time now);
    [[nodiscard]] bool has_room_for(const Device& device) const;
    /// Returns false for what is no message.
    [[nodiscard]] bool forward(const Device& sender, std::string_view bytes) const;
    void dismiss(server::Socket& socket, net::CloseReason reason);
    static void report_presence_to(const Group& group);

    std::size_t max_groups_;
    server::Quota per_address_;
    std::map<server::Socket*, Member> members_;
    std::map<std::string, Group> groups_;  ///< By code. None is empty.
};

}  // namespace yard::pads
