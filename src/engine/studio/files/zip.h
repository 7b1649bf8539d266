// zip.h: zip files in and out. zlib unpacks and checks the entries.
#pragma once

#include <span>
#include <vector>

#include "engine/studio/files/file.h"

namespace yard::studio {

[[nodiscard]] bool is_zip(std::string_view bytes);

/// Reads only the directory. An entry never unpacks to more than the size that its source states.
[[nodiscard]] Result<std::vector<Source>> open_zip(std::string bytes);

/// The files are stored as they are, so this takes no longer than copying them. The same files give the same bytes.
[[nodiscard]] std::string zip_of(std::span<const File> files);

}  // namespace yard::studio
