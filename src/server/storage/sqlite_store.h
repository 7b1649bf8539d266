// sqlite_store.h: the store as one SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/core/result.h"
#include "server/storage/open_options.h"
#include "server/storage/store.h"

namespace yard::storage {

[[nodiscard]] std::filesystem::path sqlite_file_in(const std::filesystem::path& data_folder);

/// What it makes is for its owner only. Migrates an older database, after making a dated copy beside it, unless a
/// server is using it.
[[nodiscard]] Result<std::unique_ptr<Store>> open_sqlite_store(const std::filesystem::path& data_folder,
                                                               const OpenOptions& open_options = {});

/// A consistent copy, even while a server writes. It never replaces a file.
[[nodiscard]] Result<void> back_up_sqlite_store(const std::filesystem::path& data_folder,
                                                const std::filesystem::path& copy);

/// Checks the backup, and makes a copy of it the database, unless a server is using that. Gives where what it replaced
/// is kept, or an empty path.
[[nodiscard]] Result<std::filesystem::path> restore_sqlite_store(const std::filesystem::path& data_folder,
                                                                 const std::filesystem::path& backup);

}  // namespace yard::storage
