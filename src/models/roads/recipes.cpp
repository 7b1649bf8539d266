#include "models/recipes.h"

namespace yard::models {

std::span<const Recipe> road_recipes() { return {}; }

}  // namespace yard::models
