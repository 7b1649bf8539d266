// postgres_schema.h: the tables, as numbered migrations. Their columns are those of sqlite_schema.h, in the same order.
#pragma once

#include "server/storage/postgres.h"

namespace yard::storage::postgres {

std::size_t latest_format();

/// In a transaction that the caller has begun, takes the tables from one format to a later one.
void migrate(Connection& database, std::size_t from, std::size_t to);

/// Begins a transaction, for the caller to commit, in which an empty or older database has been brought up to date, and
/// gives the format that it had. Any other caller waits for its end. Throws StoreError for a newer database, for an
/// older one that a server is using, and for an empty one unless it may create the tables.
std::size_t begin_migrated(Connection& database, bool may_create);

/// Sends the statement that begins a transaction, and throws StoreError unless the tables are there and in the latest
/// format. They may have been dropped, restored or migrated since they were opened.
void begin_checked(Connection& database, const std::string& statement);

}  // namespace yard::storage::postgres
