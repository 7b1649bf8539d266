#include "models/recipes.h"

namespace yard::models {

void build_rails(Modeller& model, const maps::Asset& asset) {
    for (const Outline& line : asset.rails()) model.sweep({}, rectangle(0.15f, 0.4f), line).at(0, 0.2f, 0);
}

}  // namespace yard::models
