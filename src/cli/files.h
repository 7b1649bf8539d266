// files.h: the files that commands read and write, and where the program keeps its own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/result.h"

namespace yard::cli {

/// Reads one byte past the limit, which is enough for a parser to refuse a file of any size.
[[nodiscard]] Result<std::string> read_file(const std::string& path, std::size_t limit);
[[nodiscard]] Result<void> write_file(const std::string& path, std::string_view bytes);

/// Empty without /proc. Then the site is not found, unless --site names it.
[[nodiscard]] std::filesystem::path program_path();
/// Found from the program's real path, so that an installed copy may be moved or linked to.
[[nodiscard]] std::filesystem::path installed_site();

}  // namespace yard::cli
