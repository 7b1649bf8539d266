// sql_leases.h: the LeaseStore in SQL. A lease is a few columns of its room's row, so that one comparison fences a
// save.
#pragma once

#include "server/storage/lease_store.h"
#include "server/storage/sql.h"

namespace yard::storage::sql {

class Leases : public virtual LeaseStore {
public:
    explicit Leases(Database& database) : database_(database) {}

    LeaseOutcome take_lease(std::string_view room, const LeaseHolder& taker, std::chrono::milliseconds term) override;
    std::vector<RoomId> renew_leases(std::span<const HeldLease> leases, std::chrono::milliseconds term) override;
    void release_leases(std::span<const HeldLease> leases) override;
    std::map<RoomId, int> leased_rooms() override;

private:
    Database& database_;
};

}  // namespace yard::storage::sql
