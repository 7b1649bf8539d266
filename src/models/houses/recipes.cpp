#include "models/recipes.h"

namespace yard::models {

std::span<const Recipe> house_recipes() { return {}; }

}  // namespace yard::models
