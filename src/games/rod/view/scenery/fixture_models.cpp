#include "games/rod/view/scenery/fixture_models.h"

#include "engine/geometry/footprint.h"
#include "games/rod/view/scenery/junk.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rod {
namespace {

using namespace junk;

constexpr Material window{
    .colour = 0x35566f, .roughness = 0.14f, .glow = 0.3f, .lamp = Lamp::Night, .shading = Shading::Window};

Quat tilt(Vec3 axis, float degrees) { return rotation_about(axis, radians(degrees)); }

/// One ring of junk round a heap, leaning back against it.
struct HeapRing {
    int count;
    float radius_m;
    float height_m;
    float lean_degrees;
    float max_roll_degrees;
};

void add_heap_ring(Modeller& model, const HeapRing& ring, Random& random) {
    for (int index = 0; index < ring.count; ++index) {
        const Pose bearing{.rotation = heading_rotation((index + random.between(0, 0.4f)) * 360 / ring.count)};
        const Quat lean = tilt(x_axis, -ring.lean_degrees * random.between(0.4f, 1.3f));
        const Quat roll = tilt(z_axis, ring.max_roll_degrees * random.between(-1, 1));
        const Pose middle{{0, ring.height_m, ring.radius_m}, lean * roll};
        model.place(random_junk(random), bearing * middle * Pose{.position = y_axis * -0.5f});
    }
}

void add_heap(Modeller& model, Random& random, std::uint32_t variant) {
    constexpr std::array<HeapRing, 4> rings{
        {{16, 2.45f, 0.38f, 22, 35}, {12, 2.05f, 0.95f, 50, 90}, {8, 1.45f, 1.5f, 50, 90}, {4, 0.7f, 2, 35, 70}}};
    model.lathe(palette::rough(0x54392b), {{2.8f, -0.1f}, {2.2f, 0.55f}, {1.3f, 1.4f}, {0, 2.1f}}, 14)
        .roughen(0.1f, variant)
        .faceted();
    for (const HeapRing& ring : rings) add_heap_ring(model, ring, random);
    const auto paint = [&](std::uint32_t car) { return painted(faded_paints[(variant * 2 + car * 3) % 7], 0.8f); };
    model.place(car_shell(paint(0), 0.3f, variant),
                {{0.1f, 2.15f, 0.2f}, tilt(x_axis, -14) * tilt(z_axis, 12.0f - 11 * variant)}, 0.8f);
    for (const std::uint32_t car : {1, 2}) {
        const Pose bearing{.rotation = heading_rotation(car * 170 + variant * 25)};
        model.place(car_shell(paint(car), 0.8f, car), bearing * Pose{{1.45f, 1.05f, 0}, tilt(z_axis, -32)}, 0.8f);
    }
    model.block(iron, 0.16f, 3.4f, 0.16f, 0).turn_z(24).turn_y(variant * 100 + 20).at(-0.3f, 0.3f, -0.6f);
}

void add_workbench(Modeller& model) {
    model.block(palette::wood, 2.9f, 0.1f, 0.8f).at(-1.1f, 0.85f, 1.55f);
    model.block(timber, 0.1f, 0.85f, 0.7f).at(-2.4f, 0, 1.55f).repeat(3, 1.3f, 0, 0);
    model.block(timber, 2.6f, 0.06f, 0.7f).at(-1.1f, 0.25f, 1.55f);
    model.block(red_lead, 0.65f, 0.3f, 0.32f, 0.04f).at(-1.8f, 0.95f, 1.6f);
    model.cylinder(painted(faded_paints[2]), 0.1f, 0.24f, 8).at(-0.9f, 0.95f, 1.6f).repeat(3, 0.3f, 0, 0.06f);
    add_drum(model, painted(faded_paints[4], 0.2f)).at(0.72f, 0, 1.6f);
    model.ball(palette::lit(0xffc873, 0.8f), 0.09f, 8).at(-1.8f, 2.1f, 1.7f).repeat(3, 1.05f, 0, 0);
    model.light({.position = {-0.8f, 1.9f, 1.2f}, .colour = 0xffc078, .strength = 0.9f, .range_m = 4});
    model.light(lamplight({-0.6f, 2.1f, 2.5f}, 2, 6));
}

void add_shed_sign(Modeller& model) {
    model.box(whitewash, 4.3f, 1.1f, 0.1f, 0.04f).at(0, 3.3f, 2.1f);
    model.box(painted(0xa82c26, 0.05f), 4.06f, 0.88f, 0.1f, 0).at(0, 3.3f, 2.12f);
    // Neon, in a frame of bulbs.
    models::add_lettering(model, palette::lit(0xffe2b0, 0.5f, Lamp::Night), "ROD SHOP", 0.64f).at(0, 3.3f, 2.19f);
    model.ball(bulb, 0.045f, 5).at(-2.08f, 2.8f, 2.18f).repeat(14, 0.32f, 0, 0).repeat(2, 0, 1, 0);
    model.block(timber, 0.1f, 1.1f, 0.1f, 0).at(1.5f, 2.5f, 2).and_mirror_x();
}

/// The bay faces +Z. The bench runs across it, because a car cannot drive in.
void add_shed(Modeller& model) {
    const Material wall = painted(0x63a39c, 0.6f);
    model.block(palette::rough(0xb0a48e), 6, 0.08f, 4, 0.03f);
    add_sheet(model, wall, 5.9f, 2.35f).at(0, 0, -1.95f);
    add_sheet(model, wall, 3.9f, 2.45f).turn_y(90).at(2.95f, 0, 0).and_mirror_x();
    add_sheet(model, wall, 1.8f, 2.6f).at(2.05f, 0, 1.95f);
    model.block(timber, 0.16f, 2.62f, 0.16f).at(-2.9f, 0, 1.92f).repeat(2, 4.05f, 0, 0);
    model.box(timber, 6, 0.24f, 0.14f).at(0, 2.5f, 1.96f);
    model.box(whitewash, 1.05f, 0.85f, 0.1f).at(2.1f, 1.55f, 1.97f);
    model.box(window, 0.4f, 0.66f, 0.1f, 0).at(1.87f, 1.55f, 1.99f).repeat(2, 0.46f, 0, 0);
    for (int strip = 0; strip < 5; ++strip) {
        const Material roofing = strip == 3 ? iron : painted(0xb9b9b2, 0.85f);
        add_sheet(model, roofing, 1.3f, 4.5f).turn_x(86).at(1.28f * (strip - 2), 2.38f + 0.02f * (strip % 2), -2.2f);
    }
    model.cylinder(soot, 0.11f, 1.3f, 8).at(2.3f, 2.4f, -1);
    for (const float x : {-2.0f, -0.9f, 0.2f}) add_tyre(model, old_rubber).turn_x(90).at(x, 1.5f, -1.9f);
    add_workbench(model);
    add_shed_sign(model);
}

void add_tyres(Modeller& model, Random& random) {
    int count = 3;
    for (const Vec2 place : circle(0.47f, 3)) model.place(tyre_stack(count++, random), place.x, 0, place.y);
}

void add_wreck(Modeller& model) {
    model.place(car_shell(any_paint, 0, 1), 0, 0.36f, 0);
    model.block(palette::rough(0xb0a48e), 0.36f, 0.38f, 0.5f, 0.03f).at(0.65f, 0, 0.55f).and_mirror_x().and_mirror_z();
    model.block(soot, 1.25f, 0.05f, 0.9f, 0).at(0, 1.08f, 1.25f);
    model.box(any_paint, 1.4f, 0.06f, 1.15f).at(0, 0, 0.57f).turn_x(-38).at(0, 1.14f, 0.75f);
    add_tyre(model, old_rubber).turn_z(90).at(0.92f, 0.4f, -1.25f);
}

void add_car_stack(Modeller& model, Random& random, std::uint32_t variant) {
    for (std::uint32_t level = 0; level < 3 + variant; ++level) {
        const Material paint = painted(faded_paints[(level + variant * 3) % faded_paints.size()], 0.75f);
        const Pose pose{y_axis * (level * 0.65f), heading_rotation(level * 180 + random.between(-3, 3))};
        model.place(car_shell(paint, 1, level), pose, 0.96f);
    }
}

void add_barrels(Modeller& model) {
    std::size_t paint = 0;
    for (const Vec2 place : circle(0.47f, 4))
        add_drum(model, painted(faded_paints[paint++], 0.25f)).at(place.x, 0, place.y);
    add_drum(model, any_paint).at(0.1f, drum_height_m, 0.05f);
}

void add_container(Modeller& model) {
    model.block(any_paint, 2.24f, 2.4f, 5.84f);
    model.block(any_paint, 2.36f, 2.2f, 0.2f, 0.05f).at(0, 0.1f, -2.52f).repeat(13, 0, 0, 0.42f);
    model.block(any_paint, 0.18f, 2.5f, 0.18f).at(1.1f, 0, 2.88f).and_mirror_x().and_mirror_z();
    model.block(any_paint, 0.16f, 0.16f, 5.8f).at(1.11f, 0, 0).repeat(2, 0, 2.32f, 0).and_mirror_x();
    model.cylinder(zinc, 0.03f, 2.3f, 5).at(-0.72f, 0.05f, 2.96f).repeat(4, 0.48f, 0, 0).and_mirror_z();
    model.block(soot, 0.04f, 2.3f, 5.86f, 0);
    model.box(whitewash, 0.03f, 0.9f, 3, 0).at(1.19f, 1.5f, 0).and_mirror_x();
    models::add_lettering(model, soot, "PARTS", 0.62f).at(0, 1.5f, 1.22f).turn_y(90).repeat_around_y(2);
}

void add_windmill(Modeller& model) {
    constexpr float hub_m = windmill_hub.y;
    add_lattice(model, iron, 0.92f, 0.14f, hub_m - 0.2f, 5);
    model.cylinder(zinc, 0.8f, 1.2f, 12, 0.04f);
    model.block(timber, 1, 0.07f, 1).at(0, hub_m - 1.3f, 0);
    model.cylinder(soot, 0.05f, 2.2f, 5).at(0, -2.1f, 0).turn_x(90).at(0, hub_m, windmill_hub.z);
    model.side(red_lead, {{-0.9f, 0}, {-2.2f, 0.55f}, {-1.95f, 0}, {-2.2f, -0.55f}}, 0.04f).at(0, hub_m, 0);
}

void add_crane(Modeller& model) {
    const Material yellow = painted(0xeab02f, 0.55f);
    model.side(old_rubber, rounded(rectangle(3.8f, 0.8f), 0.4f, 3), 0.65f, 0.05f).at(1.02f, 0.4f, 0).and_mirror_x();
    model.cylinder(iron, 0.24f, 0.1f, 8).turn_z(90).at(1.39f, 0.4f, -1.3f).repeat(5, 0, 0, 0.65f).and_mirror_x();
    model.block(soot, 1.6f, 0.6f, 2, 0).at(0, 0.3f, 0);
    model.block(yellow, 2.4f, 1.05f, 3.1f, 0.14f).at(0, 0.9f, -0.25f);
    model.block(yellow, 1.1f, 1.05f, 1.3f, 0.1f).at(0.62f, 1.85f, 0.6f);
    model.block(window, 1.13f, 0.55f, 1, 0).at(0.62f, 2.15f, 0.6f);
    model.block(window, 0.84f, 0.55f, 1.33f, 0).at(0.62f, 2.15f, 0.6f);
    add_lattice(model, yellow, 0.36f, 0.16f, 6.6f, 8).turn_x(42).at(-0.5f, 1.8f, 0.6f);
    const Vec3 tip{-0.5f, 6.7f, 5};
    model.tube(soot, {{-0.5f, 1.9f, -1.6f}, {-0.5f, 3.7f, -1.2f}, tip, {tip.x, 5, tip.z}}, 0.035f, 4);
    model.ball(bulb, 0.16f, 6).at(-0.5f, 4.1f, 3.2f);
    model.light(lamplight({-0.5f, 3.6f, 3}, 1.8f, 7.5f));
    model.cylinder(soot, 0.55f, 0.28f, 10, 0.08f).at(tip.x, 4.75f, tip.z);
    model.place(car_shell(painted(faded_paints[0], 0.8f), 0.2f, 2),
                {{tip.x, 3.75f, tip.z + 0.2f}, heading_rotation(25) * tilt(x_axis, 9)}, 0.85f);
}

void add_cactus(Modeller& model, Random& random, std::uint32_t variant) {
    const Material skin = palette::rough(0x5c8a4a);
    const auto add_limb = [&](const Outline& bends, float radius, float heading) {
        std::vector<Vec3> path;
        for (const Vec2 point : rounded(bends, 0.4f, 2, Ends::Open)) path.emplace_back(point, 0);
        model.tube(skin, path, radius, 7).turn_y(heading).faceted();
        model.ball(skin, radius, 6).at(bends.back().x, bends.back().y, 0).turn_y(heading);
    };
    add_limb({{0, 0}, {0, 4.1f + 0.5f * variant}}, 0.33f, 0);
    for (std::uint32_t arm = 0; arm < 2 + variant; ++arm) {
        const float elbow = 2.2f + 0.35f * arm;
        add_limb({{0, elbow}, {0.85f, elbow}, {0.85f, elbow + random.between(0.9f, 1.3f)}}, 0.2f,
                 arm * 360.0f / (2 + variant));
    }
}

void add_rock(Modeller& model, std::uint32_t variant) {
    add_boulder(model, sandstone, 1.15f, variant).scale(1, 1.1f + 0.4f * variant, 1);
    add_boulder(model, sandstone.coloured(0xd09a6c), 0.5f, variant + 2).at(0.7f, 0, 0).repeat_around_y(3);
}

void add_gate_post(Modeller& model) {
    // There are many, and only the top tyre's hole can be seen.
    for (int level = 0; level < 3; ++level) {
        model.lathe(level % 2 == 0 ? red_lead : whitewash, {{0.39f, 0}, {0.46f, 0.14f}, {0.39f, tyre_width_m}}, 9)
            .at(0, level * tyre_width_m, 0);
    }
    add_tyre(model, whitewash).at(0, 3 * tyre_width_m, 0);
    model.cylinder(whitewash, 0.035f, 3, 6);
    model.front(palette::matt(palette::orange), {{0, 2.3f}, {0.95f, 2.52f}, {0, 2.85f}}, 0.02f).turn_y(215);
    // A lantern.
    model.cylinder(bulb, 0.09f, 0.2f, 6).at(0, 3, 0);
    model.lathe(soot, {{0.17f, 3.2f}, {0, 3.32f}}, 6);
    model.light(lamplight({0, 2.7f, 0}, 1.5f, 5.5f));
}

}  // namespace

std::uint32_t variants_of(FixtureKind kind) {
    switch (kind) {
        case FixtureKind::Heap: return 3;
        case FixtureKind::CarStack:
        case FixtureKind::Cactus:
        case FixtureKind::Rock: return 2;
        default: return 1;
    }
}

MeshHandle build_windmill_sails() {
    Modeller model;
    const auto add_sails = [&](const Material& paint, float degrees) {
        model.plan(paint, {{0.35f, -0.05f}, {1.25f, -0.19f}, {1.25f, 0.19f}, {0.35f, 0.05f}}, 0.02f)
            .turn_x(20)
            .turn_y(degrees)
            .repeat_around_y(8)
            .turn_x(90);
    };
    add_sails(whitewash, 0);
    add_sails(red_lead, 22.5f);
    model.sweep(soot, rectangle(0.04f, 0.04f), circle(0.85f, 16), Ends::Joined).turn_x(90);
    model.cylinder(iron, 0.36f, 0.1f, 8).turn_x(90);
    return model.finish();
}

MeshHandle build_fixture(FixtureKind kind, std::uint32_t variant) {
    Modeller model;
    Random random(variant + 1);
    switch (kind) {
        case FixtureKind::Heap: add_heap(model, random, variant); break;
        case FixtureKind::Shed: add_shed(model); break;
        case FixtureKind::Tyres: add_tyres(model, random); break;
        case FixtureKind::Wreck: add_wreck(model); break;
        case FixtureKind::CarStack: add_car_stack(model, random, variant); break;
        case FixtureKind::Barrels: add_barrels(model); break;
        case FixtureKind::Container: add_container(model); break;
        case FixtureKind::Windmill: add_windmill(model); break;
        case FixtureKind::Crane: add_crane(model); break;
        case FixtureKind::Cactus: add_cactus(model, random, variant); break;
        case FixtureKind::Rock: add_rock(model, variant); break;
        case FixtureKind::GatePost: add_gate_post(model); break;
    }
    return model.finish();
}

}  // namespace yard::rod
