// sqlite_store.h: the store as one SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "core/result.h"
#include "storage/store.h"

namespace yard::storage {

[[nodiscard]] std::filesystem::path sqlite_file_in(const std::filesystem::path& data_folder);

/// Makes the folder and the database if need be, for their owner's eyes only, and migrates an older database.
[[nodiscard]] Result<std::unique_ptr<Store>> open_sqlite_store(const std::filesystem::path& data_folder);

/// A consistent copy, even while a server writes. It never replaces a file.
[[nodiscard]] Result<void> back_up_sqlite_store(const std::filesystem::path& data_folder,
                                                const std::filesystem::path& copy);

}  // namespace yard::storage
