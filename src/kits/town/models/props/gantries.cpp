#include "kits/town/models/props/lettering.h"
#include "kits/town/models/props/props.h"

namespace yard::models::props {
namespace {

using namespace palette;

constexpr float gantry_post_x = 0.3296f;
constexpr float post_z = 3.8f;
constexpr float panel_x = 0.12f;
constexpr float panel_top = 5.659f;
constexpr float panel_height = 1.8f;
constexpr Material route_green = satin(0x23875a);

/// Two posts with a truss between them.
void add_frame(Modeller& model) {
    constexpr int bays = 5;
    constexpr float low = 4.05f;
    constexpr float high = 4.7f;
    model.block(kerb, 0.4f, 0.6f, 0.4f, 0.04f).at(gantry_post_x, 0, post_z).and_mirror_z();
    model.block(steel, 0.27f, 4.3f, 0.27f, 0.04f).at(gantry_post_x, 0.55f, post_z).and_mirror_z();
    model.box(steel, 0.16f, 0.14f, 2 * post_z, 0).at(gantry_post_x, low, 0).repeat(2, 0, high - low, 0);
    model.box(steel, 0.07f, 0.95f, 0.07f, 0)
        .turn_x(48)
        .at(0, 0, 0.37f)
        .and_mirror_z()
        .at(gantry_post_x, (low + high) / 2, -2.96f)
        .repeat(bays, 0, 0, 1.48f);
}

/// A bordered board that faces -X, with its top at `top`.
void add_board(Modeller& model, const Material& field, float z, float top, float width, float height) {
    const Outline outline = rounded(rectangle(width, height), 0.18f, 2);
    const float y = top - height / 2;
    model.side(steel, offset(outline, 0.01f), 0.06f).at(panel_x + 0.06f, y, z);
    model.side(satin(white), outline, 0.08f).at(panel_x, y, z);
    model.side(field, offset(outline, 0.07f), 0.02f).at(panel_x - 0.04f, y, z);
    model.box(ironwork, 0.07f, height + 0.2f, 0.1f, 0)
        .at(panel_x + 0.12f, y - 0.2f, 0.3f * width)
        .and_mirror_z()
        .at(0, 0, z);
}

void write(Modeller& model, std::string_view text, float z, float y, float height, float lean_degrees = 0,
           Colour colour = white) {
    add_lettering(model, satin(colour), text, height).turn_z(lean_degrees).turn_y(-90).at(panel_x - 0.056f, y, z);
}

/// Reach out from under a board, to shine back at it.
void add_floodlamps(Modeller& model, float z) {
    model.box(steel, 0.6f, 0.06f, 0.06f, 0).at(-0.1f, 3.835f, 0.8f).and_mirror_z().at(0, 0, z);
    model.box(ironwork, 0.2f, 0.12f, 0.42f, 0.03f).at(-0.43f, 3.81f, 0.8f).and_mirror_z().at(0, 0, z);
    model.patch(lit(0xfff0c0, 0.3f), rectangle(0.12f, 0.32f)).at(-0.43f, 3.874f, 0.8f).and_mirror_z().at(0, 0, z);
}

void add_direction(Modeller& model, const Material& field, float z, std::string_view place, float arrow_degrees) {
    add_board(model, field, z, panel_top, 3.2f, panel_height);
    write(model, place, z, 5.17f, 0.5f);
    write(model, "^", z, 4.38f, 0.72f, arrow_degrees);
    add_floodlamps(model, z);
}

}  // namespace

void build_highway_sign(Modeller& model, const maps::Asset& /*asset*/) {
    add_frame(model);
    add_direction(model, route_green, -1.75f, "CITY", 0);
    add_direction(model, satin(0x2f6fc4), 1.75f, "PARKS", -45);
}

void build_wide_highway_sign(Modeller& model, const maps::Asset& /*asset*/) {
    add_frame(model);
    add_board(model, route_green, 0, panel_top, 6.7f, panel_height);
    write(model, "TINKERYARD", 0, 5.13f, 0.62f);
    write(model, "^   ^   ^", 0, 4.33f, 0.62f, 180);
    add_floodlamps(model, -1.6f);
    add_floodlamps(model, 1.6f);
}

void build_detailed_highway_sign(Modeller& model, const maps::Asset& asset) {
    const float top = asset.size.y;
    add_frame(model);
    add_direction(model, route_green, -1.75f, "COAST", 0);
    add_direction(model, route_green, 1.75f, "PORT", -45);
    add_board(model, satin(yellow), 2.25f, top, 2.2f, 0.88f);
    write(model, "EXIT", 2.25f, top - 0.44f, 0.48f, 0, charcoal);
}

}  // namespace yard::models::props
