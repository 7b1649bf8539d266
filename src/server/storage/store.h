// store.h: all that the server keeps, whichever database keeps it. It knows no rules: names arrive checked, secrets
// hashed, and limits and times as arguments.
#pragma once

#include "server/storage/account_store.h"
#include "server/storage/board_store.h"
#include "server/storage/lease_store.h"
#include "server/storage/map_store.h"
#include "server/storage/party_store.h"
#include "server/storage/removal_store.h"
#include "server/storage/room_store.h"
#include "server/storage/saves_store.h"

namespace yard::storage {

/// Each call is one transaction, and may block or throw StoreError. Any number of threads and processes may share
/// the data.
class Store : public AccountStore,
              public RoomStore,
              public LeaseStore,
              public PartyStore,
              public SavesStore,
              public BoardStore,
              public MapStore,
              public RemovalStore {
public:
    /// Where the server was last reached, for links made on the command line.
    [[nodiscard]] virtual std::optional<std::string> site_url() = 0;
    virtual void set_site_url(std::string_view url) = 0;

    /// How many of this process's calls have thrown DiskFull. It does not block.
    [[nodiscard]] virtual std::int64_t disk_full_count() const = 0;
    /// Writes to the disk and changes nothing, to find out whether there is room.
    virtual void try_writing() = 0;
};

}  // namespace yard::storage
