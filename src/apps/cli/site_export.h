// site_export.h: copies the site for a plain static host. The site's build has chosen the files and adapted the pages.
#pragma once

#include <cstddef>
#include <filesystem>

#include "engine/core/result.h"

namespace yard::cli {

/// `folder` may be new, be empty or hold only an earlier export, which is replaced. Returns the number of files.
[[nodiscard]] Result<std::size_t> export_site(const std::filesystem::path& site, const std::filesystem::path& folder);

}  // namespace yard::cli
