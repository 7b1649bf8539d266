// lease_manager.h: takes a node's leases, renews each while its room is in memory, and then gives it back.
#pragma once

#include <memory>
#include <mutex>

#include "server/rooms/lease.h"
#include "server/storage/lease_store.h"

namespace yard::rooms {

struct LeaseTimes {
    /// How long a dead node keeps its rooms from the others.
    std::chrono::milliseconds term{4'000};
    /// How long the holder runs a room after asking for a term. The store starts the term later than that, and the
    /// difference is for clocks that run at different rates.
    std::chrono::milliseconds local_term{3'500};
    std::chrono::milliseconds renewal_interval{1'000};
};

struct Grant {
    storage::RoomSave save;
    std::shared_ptr<Lease> lease;  ///< Given back once nothing holds it.
};

using Acquisition = std::variant<storage::NoSuchRoom, Grant, storage::LeaseHolder>;

/// Any thread may call it. Calls block on the store, and throw its errors.
class LeaseManager {
public:
    LeaseManager(storage::LeaseStore& store, std::string address, const LeaseTimes& times = {});

    [[nodiscard]] const storage::LeaseHolder& holder() const { return holder_; }

    /// A grant revokes any earlier one of the same room.
    [[nodiscard]] Acquisition acquire(std::string_view room);
    /// Renews the leases that are due or whose count of players has changed, revokes those that turn out to have been
    /// taken, and gives back those that nothing holds. One caller at a time, several times a renewal interval.
    void renew();
    /// The rooms must have stopped, and their saves have been written.
    void release_all();

private:
    struct Entry {
        storage::HeldLease held;
        std::weak_ptr<Lease> lease;
    };

    struct Round {
        std::vector<storage::HeldLease> due;
        std::map<storage::RoomId, std::shared_ptr<Lease>> due_leases;
        std::vector<storage::HeldLease> unused;
    };

    [[nodiscard]] Round plan_round(Lease::Clock::time_point now);

    storage::LeaseStore& store_;
    storage::LeaseHolder holder_;
    LeaseTimes times_;
    std::mutex mutex_;  ///< Never held across a call to the store, so a slow acquire() delays no renewal.
    std::map<storage::RoomId, Entry> entries_;
};

}  // namespace yard::rooms
