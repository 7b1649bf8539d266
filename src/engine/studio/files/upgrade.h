// upgrade.h: a sidecar of the first schema in the latest, which is the only one that is written.
#pragma once

#include "engine/exhibit/sidecar.h"
#include "engine/geometry/model.h"

namespace yard::studio {

/// Fails if any part would then move otherwise, since a sidecar keeps its plan.
[[nodiscard]] Result<exhibit::Sidecar> upgraded(const exhibit::Sidecar& first, const Model& model);

}  // namespace yard::studio
