#include "server/http/connection_slots.h"

namespace yard::server {

ConnectionSlots::Admission ConnectionSlots::Slot::take(const std::optional<IpAddress>& client) {
    if (client) {
        subscriber_ = subscriber_of(*client);
        of_client_ = slots_.per_client_.take(*client);
        if (!of_client_) {
            const auto idle = slots_.idle_by_client_.lower_bound({subscriber_, 0});
            if (idle == slots_.idle_by_client_.end() || idle->first.first != subscriber_) return Admission::ClientFull;
            idle->second->give_up();
            of_client_ = slots_.per_client_.take(*client);
        }
    }
    in_all_ = slots_.in_all_.take();
    if (!in_all_ && !slots_.idle_.empty()) {
        slots_.idle_.begin()->second->give_up();
        in_all_ = slots_.in_all_.take();
    }
    if (in_all_) return Admission::Admitted;
    of_client_.reset();
    return Admission::ServerFull;
}

void ConnectionSlots::Slot::mark_idle() {
    idle_order_ = ++slots_.idle_count_;
    slots_.idle_.emplace(idle_order_, this);
    if (of_client_) slots_.idle_by_client_.emplace(std::pair(subscriber_, idle_order_), this);
}

void ConnectionSlots::Slot::mark_busy() {
    slots_.idle_.erase(idle_order_);
    slots_.idle_by_client_.erase({subscriber_, idle_order_});
    idle_order_ = 0;
}

void ConnectionSlots::Slot::give_up() {
    mark_busy();
    in_all_.reset();
    of_client_.reset();
    evict_();
}

}  // namespace yard::server
