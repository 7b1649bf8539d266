#include "server/rooms/rooms.h"

#include <algorithm>
#include <latch>
#include <utility>

#include "server/common/log.h"
#include "server/common/machine.h"
#include "server/common/periodic_task.h"

namespace yard::rooms {
namespace {

/// Long enough to gather many rooms' saves into one write, and short beside the time between a room's saves.
constexpr std::chrono::milliseconds flush_interval{250};
constexpr std::uint32_t ticks_between_saves = 2 * net::ticks_per_second;
/// Fewer, since a room that is cut off from the store plays on unsaved until its lease runs out.
constexpr std::uint32_t ticks_between_leased_saves = net::ticks_per_second;
/// How soon other nodes learn that someone has come or gone.
constexpr std::chrono::milliseconds lease_round_interval{250};

void close_on_its_loop(const std::shared_ptr<LiveRoom>& room, std::uint16_t code) {
    if (room) room->loop().post([room, code] { room->close(code); });
}

}  // namespace

Rooms::Rooms(storage::Store& store, const server::RoomLimits& limits,
             const std::optional<server::Endpoint>& node_address)
    : store_(store),
      limits_(limits),
      saver_(store),
      saving_(server::start_periodic_task("save rooms", flush_interval, [this] { saver_.flush(); })),
      loops_(limits.threads > 0 ? limits.threads : server::core_count()),
      roomless_loops_(node_address ? loops_.size() : 1) {
    if (!node_address) return;
    leases_ = std::make_unique<LeaseManager>(store, to_string(*node_address));
    renewing_leases_ = server::start_periodic_task("renew leases", lease_round_interval, [this] { leases_->renew(); });
}

Rooms::Occupancy Rooms::occupancy() {
    const std::scoped_lock lock(mutex_);
    return count_players();
}

bool Rooms::remove(const storage::RoomEntry& room) {
    const std::scoped_lock lock(mutex_);
    if (count_players().contains(room.id) || !store_.remove_room(room.id)) return false;
    forget(room.name);  // Someone may be on their way in.
    return true;
}

void Rooms::close_removed(std::string_view name) {
    const std::scoped_lock lock(mutex_);
    forget(name);
}

RoomLocation Rooms::open(const RoomKind& kind, const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (std::shared_ptr<LiveRoom> room = find_live(name)) return room;
    const Acquisition acquired = acquire(name);
    if (const auto* owner = std::get_if<storage::LeaseHolder>(&acquired)) return *owner;
    const auto* grant = std::get_if<Grant>(&acquired);
    if (!grant) return storage::NoSuchRoom{};

    const LiveRoom::Context context{.loop = least_loaded_loop(),
                                    .saver = saver_,
                                    .alarm = alarm_,
                                    .metrics = metrics_,
                                    .max_players = static_cast<std::size_t>(limits_.max_players_per_room),
                                    .ticks_between_saves = leases_ ? ticks_between_leased_saves : ticks_between_saves};
    auto room = std::make_shared<LiveRoom>(kind, name, grant->save, grant->lease, context);
    if (room->has_restarted()) store_.keep_unread_save(room->id());
    live_[name] = room;
    return room;
}

std::optional<std::string> Rooms::node_key() const {
    return leases_ ? std::optional(leases_->holder().key) : std::nullopt;
}

void Rooms::stop(std::chrono::milliseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    const std::scoped_lock lock(mutex_);
    if (leases_) hand_over();
    stopping_.request_stop();
    for (const auto& [name, room] : live_) close_on_its_loop(room.lock(), server::going_away);
    for (server::EventLoop& loop : loops_) loop.finish(deadline);
    for (server::EventLoop& loop : roomless_loops_) loop.finish(deadline);
    saving_ = {};  // Its last round writes what the rooms have just queued.
}

std::shared_ptr<LiveRoom> Rooms::find_live(std::string_view name) const {
    const auto found = live_.find(name);
    const std::shared_ptr<LiveRoom> room = found == live_.end() ? nullptr : found->second.lock();
    return room && !room->is_closed() ? room : nullptr;
}

void Rooms::forget(std::string_view name) {
    close_on_its_loop(find_live(name), std::to_underlying(net::CloseReason::NoSuchRoom));
    live_.erase(std::string(name));
}

Rooms::Occupancy Rooms::count_players() const {
    // Even for its own rooms a node goes by the store, so that all nodes say the same.
    if (leases_) return store_.leased_rooms();
    Occupancy in_use;
    for (const auto& [name, weak] : live_) {
        const std::shared_ptr<LiveRoom> room = weak.lock();
        if (const int players = room ? room->player_count() : 0; players > 0) in_use[room->id()] = players;
    }
    return in_use;
}

Acquisition Rooms::acquire(const std::string& name) {
    if (leases_) {
        // A room that stopped here may have a save waiting, which the new fence would shut out.
        if (const auto stopped = live_.find(name); stopped != live_.end() && !stopped->second.expired()) saver_.flush();
        return leases_->acquire(name);
    }
    std::optional<storage::RoomSave> save = store_.load_room(name);
    if (!save) return storage::NoSuchRoom{};
    return Grant{std::move(*save), std::make_shared<Lease>()};
}

/// Done before the sockets are closed, so that their first try finds the rooms free.
void Rooms::hand_over() try {
    for (const auto& [name, weak] : live_) {
        if (const std::shared_ptr<LiveRoom> room = weak.lock()) {
            room->loop().post([room] { room->halt(server::going_away); });
        }
    }
    const auto halted = std::make_shared<std::latch>(std::ssize(loops_));
    for (server::EventLoop& loop : loops_) loop.post([halted] { halted->count_down(); });
    halted->wait();
    renewing_leases_ = {};
    saver_.flush();
    leases_->release_all();
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot hand the rooms over: {}", error.what());
}

server::EventLoop& Rooms::least_loaded_loop() {
    std::erase_if(live_, [](const auto& entry) { return entry.second.expired(); });
    std::map<const server::EventLoop*, int> room_counts;
    for (const auto& [name, weak] : live_) {
        if (const std::shared_ptr<LiveRoom> room = weak.lock()) ++room_counts[&room->loop()];
    }
    return *std::ranges::min_element(loops_, {}, [&](const server::EventLoop& loop) { return room_counts[&loop]; });
}

}  // namespace yard::rooms
