// sql_removals.h: the RemovalStore in SQL.
#pragma once

#include "server/storage/removal_store.h"
#include "server/storage/sql.h"

namespace yard::storage::sql {

class Removals : public virtual RemovalStore {
public:
    explicit Removals(Database& database) : database_(database) {}

    AccountRemoval removal_of_account(AccountId account) override;
    std::optional<MapRemoval> removal_of_map(MapId map) override;
    std::optional<EntryRemoval> removal_of_entry(EntryId entry) override;

private:
    Database& database_;
};

}  // namespace yard::storage::sql
