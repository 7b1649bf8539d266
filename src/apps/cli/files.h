// files.h: the files that commands read and write, and where the program keeps its own.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::cli {

/// Reads one byte past the limit, which is enough for a parser to refuse a file of any size.
[[nodiscard]] Result<std::string> read_file(const std::string& path, std::size_t limit);

/// Ends the name under which a file is written, until it is whole.
inline constexpr std::string_view draft_suffix = ".tinkeryard-draft";

struct NewFile {
    std::filesystem::path path;
    std::string_view bytes;
};

/// No file is replaced until all are on the disk, so a full one leaves each as it was. They then go in their order.
[[nodiscard]] Result<void> write_files(std::span<const NewFile> files);
[[nodiscard]] Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

/// Empty without /proc. Then the site is not found, unless --site names it.
[[nodiscard]] std::filesystem::path program_path();
/// Found from the program's real path, so that an installed copy may be moved or linked to.
[[nodiscard]] std::filesystem::path installed_site();

}  // namespace yard::cli
