// The players' off-road buggy. Its nose and tail are narrow, to clear the wheels at full bump and full lock.
#include "engine/geometry/primitives.h"
#include "games/rc/sim/chassis.h"
#include "games/rc/view/toys/common.h"
#include "games/rc/view/toys/toys.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rc {
namespace {

using namespace toys;

constexpr Material lacquer{.roughness = 0.35f, .glow = 0.015f, .tinted = true, .clear_coat = 1};
/// In the player's colour, so that a car can be told from across a dark shop.
constexpr Material marker_lamp{.glow = 0.4f, .tinted = true};
constexpr Material nylon = palette::satin(0x2b2e38);
constexpr Material alloy{.colour = 0xd5dae2, .roughness = 0.32f, .metalness = 0.55f};
constexpr Material canopy_glass{.colour = 0x1c3050, .roughness = 0.1f, .metalness = 0.4f, .clear_coat = 1};
constexpr Material brake_lamp = palette::lit(0xe80c06, 0.9f, Lamp::Brake);
constexpr Material tail_lamp = palette::lit(0xff1a0c, 0.3f, Lamp::Head);
constexpr Material head_lamp = palette::lit(0xfff2cf, 0.7f, Lamp::Head);

constexpr float axle_z = chassis::wheelbase_m / 2;
/// The twin stripes lie between these distances from the middle.
constexpr float stripe_inner = 0.0035f;
constexpr float stripe_outer = 0.0145f;

/// A cross-section of bodywork.
struct Station {
    float z, half_width, bottom, top;
};

/// A crowned skin over the stations, with edges where the stripes run.
Shape bodywork(std::initializer_list<Station> stations) {
    std::vector<primitives::Ring> rings;
    for (const auto& [z, half_width, bottom, top] : stations) {
        primitives::Ring& ring = rings.emplace_back();
        // Shares of the way from the stripe to the flank, and from the top to the bottom.
        for (const Vec2 share :
             {Vec2(0, 0.01f), Vec2(0.45f, 0.07f), Vec2(0.78f, 0.24f), Vec2(1, 0.62f), Vec2(0.85f, 1)})
            ring.emplace_back(glm::mix(stripe_outer, half_width, share.x), glm::mix(top, bottom, share.y), z);
        ring.insert(ring.begin(), {stripe_inner, top, z});
        for (std::size_t index = ring.size(); index-- > 0;) ring.push_back(ring[index] * Vec3(-1, 1, 1));
    }
    return primitives::loft(rings);
}

const Material* striped(Vec3 at) {
    return std::abs(at.x) > stripe_inner && std::abs(at.x) < stripe_outer ? &white : &lacquer;
}

const Material* glazed(Vec3 at) {
    const bool is_roof = at.z < 0.022f && std::abs(at.x) < 0.026f;
    return is_roof || at.z < -0.045f ? striped(at) : &canopy_glass;
}

void add_shell(Modeller& model) {
    add_in_livery(model,
                  bodywork({{-0.185f, 0.03f, 0, 0.036f},
                            {-0.175f, 0.04f, -0.01f, 0.044f},
                            {-0.11f, 0.058f, -0.02f, 0.05f},
                            {-0.04f, 0.066f, -0.02f, 0.052f},
                            {0.04f, 0.063f, -0.02f, 0.051f},
                            {0.095f, 0.049f, -0.02f, 0.045f},
                            {0.135f, 0.039f, -0.02f, 0.037f},
                            {0.185f, 0.035f, -0.02f, 0.023f},
                            {0.212f, 0.032f, -0.018f, 0.011f},
                            {0.224f, 0.024f, -0.014f, 0}}),
                  striped);
    add_in_livery(model,
                  bodywork({{-0.15f, 0.022f, 0.03f, 0.047f},
                            {-0.1f, 0.036f, 0.03f, 0.067f},
                            {-0.05f, 0.047f, 0.03f, 0.081f},
                            {-0.015f, 0.049f, 0.03f, 0.084f},
                            {0.02f, 0.048f, 0.03f, 0.082f},
                            {0.05f, 0.045f, 0.03f, 0.073f},
                            {0.08f, 0.038f, 0.03f, 0.059f},
                            {0.105f, 0.024f, 0.03f, 0.043f}}),
                  glazed);
}

void add_side_pods(Modeller& model, Modeller& small_parts) {
    const auto on_flanks = [](Shape& shape) { shape.at(0.066f, 0, 0).and_mirror_x(); };
    on_flanks(model.add(lacquer, bodywork({{-0.106f, 0.018f, -0.012f, 0.026f},
                                           {-0.095f, 0.027f, -0.02f, 0.036f},
                                           {-0.04f, 0.03f, -0.02f, 0.036f},
                                           {0.02f, 0.028f, -0.02f, 0.028f},
                                           {0.06f, 0.023f, -0.02f, 0.019f}})));
    on_flanks(small_parts.box(black, 0.034f, 0.026f, 0.012f, 0.005f).at(0.001f, -0.003f, 0.058f));
    on_flanks(small_parts.box(nylon, 0.024f, 0.004f, 0.005f, 0).at(0.002f, 0.036f, -0.085f).repeat(4, 0, 0, 0.012f));

    const Outline rail{{0.045f, 0.095f}, {0.098f, 0.06f}, {0.1f, -0.1f}, {0.055f, -0.108f}};
    add_wire(small_parts, nylon, rounded(rail, 0.016f, 2, Ends::Open), 0.004f)
        .turn_x(90)
        .at(0, -0.021f, 0)
        .and_mirror_x();

    // Turned for the far side, since a mirror image would read backward.
    const Outline plate =
        rounded({{-0.03f, -0.012f}, {0.024f, -0.012f}, {0.03f, 0.012f}, {-0.024f, 0.012f}}, 0.005f, 2);
    for (const float turn : {90.0f, -90.0f}) {
        small_parts.front(white, plate, 0.008f).at(0, 0.004f, 0.0925f).turn_y(turn).at(0, 0, -0.04f);
        models::add_lettering(small_parts, black, "RC", 0.017f).at(0, 0.004f, 0.0972f).turn_y(turn).at(0, 0, -0.04f);
    }
}

void add_roll_cage(Modeller& model) {
    model
        .tube(nylon,
              {{0.038f, 0.034f, 0.1f},
               {0.035f, 0.068f, 0.056f},
               {0.033f, 0.081f, 0.022f},
               {0.033f, 0.083f, -0.015f},
               {0.033f, 0.08f, -0.05f},
               {0.042f, 0.038f, -0.15f}},
              0.0034f, 6)
        .and_mirror_x();
    const Outline hoop{{-0.058f, 0.034f}, {-0.038f, 0.082f}, {0.038f, 0.082f}, {0.058f, 0.034f}};
    add_wire(model, nylon, rounded(hoop, 0.016f, 2, Ends::Open), 0.0034f).at(0, 0, -0.05f);
    // Spotlights on the brow.
    add_button(model, nylon, 0.0075f, 0.012f, 8).at(0.009f, 0.0825f, 0.021f).repeat(2, 0.016f, 0, 0).and_mirror_x();
    add_sticker(model, head_lamp, circle(0.0056f, 8))
        .at(0.009f, 0.0825f, 0.0335f)
        .repeat(2, 0.016f, 0, 0)
        .and_mirror_x();
}

void add_wing(Modeller& model) {
    // Its trailing edge is deep, to show the player's colour to the camera that follows.
    const Outline aerofoil =
        rounded({{-0.168f, 0.072f}, {-0.237f, 0.069f}, {-0.229f, 0.09f}, {-0.204f, 0.082f}}, 0.006f, 2);
    model.side(lacquer, aerofoil, 0.18f);
    model.side(white, offset(aerofoil, 0.0006f), stripe_outer - stripe_inner)
        .at((stripe_inner + stripe_outer) / 2, 0, 0)
        .and_mirror_x();
    const Outline end_plate{{-0.158f, 0.071f}, {-0.239f, 0.062f}, {-0.236f, 0.09f}, {-0.19f, 0.09f}};
    model.side(white, rounded(end_plate, 0.007f, 2), 0.005f, 0.001f).at(0.091f, 0, 0).and_mirror_x();
    model.side(nylon, {{-0.165f, 0.035f}, {-0.185f, 0.035f}, {-0.218f, 0.076f}, {-0.192f, 0.073f}}, 0.004f)
        .at(0.021f, 0, 0)
        .and_mirror_x();
}

/// A damper in a coil spring on each side, leaning inward from its foot.
void add_shocks(Modeller& model, Vec3 foot, float length, float lean_degrees) {
    const auto in_place = [&](Shape& shape) { shape.turn_z(lean_degrees).at(foot.x, foot.y, foot.z).and_mirror_x(); };
    constexpr int turns = 5;
    constexpr int steps = turns * 6;
    std::vector<Vec3> coil;
    for (const Vec2 point : arc({0, 0}, 0.0092f, 0, turns * 360, steps))
        coil.push_back(at_height(point, length * (0.1f + 0.7f * coil.size() / steps)));
    Shape& spring = model.tube(orange, coil, 0.0027f, 4);
    spring.crease_degrees = 100;
    in_place(spring);
    in_place(model.cylinder(black, 0.0042f, length, 6));
    in_place(model.cylinder(alloy, 0.0095f, length * 0.16f, 8).taper(0.7f, 0.7f).at(0, length * 0.82f, 0));
}

void add_suspension(Modeller& model, Modeller& small_parts) {
    // The wishbones end at a height that is inside the wheel all through its travel.
    model
        .tube(
            nylon,
            {{0.025f, -0.018f, 0.03f}, {0.08f, -0.026f, 0.006f}, {0.08f, -0.026f, -0.006f}, {0.025f, -0.018f, -0.03f}},
            0.0045f, 4)
        .at(0, 0, axle_z)
        .and_mirror_x()
        .and_mirror_z();
    add_wire(small_parts, alloy, {{0.02f, 0.004f}, {0.08f, -0.012f}}, 0.0025f)
        .at(0, 0, axle_z - 0.014f)
        .and_mirror_x()
        .and_mirror_z();

    const Outline tower{{-0.024f, -0.03f}, {0.024f, -0.03f},   {0.044f, 0.004f}, {0.03f, 0.008f},
                        {0.016f, -0.006f}, {-0.016f, -0.006f}, {-0.03f, 0.008f}, {-0.044f, 0.004f}};
    small_parts.front(nylon, tower, 0.005f).at(0, 0.046f, axle_z - 0.01f);
    small_parts.front(nylon, tower, 0.005f).scale(1.15f, 1, 1).at(0, 0.058f, -0.184f);
    add_shocks(small_parts, {0.052f, -0.022f, axle_z}, 0.076f, 14);
    add_shocks(small_parts, {0.056f, -0.024f, -0.195f}, 0.09f, 10);
}

void add_nose(Modeller& model, Modeller& small_parts) {
    const Outline bumper{{-0.042f, 0.22f}, {-0.03f, 0.234f}, {0.03f, 0.234f}, {0.042f, 0.22f}};
    add_wire(small_parts, nylon, rounded(bumper, 0.01f, 2, Ends::Open), 0.006f).turn_x(90).at(0, -0.016f, 0);
    add_button(small_parts, nylon, 0.0125f, 0.024f, 10).at(0.024f, 0.014f, 0.193f).and_mirror_x();
    add_egg(model, head_lamp, 0.0098f, 0.0098f, 0.005f, 8).at(0.024f, 0.014f, 0.217f).and_mirror_x();
}

void add_tail(Modeller& model, Modeller& small_parts) {
    model.box(lacquer, 0.084f, 0.036f, 0.044f, 0.007f).at(0, 0.035f, -0.198f);
    model.box(black, 0.074f, 0.02f, 0.006f, 0.002f).at(0, 0.033f, -0.219f);
    add_button(model, brake_lamp, 0.0105f, 0.008f).turn_y(180).at(0.028f, 0.033f, -0.219f).and_mirror_x();
    model.box(tail_lamp, 0.034f, 0.006f, 0.004f, 0).at(0, 0.039f, -0.222f);
    model.box(marker_lamp, 0.066f, 0.004f, 0.004f, 0).at(0.052f, 0.072f, -0.236f).and_mirror_x();
    model.box(palette::lit(0xe6ecf2, 0.9f, Lamp::Reverse), 0.012f, 0.006f, 0.004f, 0)
        .at(0.008f, 0.029f, -0.222f)
        .and_mirror_x();

    // The motor lies across the tail, in a finned heat sink.
    const auto across_tail = [](Shape& shape) { shape.turn_z(90).at(0, 0.001f, -0.207f); };
    across_tail(small_parts.cylinder(alloy, 0.0145f, 0.07f, 10, 0.002f).at(0, -0.035f, 0));
    across_tail(
        small_parts.cylinder(palette::gloss(0x19b5d8), 0.018f, 0.0035f, 10).at(0, -0.018f, 0).repeat(5, 0, 0.008f, 0));
    const Outline bumper{{-0.046f, -0.19f}, {-0.044f, -0.232f}, {0.044f, -0.232f}, {0.046f, -0.19f}};
    add_wire(small_parts, nylon, rounded(bumper, 0.014f, 2, Ends::Open), 0.0048f).turn_x(90).at(0, -0.021f, 0);
}

void add_underside(Modeller& model, Modeller& small_parts) {
    const Outline tub{{0.028f, 0.222f},   {0.034f, 0.11f},   {0.082f, 0.055f},   {0.086f, -0.095f},
                      {0.04f, -0.125f},   {0.034f, -0.215f}, {-0.034f, -0.215f}, {-0.04f, -0.125f},
                      {-0.086f, -0.095f}, {-0.082f, 0.055f}, {-0.034f, 0.11f},   {-0.028f, 0.222f}};
    model.plan(nylon, tub, 0.01f, 0.003f).at(0, -0.028f, 0);
    small_parts.box(alloy, 0.044f, 0.005f, 0.085f, 0.002f).at(0, -0.028f, 0.168f).and_mirror_z();
    // Two cells, under a strap.
    small_parts.cylinder(green, 0.016f, 0.13f, 8)
        .turn_x(90)
        .scale(1, 0.3f, 1)
        .at(0.018f, -0.027f, -0.075f)
        .and_mirror_x();
    small_parts.cylinder(gold, 0.016f, 0.025f, 8)
        .turn_x(90)
        .scale(1, 0.3f, 1)
        .at(0.018f, -0.027f, 0.055f)
        .and_mirror_x();
    small_parts.box(dark_paint, 0.09f, 0.006f, 0.014f, 0).at(0, -0.0295f, -0.045f).repeat(2, 0, 0, 0.07f);
    small_parts.box(alloy, 0.005f, 0.003f, 0.12f, 0).at(0.066f, -0.028f, -0.02f).and_mirror_x();
}

CarModel::Piece body() {
    Modeller model;
    Modeller small_parts;
    add_shell(model);
    add_side_pods(model, small_parts);
    add_roll_cage(small_parts);
    add_wing(model);
    add_suspension(model, small_parts);
    add_nose(model, small_parts);
    add_tail(model, small_parts);
    add_underside(model, small_parts);
    return {model.finish(), small_parts.finish()};
}

/// Modelled lying down, with its outer face up.
CarModel::Piece wheel() {
    constexpr int sides = 14;
    constexpr int lugs = 11;
    constexpr Material tyre = palette::satin(0x26272d);
    Modeller model;
    Modeller small_parts;
    const auto stand_up = [](Shape& shape) { shape.turn_z(-90); };
    stand_up(model.lathe(tyre,
                         {{0.034f, -0.026f},
                          {0.046f, -0.025f},
                          {0.0505f, -0.015f},
                          {0.0505f, 0.015f},
                          {0.046f, 0.025f},
                          {0.034f, 0.026f},
                          {0.03f, 0.012f}},
                         sides));
    const Outline lug{{0.046f, -0.002f}, {chassis::wheel_radius_m, 0}, {0.0545f, 0.021f}, {0.044f, 0.0275f}};
    Shape& tread = small_parts.front(tyre.coloured(0x3a3c44), lug, 0.014f);
    stand_up(tread.add(Shape(tread).turn_x(180).turn_y(180.0f / lugs)).repeat_around_y(lugs));
    stand_up(small_parts.sweep(white, {{-0.003f, 0.024f}, {0, 0.029f}, {0.004f, 0.022f}}, circle(0.034f, sides),
                               Ends::Joined));
    stand_up(model.plan(white, {{0, -0.007f}, {0.033f, -0.0035f}, {0.033f, 0.0035f}, {0, 0.007f}}, 0.01f)
                 .at(0, 0.014f, 0)
                 .repeat_around_y(5));
    stand_up(small_parts.cylinder(orange, 0.008f, 0.012f, 5).at(0, 0.016f, 0));
    return {model.finish(), small_parts.finish()};
}

MeshHandle caster() {
    Modeller model;
    model
        .plan(black,
              {{0.03f, 0.21f},
               {0.09f, 0.05f},
               {0.09f, -0.1f},
               {0.035f, -0.22f},
               {-0.035f, -0.22f},
               {-0.09f, -0.1f},
               {-0.09f, 0.05f},
               {-0.03f, 0.21f}},
              0.015f)
        .at(0, -0.02f, 0);
    model.box(black, 0.18f, 0.004f, 0.06f, 0).at(0, 0.072f, -0.203f);
    model.box(black, 0.05f, 0.03f, 0.09f, 0).at(chassis::track_m / 2, -0.035f, axle_z).and_mirror_x().and_mirror_z();
    return model.finish();
}

MeshHandle aerial() {
    Modeller model;
    model.cylinder(nylon, 0.005f, 0.016f, 6).taper(0.4f, 0.4f);
    model.cylinder(nylon, 0.0013f, 0.2f, 5);
    model.ball(marker_lamp, 0.005f, 6).at(0, 0.2f, 0);
    // It flies outward as well as back, or the driver would see only its edge.
    model.front(lacquer, {{0, 0.164f}, {0.055f, 0.177f}, {0, 0.195f}}, 0.0012f).turn_y(35);
    return model.finish();
}

}  // namespace

CarModel model_of_car() {
    const CarModel::Piece any_wheel = wheel();
    return {body(), {any_wheel, any_wheel}, aerial(), caster(), {0.05f, 0.034f, -0.105f}};
}

}  // namespace yard::rc
