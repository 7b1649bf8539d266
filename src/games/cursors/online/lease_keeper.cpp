#include "games/cursors/online/lease_keeper.h"

#include <ranges>
#include <utility>

#include "server/auth/secrets.h"

namespace yard::cursors {

LeaseKeeper::LeaseKeeper(storage::LeaseStore& store, std::string address, const LeaseTimes& times)
    : store_(store), holder_{.address = std::move(address), .key = auth::new_token()}, times_(times) {}

Claim LeaseKeeper::claim(std::string_view room) {
    const Lease::Clock::time_point asked = Lease::Clock::now();
    storage::LeaseOutcome outcome = store_.take_lease(room, holder_, times_.term);
    if (const auto* other = std::get_if<storage::LeaseHolder>(&outcome)) return *other;
    auto* save = std::get_if<storage::RoomSave>(&outcome);
    if (!save) return storage::NoSuchRoom{};

    auto lease = std::make_shared<Lease>(asked + times_.trust);
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[save->room];
    if (const std::shared_ptr<Lease> earlier = entry.lease.lock()) earlier->revoke();
    entry = {.tenure = {.room = save->room, .fence = save->fence}, .lease = lease};
    return Grant{std::move(*save), std::move(lease)};
}

void LeaseKeeper::keep() {
    const Lease::Clock::time_point asked = Lease::Clock::now();
    Round round = plan_round(asked);
    if (!round.due.empty()) {
        for (const storage::RoomId renewed : store_.renew_leases(round.due, times_.term)) {
            round.due_leases.extract(renewed).mapped()->extend_to(asked + times_.trust);
        }
        for (const std::shared_ptr<Lease>& taken : std::views::values(round.due_leases)) taken->revoke();
    }
    if (!round.unused.empty()) store_.release_leases(round.unused);  // If this fails, they run out.
}

void LeaseKeeper::release_all() {
    std::vector<storage::Tenure> all;
    std::unique_lock lock(mutex_);
    for (const auto& [room, entry] : std::exchange(entries_, {})) all.push_back(entry.tenure);
    lock.unlock();
    if (!all.empty()) store_.release_leases(all);
}

LeaseKeeper::Round LeaseKeeper::plan_round(Lease::Clock::time_point now) {
    Round round;
    const std::scoped_lock lock(mutex_);
    for (auto& [room, entry] : entries_) {
        std::shared_ptr<Lease> lease = entry.lease.lock();
        if (!lease) {
            round.unused.push_back(entry.tenure);
            continue;
        }
        const int players = lease->players();
        const bool has_news = std::exchange(entry.tenure.players, players) != players;
        if (!has_news && lease->is_held_at(now + times_.trust - times_.renewal_interval)) continue;
        round.due.push_back(entry.tenure);
        round.due_leases[room] = std::move(lease);
    }
    for (const storage::Tenure& unused : round.unused) entries_.erase(unused.room);
    return round;
}

}  // namespace yard::cursors
