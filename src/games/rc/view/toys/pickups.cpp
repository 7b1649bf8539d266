// What the cars drive through to score. Both glow, to be spotted across the shop.
#include "engine/geometry/primitives.h"
#include "games/rc/view/toys/common.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {

using namespace toys;

MeshHandle model_of_star() {
    constexpr float half_depth = 0.28f;
    const Outline edge = rounded(star_outline(1.02f), 0.2f, 4);
    std::vector<primitives::Ring> rings;
    for (const Vec2 swell : arc({0, 0}, 1, -90, 90, 10)) {
        primitives::Ring& ring = rings.emplace_back();
        for (const Vec2 point : edge) {
            // The points melt into a dome toward the middle, which would otherwise be creased.
            const Vec2 softened = glm::mix(glm::normalize(point) * 0.55f, point, swell.x * swell.x);
            ring.emplace_back(softened * swell.x, swell.y * half_depth);
        }
    }
    Modeller model;
    model.add({.colour = 0xffbe00, .roughness = 0.25f, .metalness = 0.2f, .glow = 0.27f}, primitives::loft(rings));

    Modeller face;
    constexpr Head dome{{0, 0, half_depth - 1}, 1};
    dome.add_eyes(face, 0.055f, 11, 3);
    dome.add_cheeks(face, 0.065f, 16.5f, -5);
    dome.add_smile(face, 0.11f, -7);
    for (const float heading : {0.0f, 180.0f}) model.place(face, 0, 0, 0, heading);
    return model.finish();
}

MeshHandle model_of_prize() {
    constexpr Material paper{.roughness = 0.3f, .glow = 0.24f, .tinted = true};
    constexpr Material ribbon = palette::lit(0xfff3d0, 0.36f);
    Modeller model;
    model.box(paper, 0.29f, 0.24f, 0.29f, 0.014f).at(0, -0.06f, 0);
    model.box(paper, 0.33f, 0.07f, 0.33f, 0.014f).at(0, 0.06f, 0);
    model.box(ribbon, 0.298f, 0.24f, 0.06f, 0).at(0, -0.063f, 0);
    model.box(ribbon, 0.06f, 0.24f, 0.298f, 0).at(0, -0.063f, 0);
    model.box(ribbon, 0.336f, 0.076f, 0.06f, 0).at(0, 0.06f, 0);
    model.box(ribbon, 0.06f, 0.076f, 0.336f, 0).at(0, 0.06f, 0);
    const Outline loop{{0.005f, 0.1f}, {0.11f, 0.108f}, {0.14f, 0.15f}, {0.115f, 0.195f}, {0.06f, 0.18f}};
    model.sweep(ribbon, rectangle(0.014f, 0.07f), loop, Ends::Joined).turn_x(-90).and_mirror_x().turn_y(20);
    return model.finish();
}

}  // namespace yard::rc
