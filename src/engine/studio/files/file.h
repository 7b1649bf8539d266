// file.h: files as they come in and go out, with no file system behind them.
#pragma once

#include <cstdint>
#include <functional>

#include "engine/core/result.h"
#include "engine/gltf/limits.h"

namespace yard::studio {

/// Of a zip or a page. A caller need not read a file that is any larger.
inline constexpr std::size_t max_import_bytes = 256 * gltf::mebibyte;
/// In one drop, folder or zip.
inline constexpr std::size_t max_import_files = 10'000;

struct File {
    std::string path;  ///< With its folders, if it came in any.
    std::string bytes;

    bool operator==(const File&) const = default;
};

/// A file that is read or unpacked only if it is needed, and then only once.
struct Source {
    std::string path;  ///< As plain_path() gives it.
    std::uint64_t size = 0;
    std::function<Result<std::string>()> read;
    bool is_loose = false;  ///< Handed over by itself, in no folder or zip.
};

[[nodiscard]] Source source_of(File file);
/// Refuses a larger file without reading it.
[[nodiscard]] Result<std::string> read_source(const Source& source, std::size_t max_bytes);

}  // namespace yard::studio
