// postgres_store.h: the store in PostgreSQL, which any number of servers may share.
#pragma once

#include <memory>

#include "engine/core/result.h"
#include "server/storage/open_options.h"
#include "server/storage/store.h"

namespace yard::storage {

/// The database must exist. Older tables are migrated, unless a server is using them. No failure, now or later, shows
/// the URL's password.
[[nodiscard]] Result<std::unique_ptr<Store>> open_postgres_store(const std::string& url,
                                                                 const OpenOptions& open_options = {});

}  // namespace yard::storage
