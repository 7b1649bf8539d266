#include <array>

#include "kits/hotrod/models/pieces.h"

namespace yard::hotrod::models {

std::span<const PartRecipe> part_recipes() {
    static constexpr auto recipes = std::to_array<PartRecipe>({
        {"flathead", build_flathead},
        {"blower", build_blower},
        {"turbine", build_turbine},
        {"whitewall", build_whitewall},
        {"slick", build_slick},
        {"knobbly", build_knobbly},
        {"battery", build_battery},
        {"bucket", build_bucket},
        {"pipes", build_pipes},
        {"cage", build_cage},
        {"spoiler", build_spoiler},
        {"pushbar", build_pushbar},
    });
    return recipes;
}

}  // namespace yard::hotrod::models
