// postgres_schema.h: the tables, as numbered migrations. Their columns are those of sqlite_schema.h, in the same order.
#pragma once

#include "storage/postgres.h"

namespace yard::storage::postgres {

/// Begins a transaction, for the caller to commit, in which an empty or older database has been brought up to date.
/// Any other caller waits for its end. Throws StoreError for a newer database.
void begin_migrated(Connection& database);

}  // namespace yard::storage::postgres
