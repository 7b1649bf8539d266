#include "models/recipes.h"

namespace yard::models {

std::span<const Recipe> prop_recipes() { return {}; }

}  // namespace yard::models
