#include "kits/town/models/props/lettering.h"
#include "kits/town/models/props/props.h"

namespace yard::models::props {

using namespace palette;

void build_box(Modeller& model, const maps::Asset& asset) {
    constexpr Material cardboard = matt(0xcf9c62);
    constexpr Material tape = satin(cream);
    constexpr Material ink = matt(0x5d3d29);
    const float side = asset.size.x - 0.012f;
    const float middle = asset.size.y / 2;
    model.box(cardboard, side, side, side, 0.025f).at(0, middle, 0);
    model.box(cardboard, 0.016f, side + 0.018f, side - 0.05f, 0).at(0, middle, 0);  // Where the flaps meet.
    model.box(tape, 0.17f, 0.26f, side + 0.012f, 0.025f).at(0, asset.size.y - 0.13f, 0);
    model.box(tape, 0.17f, 0.16f, side + 0.012f, 0.025f).at(0, 0.08f, 0);
    const float face = side / 2 + 0.003f;
    add_lettering(model, ink, "^^", 0.2f).at(0.22f, 0.3f, face).repeat_around_y(2);
    model.box(matt(white), 0.006f, 0.24f, 0.36f, 0).at(face, 0.53f, 0.12f).repeat_around_y(2);
    model.box(ink, 0.006f, 0.025f, 0.26f, 0).at(face + 0.003f, 0.47f, 0.12f).repeat(3, 0, 0.06f, 0).repeat_around_y(2);
    model.box(matt(red), 0.006f, 0.1f, 0.24f, 0).at(face, 0.22f, -0.2f).repeat_around_y(2);
}

void build_dumpster(Modeller& model, const maps::Asset& /*asset*/) {
    constexpr Material body = satin(0x2f8a6c);
    constexpr Material lid = satin(0x3c4350);
    model.block(body, 1.12f, 0.7f, 1.56f, 0.04f).taper(1.14f, 1.05f).at(0, 0.15f, 0);
    model.box(body, 1.375f, 0.1f, 1.74f, 0.03f).at(0, 0.83f, 0);
    model.block(body, 1.19f, 0.62f, 0.08f).taper(1.12f, 1).at(0, 0.19f, 0.52f).and_mirror_z();
    model.box(satin(yellow), 0.7f, 0.14f, 0.16f).at(0, 0.62f, 0.845f).and_mirror_z();  // Sleeves for the truck's forks.
    model.block(satin(white), 1.19f, 0.22f, 0.44f, 0).taper(1.042f, 1).at(0, 0.42f, 0);
    model.cylinder(rubber, 0.09f, 0.08f, 8).turn_x(90).at(0.42f, 0.09f, 0.62f).and_mirror_x().and_mirror_z();

    // Two lids slope down from a hinge along the +X side.
    model.front(body, {{-0.62, 0.86}, {0.64, 0.86}, {0.64, 0.96}}, 1.64f);
    const auto lay = [](Shape& part) { part.turn_z(4.5f).at(0, 0.94f, 0.42f).and_mirror_z(); };
    lay(model.box(lid, 1.3f, 0.07f, 0.81f, 0.025f));
    lay(model.box(lid, 0.95f, 0.05f, 0.09f).at(0.02f, 0.04f, -0.23f).repeat(3, 0, 0, 0.23f));
    lay(model.box(steel, 0.06f, 0.04f, 0.3f, 0).at(-0.58f, 0.05f, 0));
    model.cylinder(steel, 0.035f, 1.72f, 6).turn_x(90).at(0.645f, 1.01f, -0.86f);
}

}  // namespace yard::models::props
