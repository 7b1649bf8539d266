#include "games/rc/view/shop/ceiling.h"

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float ceiling_m = Shop::size.y;
constexpr float ceiling_bay_m = 10;

/// Hardly any light reaches up here, which would leave every colour black.
constexpr Material bright(Colour colour) { return {.colour = colour, .roughness = 0.6f, .glow = 0.012f}; }
constexpr Material bright_tint{.roughness = 0.4f, .glow = 0.02f, .tinted = true};

// What hangs does so from its origin.
Shape& add_cord(Modeller& model, float length_m) {
    return model.cylinder(bright(white), 0.03f, length_m, 3).at(0, -length_m, 0);
}

/// A coffer of night sky, with luminous stars.
MeshHandle coffer() {
    Modeller model;
    DecalPainter paint(model, {.rotation = rotation_about(x_axis, pi / 2)}, 0.03f);
    paint.finish = bright(white);
    paint.panel(0x2c3690, 0, 0, ceiling_bay_m, ceiling_bay_m).over();
    paint.panel(0x5560b8, 0, ceiling_bay_m / 2, ceiling_bay_m, 0.5f)
        .panel(0x5560b8, ceiling_bay_m / 2, 0, 0.5f, ceiling_bay_m);
    paint.finish.glow = 0.25f;
    paint.star(yellow, -2.8f, 2.4f, 0.6f).star(white, 3, 1.2f, 0.4f).star(yellow, 1.2f, -3.1f, 0.5f);
    return model.finish();
}

/// One swag, along x.
MeshHandle bunting(float span_m) {
    constexpr int flags = 16;
    const auto along = [&](int flag) {
        const float share = 2.0f * flag / flags - 1;
        return Vec2(share * span_m / 2, 2.6f * (share * share - 1) - 3);
    };
    Modeller model;
    for (const float heading : {0.0f, 180.0f}) {
        DecalPainter paint(model, upright(0, 0, 0, heading));
        paint.finish = bright(white);
        for (int flag = 0; flag < flags; ++flag) {
            const Vec2 from = along(flag);
            const Vec2 to = along(flag + 1);
            paint.shape(hue(flag * 3UZ), {from, (from + to) / 2.0f - Vec2(0, 1.4f), to});
        }
    }
    add_cord(model, 3).at(span_m / 2, 0, 0).and_mirror_x();
    return model.finish();
}

MeshHandle hot_air_balloon() {
    constexpr int gores = 12;
    const Outline profile = joined({{{0.35f, -5.6f}}, arc({0, -3.2f}, 1.7f, -40, 90, 6)});
    Modeller model;
    // Two skins, one turned by a gore, show through each other in stripes.
    model.lathe(bright_tint, profile, gores / 2).crease_degrees = 70;
    model.lathe(bright(white), profile, gores / 2).turn_y(360.0f / gores).crease_degrees = 70;
    model.block(bright(cardboard), 0.7f, 0.55f, 0.7f, 0.08f).at(0, -6.7f, 0);
    add_cord(model, 0.6f).at(0.25f, -5.55f, 0).and_mirror_x();
    add_cord(model, 1.5f);
    return model.finish();
}

MeshHandle kite() {
    Modeller model;
    for (const float heading : {0.0f, 180.0f}) {
        DecalPainter paint(model, upright(0, -4, 0, heading));
        paint.finish = bright(white);
        for (const float side : {-1.0f, 1.0f}) {
            paint.finish.tinted = side > 0;
            paint.shape(white, {{0, 0}, {side * 1.3f, 0}, {0, 1.1f}})
                .shape(white, {{0, 0}, {side * -1.3f, 0}, {0, -2}});
        }
        paint.finish.tinted = false;
        for (int bow = 0; bow < 3; ++bow) paint.star(hue(bow * 2UZ), 0, -2.3f - bow * 0.55f, 0.28f);
    }
    add_cord(model, 2.9f);
    return model.finish();
}

MeshHandle party_balloons() {
    Modeller model;
    for (int balloon = 0; balloon < 3; ++balloon) {
        model.ball(balloon == 0 ? bright_tint : bright(hue(balloon * 5 - 3)), 0.75f, 10)
            .scale(1, 1.2f, 1)
            .at(0.8f, -4.4f - balloon * 0.5f, 0)
            .turn_y(balloon * 120.0f);
    }
    add_cord(model, 4.6f);
    return model.finish();
}

void hang_department_signs(std::vector<Node>& nodes) {
    struct Sign {
        std::string_view words;
        float x, z, heading;
    };
    constexpr auto signs = std::to_array<Sign>({{"PAY HERE", 27, 20, 90},
                                                {"STUNTS", -16, 0, 90},
                                                {"TRAINS", -9, 14, 90},
                                                {"GAMES", -20, -35, 90},
                                                {"CUDDLY", -26, -26, 90},
                                                {"SPACE", 4, -11, 0},
                                                {"RACING", 8, 33, 90}});
    for (std::size_t index = 0; const Sign& sign : signs) {
        Modeller model;
        for (const float turn : {0.0f, 180.0f}) {
            const Pose surface = upright(sign.x, 12.4f, sign.z, sign.heading + turn);
            DecalPainter paint(model, surface, 0.03f);
            paint.finish = bright(white);
            paint_sign(paint.inset(0, 0, 1.3f), sign.words, hue(index * 3 + 6));
            add_cord(model, 4.4f).at(2, ceiling_m - surface.position.y, 0).pose(surface);
        }
        nodes.push_back({.mesh = model.finish(), .casts_shadow = false});
        ++index;
    }
}

}  // namespace

void hang_ceiling(std::vector<Node>& nodes) {
    Random random(2);
    const MeshHandle bay = coffer();
    const auto hang = [&](const MeshHandle& mesh, float x, float z, float heading) {
        nodes.push_back({.mesh = mesh,
                         .pose = upright(x, ceiling_m, z, heading),
                         .tint = any_hue(random),
                         .casts_shadow = false,
                         .least_quality = mesh == bay ? Quality::Low : Quality::Medium});
    };
    const MeshHandle swag = bunting(2 * ceiling_bay_m);
    const std::array ornaments{hot_air_balloon(), kite(), party_balloons()};
    for (int column = 0; column < 10; ++column) {
        for (int row = 0; row < 8; ++row) {
            const Vec2 corner = Vec2(column, row) * ceiling_bay_m - on_ground(Shop::size) / 2.0f;
            hang(bay, corner.x + ceiling_bay_m / 2, corner.y + ceiling_bay_m / 2, 0);
            const bool is_over_shop = corner.x < Shop::stockroom.min.x || corner.y > Shop::stockroom.max.z;
            if (!is_over_shop || column == 0 || row == 0) continue;
            if (column % 2 == 1 && row % 2 == 1) hang(swag, corner.x, corner.y, 90);
            if (column % 2 == 0)
                hang(ornaments[(column / 2 + row) % 3], corner.x, corner.y - 2, random.between(30, 150));
        }
    }
    hang_department_signs(nodes);
}

}  // namespace yard::rc
