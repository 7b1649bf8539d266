// directory.h: starts parties, finds one by its code, and ends those that nobody uses.
#pragma once

#include "server/auth/accounts.h"
#include "server/http/options.h"
#include "server/http/refusal.h"

namespace yard::parties {

using storage::PartyEntry;

/// The rest of a room's name is a secret, which its guests are given for the code.
inline constexpr std::string_view room_prefix = "party:";

using Found = std::expected<PartyEntry, server::Refusal>;

/// Such as "123 456 789".
[[nodiscard]] std::string spoken(std::string_view code);
/// `site_url` ends in a slash. The code follows a #, so that it reaches no log.
[[nodiscard]] std::string link_to(std::string_view site_url, std::string_view code);

/// Any thread may call it. Calls use the store.
class Directory {
public:
    /// How long a party lasts with nobody connected.
    static constexpr std::chrono::hours lifetime{1};
    static constexpr int max_wrong_codes_per_minute = 10;

    /// `node` tells this server's own party from those of others that share the store.
    Directory(storage::Store& store, const server::PartyLimits& limits, const std::string& node, auth::Clock clock);

    [[nodiscard]] Found start(const std::string& owner) const;
    /// From the code as it was typed. Wrong ones count against the client's address.
    [[nodiscard]] Found find(std::string_view typed, const server::IpAddress& client) const;
    [[nodiscard]] Found find_by_room(std::string_view room) const;

    /// The server's own party, which is held to no limit. It is the one from before, if the server was killed.
    [[nodiscard]] PartyEntry open_own() const;
    /// Gives it, if there was one.
    [[nodiscard]] std::optional<PartyEntry> close_own() const;

    void expire(std::span<const storage::RoomId> in_use) const;

private:
    [[nodiscard]] Found add(const std::string& owner, storage::Quota quota) const;

    storage::Store& store_;
    storage::Quota quota_;
    std::string own_owner_;
    auth::Clock clock_;
};

}  // namespace yard::parties
