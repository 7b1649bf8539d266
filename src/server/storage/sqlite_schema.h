// sqlite_schema.h: the tables, as numbered migrations.
#pragma once

#include "server/storage/sqlite.h"

namespace yard::storage::sqlite {

std::size_t latest_format();

/// How many migrations it has had. Throws StoreError if that is more than this program knows.
std::size_t format_of(Connection& database);

/// Brings an empty or older database up to date, wholly or not at all. Throws StoreError for a newer one.
void migrate(Connection& database);

}  // namespace yard::storage::sqlite
