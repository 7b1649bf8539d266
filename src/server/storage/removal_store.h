// removal_store.h: what would go with an account, a map or an entry, so that the operator can be told first. Part of
// the Store.
#pragma once

#include <optional>
#include <string>

#include "server/storage/board_store.h"

namespace yard::storage {

struct AccountRemoval {
    std::int64_t entries = 0;
    std::int64_t maps = 0;
    std::int64_t others_entries = 0;  ///< On those maps.
};

struct MapRemoval {
    std::string name;
    std::string username;      ///< Its author's.
    std::int64_t entries = 0;  ///< On all its boards.
};

struct EntryRemoval {
    std::string username;
    Subject subject;
};

class RemovalStore {
public:
    virtual ~RemovalStore() = default;

    [[nodiscard]] virtual AccountRemoval removal_of_account(AccountId account) = 0;
    /// These two give nothing if there is none.
    [[nodiscard]] virtual std::optional<MapRemoval> removal_of_map(MapId map) = 0;
    [[nodiscard]] virtual std::optional<EntryRemoval> removal_of_entry(EntryId entry) = 0;
};

}  // namespace yard::storage
