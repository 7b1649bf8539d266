#include "games/cursors/host/rooms.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "games/cursors/common/protocol.h"
#include "server/chore.h"
#include "server/machine.h"

namespace yard::cursors {
namespace {

using server::Status;

/// Long enough to gather many rooms' saves into one write, and short beside the time between a room's saves.
constexpr std::chrono::milliseconds flush_interval{250};

std::unexpected<Refusal> refusal(Status status, std::string sentence) {
    return std::unexpected(Refusal{status, std::move(sentence)});
}

bool is_room_name(std::string_view name) {
    return name.size() >= 3 && name.size() <= 32 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

void close_on_its_loop(const std::shared_ptr<LiveRoom>& room, std::uint16_t code) {
    if (room) room->loop().post([room, code] { room->close(code); });
}

}  // namespace

Rooms::Rooms(storage::Store& store, const server::RoomLimits& limits)
    : store_(store),
      limits_(limits),
      saver_(store),
      saving_(server::start_chore("save rooms", flush_interval, [this] { saver_.flush(); })),
      loops_(limits.threads > 0 ? limits.threads : server::core_count()) {
    store_.add_room("main", std::nullopt, {});
}

std::vector<RoomListing> Rooms::list(storage::AccountId viewer) {
    const std::vector<storage::RoomEntry> entries = store_.rooms();
    std::vector<RoomListing> listings;
    const std::scoped_lock lock(mutex_);
    for (const storage::RoomEntry& entry : entries) {
        const std::shared_ptr<LiveRoom> live = find_live(entry.name);
        listings.push_back({.name = entry.name,
                            .players = live ? live->player_count() : 0,
                            .level = entry.level >= 1 && entry.level <= built_in_levels().size() ? entry.level : 1,
                            .can_delete = may_remove(entry, viewer).has_value()});
    }
    return listings;
}

bool Rooms::exists(std::string_view name) const { return store_.find_room(name).has_value(); }

std::expected<void, Refusal> Rooms::create(std::string_view name, storage::AccountId maker) {
    if (!is_room_name(name))
        return refusal(Status::BadRequest, "A room's name is 3 to 32 characters: a to z, 0 to 9 and -.");
    if (name == "practice") return refusal(Status::BadRequest, "The name \"practice\" is kept for solo practice.");
    switch (store_.add_room(name, maker, {.in_all = limits_.max_rooms, .per_maker = limits_.max_rooms_per_account})) {
        case storage::RoomOutcome::Added: return {};
        case storage::RoomOutcome::NameTaken:
            return refusal(Status::Conflict, "There is already a room called " + in_quotes(name) + '.');
        case storage::RoomOutcome::TooManyInAll:
            return refusal(Status::Conflict,
                           printed("This server has reached its limit of rooms, which is %d.", limits_.max_rooms));
        case storage::RoomOutcome::TooManyByMaker:
            return refusal(Status::Conflict, printed("You have reached your limit of rooms, which is %d.",
                                                     limits_.max_rooms_per_account));
    }
    std::unreachable();
}

std::expected<void, Refusal> Rooms::remove(std::string_view name, storage::AccountId asker) {
    const std::scoped_lock lock(mutex_);
    const std::optional<storage::RoomEntry> entry = store_.find_room(name);
    if (!entry) return refusal(Status::NotFound, "There is no room called " + in_quotes(name) + '.');
    return may_remove(*entry, asker).transform([&] {
        store_.remove_room(entry->id);
        // Someone may be on their way in.
        close_on_its_loop(find_live(name), std::to_underlying(Farewell::NoSuchRoom));
        live_.erase(entry->name);
    });
}

std::shared_ptr<LiveRoom> Rooms::open(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (std::shared_ptr<LiveRoom> room = find_live(name)) return room;
    const std::optional<storage::RoomSave> save = store_.load_room(name);
    if (!save) return nullptr;
    const std::size_t seats = std::min<std::size_t>(limits_.max_players_per_room, max_players);
    auto room = std::make_shared<LiveRoom>(name, *save, LiveRoom::Surroundings{quietest_loop(), saver_, alarm_, seats});
    live_[name] = room;
    return room;
}

void Rooms::stop(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, room] : live_) close_on_its_loop(room.lock(), server::going_away);
    for (server::EventLoop& loop : loops_) loop.finish(deadline);
    saving_ = {};  // Its last round writes what the rooms have just queued.
}

std::shared_ptr<LiveRoom> Rooms::find_live(std::string_view name) const {
    const auto found = live_.find(name);
    const std::shared_ptr<LiveRoom> room = found == live_.end() ? nullptr : found->second.lock();
    return room && !room->is_closed() ? room : nullptr;
}

std::expected<void, Refusal> Rooms::may_remove(const storage::RoomEntry& room, storage::AccountId asker) const {
    if (room.maker != asker) return refusal(Status::Forbidden, "Only the player who made a room can delete it.");
    const std::shared_ptr<LiveRoom> live = find_live(room.name);
    if (live && live->player_count() > 0)
        return refusal(Status::Conflict, "A room can be deleted only while it is empty.");
    return {};
}

server::EventLoop& Rooms::quietest_loop() {
    std::erase_if(live_, [](const auto& entry) { return entry.second.expired(); });
    std::map<const server::EventLoop*, int> room_counts;
    for (const auto& [name, weak] : live_) {
        if (const std::shared_ptr<LiveRoom> room = weak.lock()) ++room_counts[&room->loop()];
    }
    return *std::ranges::min_element(loops_, {}, [&](const server::EventLoop& loop) { return room_counts[&loop]; });
}

}  // namespace yard::cursors
