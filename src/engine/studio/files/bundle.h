// bundle.h: a model and its side files as one GLB. Only its buffers, buffer views and images are rewritten.
#pragma once

#include <span>
#include <vector>

#include "engine/studio/files/file.h"

namespace yard::studio {

struct Bundle {
    std::string glb;
    std::vector<std::string> notes;
};

/// Where the side files of a GLB or a .gltf should be, from its folder. None if it cannot be read.
[[nodiscard]] std::vector<std::string> side_paths_of(std::string_view model);

/// A GLB with no side files is left untouched. A picture that is not among the sources loses its address, and is named
/// after its file, so that the reader can say what is missing and no page asks for it. A missing buffer is refused.
[[nodiscard]] Result<Bundle> bundle(File model, std::span<const Source> sources);

}  // namespace yard::studio
