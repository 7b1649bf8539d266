// room_metrics.h: what an operator can watch of one node's rooms and players.
#pragma once

#include "server/http/metrics.h"
#include "server/http/socket.h"

namespace yard::rooms {

/// Any thread may use it.
struct RoomMetrics {
    void count_drop(server::Drop reason);
    void write_to(server::MetricsPage& page) const;

    server::Count players = 0;
    server::Count relayed_players = 0;
    server::Count rooms = 0;
    server::Histogram tick_lateness;
    server::Count dropped_behind = 0;
    server::Count dropped_silent = 0;
    server::Count dropped_abusive = 0;
    server::Count lost_leases = 0;
    server::Count failed_relays = 0;
};

}  // namespace yard::rooms
