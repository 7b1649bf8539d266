// room_store.h: rooms and their saves. Part of the Store.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/storage/basics.h"

namespace yard::storage {

struct RoomEntry {
    RoomId id = 0;
    std::string name;
    std::optional<AccountId> maker;
    std::uint32_t level = 1;
};

/// Rises each time that a room is leased.
using Fence = std::int64_t;

struct RoomSave {
    RoomId room = 0;
    std::uint32_t level = 1;  ///< Kept apart from the bytes, so that it outlives damage to them.
    std::string bytes;        ///< Empty until the room is first saved.
    Fence fence = 0;          ///< As it was when the room was loaded.
};

enum class RoomOutcome : std::uint8_t { Added, NameTaken, TooManyInAll, TooManyByMaker };

class RoomStore {
public:
    virtual ~RoomStore() = default;

    /// A room without a maker is held to no quota.
    virtual RoomOutcome add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) = 0;
    /// Neither this nor the next finds a party.
    [[nodiscard]] virtual std::optional<RoomEntry> find_room(std::string_view name) = 0;
    /// Oldest first.
    [[nodiscard]] virtual std::vector<RoomEntry> rooms() = 0;
    /// False if it has gone already, or a lease on it is running.
    virtual bool remove_room(RoomId room) = 0;
    [[nodiscard]] virtual std::optional<RoomSave> load_room(std::string_view name) = 0;
    /// Skips rooms that have been removed, or leased since they were loaded.
    virtual void save_rooms(std::span<const RoomSave> saves) = 0;
    /// Copies the room's present save to where no later one replaces it, unless it is there already.
    virtual void keep_unread_save(RoomId room) = 0;
};

}  // namespace yard::storage
