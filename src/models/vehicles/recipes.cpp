#include "models/recipes.h"

#include <array>

#include "models/kit.h"
#include "models/palette.h"

namespace yard::models {
using namespace palette;
static void trial(Modeller& m, const maps::Asset&) {
    Material paint = gloss(0xffffff);
    paint.tinted = true;
    m.side(paint, rounded({{-2.1, 0.35}, {2.1, 0.35}, {2.1, 1.1}, {1, 1.3}, {-2.1, 1.3}}, 0.25, 3), 2.3, 0.12);
    m.block(glass, 2.05, 0.75, 2.5, 0.08).taper(0.85, 0.7).at(0, 1.25, -0.25);
    m.block(paint, 1.85, 0.14, 1.9, 0.06).at(0, 1.98, -0.25);
    m.cylinder(rubber, 0.49, 0.4, 18, 0.08).turn_z(-90).at(0.83, 0.49, 1.09).and_mirror_x().and_mirror_z();
    m.box(lit(0xfff2c8, 0.6), 0.45, 0.22, 0.1).at(0.7, 0.9, 2.08).and_mirror_x();
    m.tube(chrome, {{-1, 0.5, 2.1}, {-0.9, 0.5, 2.25}, {0.9, 0.5, 2.25}, {1, 0.5, 2.1}}, 0.08);
    m.ball(chrome, 0.3).at(0, 1.5, 1.5);
    m.sweep(kerb, rectangle(0.2, 0.3), arc({0, 0}, 3, 0, 200, 12));
    m.stripe(road_paint, circle(2.6, 20), 0.1, Ends::Joined).at(0, 0.01, 0);
}
constexpr std::array recipes{Recipe{"sedan", trial}};
std::span<const Recipe> vehicle_recipes() { return recipes; }
DrivenModel driven_model_of(const maps::Asset& vehicle) { return {model_of(vehicle), Modeller().finish(), 1}; }
std::span<const Colour> paints_of(const maps::Asset&) {
    static constexpr std::array paints{red};
    return paints;
}

}  // namespace yard::models
