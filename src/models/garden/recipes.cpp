#include "models/recipes.h"

namespace yard::models {

std::span<const Recipe> garden_recipes() { return {}; }

}  // namespace yard::models
