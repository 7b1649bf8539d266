// side_files.h: finds the files that a model names among those that came with it. People drop them without their
// folders, and systems differ over case, slashes and accents.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/studio/files/file.h"

namespace yard::studio {

struct SideFile {
    const Source* source = nullptr;  ///< Null if it is missing, or in doubt.
    std::string doubt;               ///< A sentence, if there is more than one way to match it.
    bool is_elsewhere = false;       ///< In a folder that the address does not name.
};

/// The path from the model's folder that an address means. Only the file's name is left of one that leads outside.
[[nodiscard]] std::string side_path_of(std::string_view address);

/// By address. Only what is in `folder`, or loose, is ever matched.
[[nodiscard]] std::map<std::string, SideFile> match_side_files(std::span<const std::string> addresses,
                                                               std::span<const Source> sources,
                                                               std::string_view folder);

}  // namespace yard::studio
