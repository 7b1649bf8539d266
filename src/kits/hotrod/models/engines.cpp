// The tray leaves an engine 0.57 fore and aft of its mount. The battery stands 0.55 to its left, and is 0.3 high.
#include "kits/hotrod/models/common.h"
#include "kits/hotrod/models/pieces.h"

namespace yard::hotrod::models {
namespace {

constexpr float belt_x = 0.47f;
constexpr float shaft_y = 0.52f;

/// Moves what was modelled on y = 0 onto both cylinder banks. Its +Z runs down the slope.
void on_banks(Shape& shape) { shape.turn_x(45).at(0, 0.455f, 0.205f).and_mirror_z(); }

/// Copies what was modelled on x = 0 to each cylinder of a bank.
Shape& per_cylinder(Shape& shape) { return shape.at(-0.27f, 0, 0).repeat(4, 0.18f, 0, 0); }

/// A path in (z, y), out of each exhaust port.
Shape& header(Modeller& model, const Material& material, const Outline& path, float radius) {
    return bent_bar(model, material, path, radius, 0.12f).turn_y(-90);
}

void add_v8_block(Modeller& model, const Material& enamel) {
    model.side(enamel,
               {{-0.18f, 0.05f},
                {0.18f, 0.05f},
                {0.19f, 0.22f},
                {0.3f, 0.36f},
                {0.11f, 0.55f},
                {-0.11f, 0.55f},
                {-0.3f, 0.36f},
                {-0.19f, 0.22f}},
               0.8f, 0.025f);
    model.block(iron, 0.76f, 0.07f, 0.44f);
    model.lathe(alloy, {{0.21f, 0}, {0.2f, 0.06f}, {0.11f, 0.14f}}, 16).turn_z(90).at(-0.39f, 0.22f, 0);
    drum_x(model, enamel, 0.12f, 0.38f, 0.44f).at(0, 0.2f, 0);
    drum_x(model, chrome, 0.07f, 0.43f, 0.51f).at(0, 0.14f, 0);
}

/// An open wheel with one painted spoke, which shows it turning even when the others blur.
void add_pulley(Modeller& model, float radius) {
    ring(model, chrome, radius - 0.02f, 0.026f).scale(1, 1.8f, 1).turn_z(-90);
    model.box(brass, radius - 0.02f, 0.05f, 0.035f, 0.008f).at(radius / 2, 0, 0).repeat_around_y(3).turn_z(-90);
    model.block(red_enamel, 0.06f, radius - 0.03f, 0.04f, 0.008f).turn_x(180);
    drum_x(model, chrome, 0.035f, -0.09f, 0.05f, 6);
}

/// From the crankshaft, round a pulley above it.
void add_belt(PartGeometry& part, float pulley_y, float radius, float width) {
    const Outline loop = joined({arc({0, pulley_y}, radius, -10, 190, 10), arc({0, 0.14f}, 0.075f, 190, 350, 5)});
    part.fixed.sweep(rubber, rectangle(0.02f, width), loop, Ends::Joined).turn_x(-90).turn_y(90).at(belt_x, 0, 0);
    add_pulley(part.spinner, radius);
    part.spinner_centre = {belt_x, pulley_y, 0};
}

void add_finned_heads(Modeller& model) {
    on_banks(model.block(alloy, 0.78f, 0.05f, 0.28f));
    on_banks(model.block(chrome, 0.72f, 0.09f, 0.016f, 0.005f).at(0, 0, -0.11f).repeat(6, 0, 0, 0.044f));
    on_banks(model.block(red_enamel, 0.7f, 0.056f, 0.22f, 0));
    on_banks(per_cylinder(model.cylinder(ivory, 0.02f, 0.15f, 6)));
}

/// A wire that leaves `from` heading for `toward`, and curves away to reach `to`.
Shape& wire(Modeller& model, Vec3 from, Vec3 toward, Vec3 to) {
    constexpr int steps = 8;
    std::vector<Vec3> path;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        path.push_back(glm::mix(glm::mix(from, toward, along), glm::mix(toward, to, along), along));
    }
    return model.tube(yellow_enamel, path, 0.01f, 7);
}

void add_ignition(Modeller& model) {
    model.cylinder(soot, 0.055f, 0.17f, 10, 0.015f).at(-0.35f, 0.54f, 0);
    for (int plug = 0; plug < 4; ++plug) {
        const float x = 0.18f * plug - 0.27f;
        wire(model, {x, 0.55f, 0.3f}, {x - 0.03f, 0.72f, 0.38f}, {-0.35f, 0.68f, 0.03f}).and_mirror_z();
    }
}

void add_carburettors(Modeller& model) {
    const auto twice = [](Shape& shape) { shape.at(-0.09f, 0.58f, 0).repeat(2, 0.29f, 0, 0); };
    model.block(alloy, 0.6f, 0.06f, 0.2f).at(0.04f, 0.53f, 0);
    twice(model.cylinder(brass, 0.05f, 0.2f, 10));
    twice(model.block(brass, 0.14f, 0.08f, 0.13f).at(0, 0.04f, 0));
    twice(model.cylinder(red_enamel, 0.115f, 0.06f, 18).at(0, 0.19f, 0));
    twice(model.cylinder(chrome, 0.13f, 0.02f, 18).at(0, 0.175f, 0));
    twice(model.lathe(chrome, {{0.132f, 0.24f}, {0.125f, 0.265f}, {0.07f, 0.29f}, {0.015f, 0.295f}, {0.015f, 0.32f}},
                      18));
}

void add_supercharger(Modeller& model) {
    const Outline casing = rounded(rectangle(0.4f, 0.27f), 0.12f, 4);
    model.block(iron, 0.66f, 0.1f, 0.24f).at(0, 0.54f, 0);
    model.side(brass, casing, 0.66f, 0.02f).at(0, 0.76f, 0);
    model.side(chrome, offset(casing, -0.018f), 0.025f).at(-0.3f, 0.76f, 0).repeat(7, 0.1f, 0, 0);
    drum_x(model, alloy, 0.07f, 0.3f, 0.42f).at(0, 0.76f, 0);
}

void add_scoop(Modeller& model) {
    const auto on_top = [](Shape& shape) { shape.turn_z(-90).at(-0.28f, 1.07f, 0); };
    const Outline mouth = rounded(rectangle(0.21f, 0.52f), 0.1f, 4);
    model.block(iron, 0.14f, 0.13f, 0.2f).at(-0.12f, 0.89f, 0).repeat(2, 0.22f, 0, 0);
    on_top(model.plan(chrome, mouth, 0.62f, 0.02f).scale(0.5f, 1, 0.55f).taper(2, 1 / 0.55f));
    on_top(model.plan(soot, offset(mouth, 0.025f), 0.01f).at(0, 0.615f, 0));
    on_top(model.cylinder(red_enamel, 0.068f, 0.012f, 14).turn_z(18).at(0, 0.64f, -0.15f).repeat(3, 0, 0, 0.15f));
}

/// Moves what was modelled about Y onto the turbine's shaft, with +Y toward the nose.
void on_shaft(Shape& shape) { shape.turn_z(-90).at(0, shaft_y, 0); }

void add_turbine_casing(Modeller& model) {
    on_shaft(model.lathe(palette::gloss(palette::white),
                         {{0.31f, 0.06f}, {0.365f, 0.12f}, {0.38f, 0.26f}, {0.375f, 0.36f}}, 28));
    on_shaft(model.lathe(red_enamel, {{0.377f, 0.34f}, {0.36f, 0.51f}, {0.32f, 0.51f}, {0.32f, 0.37f}}, 28));
    on_shaft(ring(model, chrome, 0.338f, 0.03f).at(0, 0.51f, 0));
    on_shaft(model.cylinder(soot, 0.32f, 0.01f, 20).at(0, 0.37f, 0));
    on_shaft(model.lathe(iron, {{0.1f, -0.52f}, {0.23f, -0.42f}, {0.25f, -0.3f}, {0.23f, 0.08f}}, 20));
    on_shaft(model.cylinder(copper, 0.072f, 0.34f, 10, 0.03f).at(0.26f, -0.27f, 0).repeat_around_y(10));
    on_shaft(ring(model, brass, 0.335f, 0.014f).at(0, -0.17f, 0).repeat(2, 0, 0.13f, 0));
    on_shaft(ring(model, alloy, 0.27f, 0.035f).at(0, -0.29f, 0));
}

/// Forked, so that the blast passes either side of the windscreen.
void add_jet_pipes(Modeller& model) {
    const auto as_fork = [](Shape& shape) { shape.turn_z(14).turn_x(52).at(-0.35f, shaft_y, 0).and_mirror_z(); };
    constexpr Material heat_blued{.colour = 0x6f78b8, .roughness = 0.3f, .metalness = 0.7f};
    as_fork(
        model.lathe(heat_blued, {{0.09f, 0.1f}, {0.095f, 0.4f}, {0.125f, 0.56f}, {0.105f, 0.56f}, {0.09f, 0.5f}}, 16));
    as_fork(model.cylinder(palette::lit(palette::orange, 0.5f), 0.092f, 0.515f));
}

}  // namespace

void build_flathead(PartGeometry& part) {
    Modeller& model = part.fixed;
    add_v8_block(model, red_enamel);
    add_finned_heads(model);
    add_ignition(model);
    add_carburettors(model);
    per_cylinder(header(model, copper, {{0.2f, 0.3f}, {0.41f, 0.29f}, {0.41f, 0.08f}}, 0.036f)).and_mirror_z();
    drum_x(model, copper, 0.055f, -0.42f, 0.33f, 10).at(0, 0.075f, 0.41f).and_mirror_z();
    add_belt(part, 0.46f, 0.16f, 0.04f);
}

void build_blower(PartGeometry& part) {
    Modeller& model = part.fixed;
    add_v8_block(model, orange_enamel);
    on_banks(model.block(orange_enamel, 0.8f, 0.06f, 0.28f));
    on_banks(model.block(palette::gloss(palette::charcoal), 0.76f, 0.16f, 0.22f, 0.04f).at(0, 0, 0.02f));
    on_banks(per_cylinder(model.cylinder(brass, 0.028f, 0.185f, 8).at(0, 0, 0.02f)));
    add_supercharger(model);
    add_scoop(model);

    const auto swept_back = [](Shape& shape) { per_cylinder(shape.turn_z(14).at(0.07f, 0, 0)).and_mirror_z(); };
    swept_back(header(model, chrome, {{0.18f, 0.27f}, {0.44f, 0.22f}, {0.58f, 0.6f}}, 0.046f));
    swept_back(header(model, soot, {{0.566f, 0.562f}, {0.581f, 0.603f}}, 0.035f));
    add_belt(part, 0.76f, 0.15f, 0.085f);
}

void build_turbine(PartGeometry& part) {
    Modeller& model = part.fixed;
    add_turbine_casing(model);
    add_jet_pipes(model);
    model.block(yellow_enamel, 0.86f, 0.06f, 0.08f).at(0, 0, 0.26f).and_mirror_z();
    model.block(yellow_enamel, 0.07f, 0.28f, 0.56f).taper(1, 0.55f).at(-0.3f, 0.03f, 0).repeat(2, 0.52f, 0, 0);

    part.spinner.box(alloy, 0.24f, 0.008f, 0.085f, 0).turn_x(35).at(0.19f, 0, 0).repeat_around_y(13).turn_z(-90);
    part.spinner.lathe(yellow_enamel, {{0.1f, -0.03f}, {0.09f, 0.04f}, {0.05f, 0.1f}, {0, 0.13f}}).turn_z(-90);
    part.spinner.ball(soot, 0.03f, 8).at(0.06f, 0.055f, 0);
    part.spinner_centre = {0.43f, shaft_y, 0};
}

}  // namespace yard::hotrod::models
