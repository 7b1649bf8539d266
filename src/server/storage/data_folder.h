// data_folder.h: where the data lives on this machine, and who may touch it.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

#include "engine/core/result.h"

namespace yard::storage {

/// The one that was chosen, or else the user's XDG data folder for Tinkeryard.
[[nodiscard]] Result<std::filesystem::path> find_data_folder(const std::optional<std::filesystem::path>& chosen);

/// For its owner only. One that exists is left as it is.
[[nodiscard]] Result<void> make_data_folder(const std::filesystem::path& folder);

/// An empty one, for its owner only. False if it exists; throws std::system_error for any other failure.
bool create_private_file(const std::filesystem::path& file);

/// Held until it is destroyed or the process ends, however it ends.
using FolderLock = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Makes the file if need be, and waits a moment for whoever holds it. Throws std::system_error, with EWOULDBLOCK if
/// they keep it.
[[nodiscard]] FolderLock wait_for_lock(const std::filesystem::path& file);

/// Two servers on one folder would save over each other's rooms. Waits a moment for one that is stopping.
[[nodiscard]] Result<FolderLock> lock_data_folder(const std::filesystem::path& folder);

}  // namespace yard::storage
