#include "games/cursors/online/rooms.h"

#include <algorithm>
#include <latch>
#include <utility>

#include "engine/core/text.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/common/rules.h"
#include "server/common/machine.h"
#include "server/common/periodic_task.h"
#include "server/common/refusal_log.h"

namespace yard::cursors {
namespace {

using server::Status;

constexpr std::string_view first_room = "main";

/// Long enough to gather many rooms' saves into one write, and short beside the time between a room's saves.
constexpr std::chrono::milliseconds flush_interval{250};
constexpr std::uint32_t ticks_between_saves = 2 * ticks_per_second;
/// Fewer, since a room that is cut off from the store plays on unsaved until its lease runs out.
constexpr std::uint32_t ticks_between_leased_saves = ticks_per_second;
/// How soon other nodes learn that someone has come or gone.
constexpr std::chrono::milliseconds lease_round_interval{250};

std::unexpected<Refusal> refusal(Status status, std::string message) {
    return std::unexpected(Refusal{status, std::move(message)});
}

std::unexpected<Refusal> room_in_use() {
    return refusal(Status::Conflict, "A room can be deleted only while it is empty.");
}

std::expected<void, Refusal> may_remove(const storage::RoomEntry& room, bool is_in_use, storage::AccountId asker) {
    // A room whose maker's account has gone is anyone's to delete.
    if (room.name == first_room || room.maker.value_or(asker) != asker)
        return refusal(Status::Forbidden, "Only the player who made a room can delete it.");
    if (is_in_use) return room_in_use();
    return {};
}

bool is_room_name(std::string_view name) {
    return name.size() >= 3 && name.size() <= 32 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::string title_of(std::uint32_t level) {
    return level <= built_in_levels().size() ? built_in_levels()[level - 1].geometry.sign.title
                                             : "Needs a newer server";
}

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
    store_.add_room(first_room, std::nullopt, {});
    if (!node_address) return;
    leases_ = std::make_unique<LeaseManager>(store, to_string(*node_address));
    renewing_leases_ = server::start_periodic_task("renew leases", lease_round_interval, [this] { leases_->renew(); });
}

std::vector<RoomListing> Rooms::list(storage::AccountId viewer) {
    const std::vector<storage::RoomEntry> entries = store_.rooms();
    std::vector<RoomListing> listings;
    const std::scoped_lock lock(mutex_);
    const Occupancy in_use = occupancy();
    for (const storage::RoomEntry& entry : entries) {
        const bool is_in_use = in_use.contains(entry.id);
        const std::uint32_t level = std::max(entry.level, 1U);
        listings.push_back({.name = entry.name,
                            .players = is_in_use ? in_use.at(entry.id) : 0,
                            .level = level,
                            .level_title = title_of(level),
                            .can_delete = may_remove(entry, is_in_use, viewer).has_value()});
    }
    return listings;
}

bool Rooms::exists(std::string_view name) const { return store_.find_room(name).has_value(); }

std::expected<void, Refusal> Rooms::create(std::string_view name, storage::AccountId maker) {
    if (!is_room_name(name))
        return refusal(Status::BadRequest, "A room's name is 3 to 32 characters: a to z, 0 to 9 and -.");
    if (name.ends_with('-'))
        return refusal(Status::BadRequest, "A room's name cannot end in -, which chat programs drop from its link.");
    if (name == "practice") return refusal(Status::BadRequest, "The name \"practice\" is kept for solo practice.");
    switch (store_.add_room(name, maker, {.in_all = limits_.max_rooms, .per_maker = limits_.max_rooms_per_account})) {
        case storage::RoomOutcome::Added: return {};
        case storage::RoomOutcome::NameTaken:
            return refusal(Status::Conflict, "There is already a room called " + in_quotes(name) + '.');
        case storage::RoomOutcome::TooManyInAll:
            server::log_refusal("a new room, since the server has too many", "--max-rooms");
            return refusal(Status::Conflict,
                           printed("This server has reached its limit of rooms, which is %d.", limits_.max_rooms));
        case storage::RoomOutcome::TooManyByMaker:
            server::log_refusal("a new room, since its maker has too many", "--max-rooms-per-account");
            return refusal(Status::Conflict, printed("You have reached your limit of rooms, which is %d.",
                                                     limits_.max_rooms_per_account));
    }
    std::unreachable();
}

std::expected<void, Refusal> Rooms::remove(std::string_view name, storage::AccountId asker) {
    const std::scoped_lock lock(mutex_);
    const std::optional<storage::RoomEntry> entry = store_.find_room(name);
    if (!entry) return refusal(Status::NotFound, "There is no room called " + in_quotes(name) + '.');
    if (auto allowed = may_remove(*entry, occupancy().contains(entry->id), asker); !allowed) return allowed;
    if (!store_.remove_room(entry->id)) return room_in_use();  // Another node has just taken it.
    // Someone may be on their way in.
    close_on_its_loop(find_live(name), std::to_underlying(CloseReason::NoSuchRoom));
    live_.erase(entry->name);
    return {};
}

RoomLocation Rooms::open(const std::string& name) {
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
                                    .max_players = std::min<std::size_t>(limits_.max_players_per_room, max_players),
                                    .ticks_between_saves = leases_ ? ticks_between_leased_saves : ticks_between_saves};
    auto room = std::make_shared<LiveRoom>(name, grant->save, grant->lease, context);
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

Rooms::Occupancy Rooms::occupancy() const {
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

}  // namespace yard::cursors
