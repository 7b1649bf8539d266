// sql_store.h: the whole store, over either database.
#pragma once

#include <memory>

#include "server/storage/sql.h"
#include "server/storage/store.h"

namespace yard::storage::sql {

[[nodiscard]] std::unique_ptr<Store> make_store(std::unique_ptr<Database> database);

}  // namespace yard::storage::sql
