// lease_store.h: which node owns each room, when several share the store. Part of the Store.
#pragma once

#include <map>
#include <variant>

#include "server/storage/room_store.h"

namespace yard::storage {

/// A node, from its start to its exit.
struct LeaseHolder {
    std::string address;  ///< Where other nodes reach it.
    std::string key;      ///< A secret of its own making, which only those who can read the store can know.
};

struct HeldLease {
    RoomId room = 0;
    Fence fence = 0;
    int players = 0;
};

struct NoSuchRoom {};
/// The room's save, with a new fence, if the lease was granted; or else who has it.
using LeaseOutcome = std::variant<NoSuchRoom, RoomSave, LeaseHolder>;

/// Terms run by the database's clock, so the nodes' clocks need not agree. Renewing or releasing any number
/// of leases is one statement.
class LeaseStore {
public:
    virtual ~LeaseStore() = default;

    /// Granted if the last lease has ended, or is the taker's own.
    [[nodiscard]] virtual LeaseOutcome take_lease(std::string_view room, const LeaseHolder& taker,
                                                  std::chrono::milliseconds term) = 0;
    /// Returns the rooms whose leases were renewed. One that has run out still is, unless it was taken or released.
    [[nodiscard]] virtual std::vector<RoomId> renew_leases(std::span<const HeldLease> leases,
                                                           std::chrono::milliseconds term) = 0;
    /// Skips those that were taken.
    virtual void release_leases(std::span<const HeldLease> leases) = 0;
    /// The number of players in each room whose lease is running.
    [[nodiscard]] virtual std::map<RoomId, int> leased_rooms() = 0;
};

}  // namespace yard::storage
