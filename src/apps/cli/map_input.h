// map_input.h: the map in a file that a command is given.
#pragma once

#include <string>

#include "engine/core/result.h"

namespace yard::cli {

/// The JSON of a map file or of a .park file, whatever the file is called. It is still to be checked.
[[nodiscard]] Result<std::string> read_map_text(const std::string& path);

}  // namespace yard::cli
