// model_check.h: checks a model against its sidecar.
#pragma once

#include "engine/exhibit/sidecar.h"
#include "engine/geometry/model.h"

namespace yard::exhibit {

/// What keeps this model from being shown with this sidecar.
[[nodiscard]] Problems model_errors(const Model& model, const Sidecar& sidecar);
/// The ids of those that draw anything, and so stay still. That may be meant.
[[nodiscard]] std::vector<std::string> nodes_in_no_part(const Model& model, const Sidecar& sidecar);
/// What loads, but is probably a mistake.
[[nodiscard]] Problems model_warnings(const Model& model, const Sidecar& sidecar);

}  // namespace yard::exhibit
