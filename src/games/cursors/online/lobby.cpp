#include "games/cursors/online/lobby.h"

#include <utility>

#include "engine/core/text.h"
#include "games/cursors/sim/level.h"
#include "server/common/refusal_log.h"

namespace yard::cursors {
namespace {

using server::refusal;
using server::Status;

constexpr std::string_view first_room = "main";

/// A room whose maker's account has gone is anyone's to delete.
bool may_remove(const storage::RoomEntry& room, storage::AccountId asker) {
    return room.name != first_room && room.maker.value_or(asker) == asker;
}

std::string title_of(std::uint32_t level) {
    return level <= built_in_levels().size() ? built_in_levels()[level - 1].geometry.sign.title
                                             : "Needs a newer server";
}

}  // namespace

bool is_room_name(std::string_view name) {
    return name.size() >= 3 && name.size() <= 32 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

Lobby::Lobby(storage::RoomStore& store, rooms::Rooms& rooms, const server::RoomLimits& limits)
    : store_(store), rooms_(rooms), limits_(limits) {
    store_.add_room(first_room, std::nullopt, {});
}

std::vector<RoomListing> Lobby::list(storage::AccountId viewer) const {
    const std::vector<storage::RoomEntry> entries = store_.rooms();
    std::vector<RoomListing> listings;
    const rooms::Rooms::Occupancy in_use = rooms_.occupancy();
    for (const storage::RoomEntry& entry : entries) {
        const bool is_in_use = in_use.contains(entry.id);
        const std::uint32_t level = std::max(entry.level, 1U);
        listings.push_back({.name = entry.name,
                            .players = is_in_use ? in_use.at(entry.id) : 0,
                            .level = level,
                            .level_title = title_of(level),
                            .can_delete = !is_in_use && may_remove(entry, viewer)});
    }
    return listings;
}

std::expected<void, server::Refusal> Lobby::create(std::string_view name, storage::AccountId maker) const {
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

std::expected<void, server::Refusal> Lobby::remove(std::string_view name, storage::AccountId asker) const {
    const std::optional<storage::RoomEntry> entry = store_.find_room(name);
    if (!entry) return refusal(Status::NotFound, "There is no room called " + in_quotes(name) + '.');
    if (!may_remove(*entry, asker)) return refusal(Status::Forbidden, "Only the player who made a room can delete it.");
    if (!rooms_.remove(*entry)) return refusal(Status::Conflict, "A room can be deleted only while it is empty.");
    return {};
}

}  // namespace yard::cursors
