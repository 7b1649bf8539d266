// model_check.h: whether a model and a sidecar go together.
#pragma once

#include "engine/exhibit/sidecar.h"
#include "engine/geometry/model.h"

namespace yard::exhibit {

/// What keeps this model from being shown with this sidecar.
[[nodiscard]] Problems faults_in(const Model& model, const Sidecar& sidecar);
/// What loads, but is probably a mistake.
[[nodiscard]] Problems doubts_about(const Model& model, const Sidecar& sidecar);

}  // namespace yard::exhibit
