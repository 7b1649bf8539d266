// party_store.h: the rooms that are parties, and the codes that lead to them. Part of the Store.
#pragma once

#include "server/storage/room_store.h"

namespace yard::storage {

struct PartyEntry {
    std::string code;
    std::string room;   ///< Its name. It is leased and saved as any room is, but never listed.
    std::string owner;  ///< Whoever it counts against.
};

enum class PartyOutcome : std::uint8_t { Added, CodeTaken, TooManyInAll, TooManyByOwner };

class PartyStore {
public:
    virtual ~PartyStore() = default;

    [[nodiscard]] virtual PartyOutcome add_party(const PartyEntry& party, Quota quota, Time now) = 0;
    [[nodiscard]] virtual std::optional<PartyEntry> party_with_code(std::string_view code) = 0;
    [[nodiscard]] virtual std::optional<PartyEntry> party_in_room(std::string_view room) = 0;
    /// Any one of theirs.
    [[nodiscard]] virtual std::optional<PartyEntry> party_of(std::string_view owner) = 0;
    /// With its room, even if that is leased.
    virtual void remove_party(std::string_view room) = 0;
    /// Marks those in these rooms, and those of this owner, as used now.
    virtual void keep_parties(std::span<const RoomId> rooms, std::string_view owner, Time now) = 0;
    virtual void remove_parties_unused_since(Time time) = 0;
};

}  // namespace yard::storage
