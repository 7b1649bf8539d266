// feature_models.h: the model of each thing that stands in the garden.
#pragma once

#include "engine/geometry/mesh.h"
#include "games/rc/venues/garden/features.h"

namespace yard::rc::garden {

/// Each call builds it anew. The apples' is one apple, centred on the origin, and a pot's flowers are tinted.
[[nodiscard]] MeshHandle model_of_feature(Feature feature);

}  // namespace yard::rc::garden
