#include "server/rooms/lease_manager.h"

#include <ranges>
#include <utility>

#include "server/auth/secrets.h"

namespace yard::rooms {

LeaseManager::LeaseManager(storage::LeaseStore& store, std::string address, const LeaseTimes& times)
    : store_(store), holder_{.address = std::move(address), .key = auth::new_token()}, times_(times) {}

Acquisition LeaseManager::acquire(std::string_view room) {
    const Lease::Clock::time_point asked = Lease::Clock::now();
    storage::LeaseOutcome outcome = store_.take_lease(room, holder_, times_.term);
    if (const auto* other = std::get_if<storage::LeaseHolder>(&outcome)) return *other;
    auto* save = std::get_if<storage::RoomSave>(&outcome);
    if (!save) return storage::NoSuchRoom{};

    auto lease = std::make_shared<Lease>(asked + times_.local_term);
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[save->room];
    if (const std::shared_ptr<Lease> earlier = entry.lease.lock()) earlier->revoke();
    entry = {.held = {.room = save->room, .fence = save->fence}, .lease = lease};
    return Grant{std::move(*save), std::move(lease)};
}

void LeaseManager::renew() {
    const Lease::Clock::time_point asked = Lease::Clock::now();
    Round round = plan_round(asked);
    if (!round.due.empty()) {
        for (const storage::RoomId renewed : store_.renew_leases(round.due, times_.term)) {
            round.due_leases.extract(renewed).mapped()->extend_to(asked + times_.local_term);
        }
        for (const std::shared_ptr<Lease>& taken : std::views::values(round.due_leases)) taken->revoke();
    }
    if (!round.unused.empty()) store_.release_leases(round.unused);  // If this fails, they run out.
}

void LeaseManager::release_all() {
    std::vector<storage::HeldLease> all;
    std::unique_lock lock(mutex_);
    for (const auto& [room, entry] : std::exchange(entries_, {})) all.push_back(entry.held);
    lock.unlock();
    if (!all.empty()) store_.release_leases(all);
}

LeaseManager::Round LeaseManager::plan_round(Lease::Clock::time_point now) {
    Round round;
    const std::scoped_lock lock(mutex_);
    for (auto& [room, entry] : entries_) {
        std::shared_ptr<Lease> lease = entry.lease.lock();
        if (!lease) {
            round.unused.push_back(entry.held);
            continue;
        }
        const int players = lease->players();
        const bool has_changed = std::exchange(entry.held.players, players) != players;
        if (!has_changed && lease->is_held_at(now + times_.local_term - times_.renewal_interval)) continue;
        round.due.push_back(entry.held);
        round.due_leases[room] = std::move(lease);
    }
    for (const storage::HeldLease& unused : round.unused) entries_.erase(unused.room);
    return round;
}

}  // namespace yard::rooms
