// procedural.h: the models that a sidecar can name as "procedural:NAME".
#pragma once

#include "engine/core/result.h"
#include "engine/geometry/model.h"

namespace yard::viewer {

/// Fails with a sentence that names the sidecar's field, if there is no such model.
[[nodiscard]] Result<Model> procedural_model(std::string_view name);

}  // namespace yard::viewer
