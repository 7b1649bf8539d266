#include "server/rooms/room_metrics.h"

namespace yard::rooms {

void RoomMetrics::count_drop(server::Drop reason) {
    switch (reason) {
        case server::Drop::FellBehind: ++dropped_behind; break;
        case server::Drop::Silent: ++dropped_silent; break;
        case server::Drop::Abusive: ++dropped_abusive; break;
    }
}

void RoomMetrics::write_to(server::MetricsPage& page) const {
    page.gauge("players", "Players in the rooms that this node runs.", players);
    page.gauge("relayed_players", "Players whom this node relays to another.", relayed_players);
    page.gauge("rooms", "Rooms that this node is ticking.", rooms);
    page.histogram("tick_lateness_seconds", "How long after it was due each tick began.", tick_lateness);
    page.counter("dropped_clients_total", "Sockets that this node gave up on.",
                 {{R"({reason="behind"})", dropped_behind},
                  {R"({reason="silent"})", dropped_silent},
                  {R"({reason="abusive"})", dropped_abusive}});
    page.counter("lost_leases_total", "Rooms stopped because their leases were not renewed.", {{"", lost_leases}});
    page.counter("failed_relays_total", "Relays whose room's owner was unreachable or silent.", {{"", failed_relays}});
}

}  // namespace yard::rooms
