#include <array>

#include "models/palette.h"
#include "models/rod/pieces.h"

namespace yard::models::rod {
namespace {
void engine(PartDraft& p) {
    p.fixed.block(palette::steel, .8f, .55f, .6f);
    p.spinner.box(palette::chrome, .04f, .2f, .2f);
    p.spinner_centre = {.45f, .2f, 0};
}
void small(PartDraft& p) { p.fixed.block(palette::rubber, .3f, .24f, .2f); }
void wheel(PartDraft& p) {
    p.spinner.cylinder(palette::rubber, .42f, .3f).at(0, -.15f, 0).turn_x(90);
    p.rest = rotation_about(x_axis, radians(90));
}
constexpr auto recipes = std::to_array<PartRecipe>({{"flathead", engine},
                                                    {"battery", small},
                                                    {"whitewall", wheel},
                                                    {"bucket", small},
                                                    {"pipes", small},
                                                    {"blower", engine},
                                                    {"turbine", engine},
                                                    {"slick", wheel},
                                                    {"knobbly", wheel},
                                                    {"cage", small},
                                                    {"spoiler", small},
                                                    {"pushbar", small}});
}  // namespace
std::span<const PartRecipe> part_recipes() { return recipes; }
}  // namespace yard::models::rod
