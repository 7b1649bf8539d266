// picture_check.h: decodes a model's pictures, as a browser will, to find those that are damaged inside. Native only.
#pragma once

#include "engine/geometry/model.h"

namespace yard {

/// A sentence for each PNG or JPEG whose pixels are damaged. A WebP is known only by its header.
[[nodiscard]] std::vector<std::string> undecodable_pictures(const Model& model);

}  // namespace yard
