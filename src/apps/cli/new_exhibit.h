// new_exhibit.h: `exhibit new`, which makes an exhibit's working folder. It returns its exit status.
#pragma once

#include <filesystem>

#include "engine/core/result.h"

namespace yard::cli {

/// The folder must be new or empty, and is left so if anything fails.
[[nodiscard]] Result<int> new_exhibit(const std::filesystem::path& model, const std::filesystem::path& folder);

}  // namespace yard::cli
