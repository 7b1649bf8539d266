// postgres_store.h: the store in PostgreSQL, which any number of servers may share.
#pragma once

#include <memory>

#include "core/result.h"
#include "storage/store.h"

namespace yard::storage {

/// Makes or migrates the tables of a database that exists. No failure, now or later, shows the URL's password.
[[nodiscard]] Result<std::unique_ptr<Store>> open_postgres_store(const std::string& url);

}  // namespace yard::storage
