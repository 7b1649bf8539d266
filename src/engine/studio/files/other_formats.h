// other_formats.h: what to tell someone who brought no glTF model.
#pragma once

#include <span>

#include "engine/studio/files/file.h"

namespace yard::studio {

/// Whether its name is that of a model or an archive that cannot be read. Some of those are zips inside.
[[nodiscard]] bool is_other_format(std::string_view path);
[[nodiscard]] std::string why_no_model(std::span<const Source> sources);

}  // namespace yard::studio
