// connection_slots.h: holds connections to their limits, and makes room by closing idle ones. For one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "server/http/options.h"
#include "server/http/quota.h"

namespace yard::server {

class ConnectionSlots {
public:
    enum class Admission : std::uint8_t { Admitted, ServerFull, ClientFull };

    /// One connection's share, given back on destruction. It must not outlive the slots.
    class Slot {
    public:
        /// `evict` ends the connection's wait for a request. It is called after the share has been given back.
        Slot(ConnectionSlots& slots, std::function<void()> evict) : slots_(slots), evict_(std::move(evict)) {}
        Slot(const Slot&) = delete;
        Slot& operator=(const Slot&) = delete;
        ~Slot() { mark_busy(); }

        /// Without a client, as for a proxy, only the limit in all applies.
        [[nodiscard]] Admission take(const std::optional<IpAddress>& client);
        [[nodiscard]] bool is_held() const { return in_all_ != nullptr; }

        /// Between requests, when it may be evicted.
        void mark_idle();
        void mark_busy();

    private:
        void give_up();

        ConnectionSlots& slots_;
        std::function<void()> evict_;
        IpAddress subscriber_;
        Quota::Ticket in_all_;
        Quota::Ticket of_client_;
        std::uint64_t idle_order_ = 0;  ///< 0 while it is busy.
    };

    explicit ConnectionSlots(const Limits& limits)
        : in_all_(limits.max_connections), per_client_(limits.max_connections_per_client) {}

    /// For a request that came through a proxy, whose connections carry many clients. Null if refused.
    [[nodiscard]] Quota::Ticket take_for_request(const IpAddress& client) { return per_client_.take(client); }

private:
    Quota in_all_;
    Quota per_client_;
    std::uint64_t idle_count_ = 0;
    /// Both begin with the one that has been idle longest.
    std::map<std::uint64_t, Slot*> idle_;
    std::map<std::pair<IpAddress, std::uint64_t>, Slot*> idle_by_client_;
};

}  // namespace yard::server
