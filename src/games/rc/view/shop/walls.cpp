#include "games/rc/view/shop/walls.h"

#include <utility>

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float wall_coat_m = 0.01f;
constexpr float wall_height_m = Shop::size.y;
constexpr float dado_m = 3;

constexpr Material emulsion{.roughness = 0.9f};
constexpr Colour moonlight = 0x86a8ff;

DecalPainter on_wall(Modeller& model, const Pose& surface) {
    DecalPainter paint(model, surface, wall_coat_m);
    paint.finish = emulsion;
    return paint;
}

/// Clear of the decoration that every wall has.
DecalPainter on_wall(Districts& walls, float x, float z, float heading) {
    return on_wall(walls.at({x, z}), upright(x, 0, z, heading)).over();
}

void paint_cloud(DecalPainter paint) {
    paint.shape(white, joined({arc({1.1f, 0}, 0.6f, 0, 100, 4), arc({0.1f, 0.3f}, 0.85f, 25, 165, 6),
                               arc({-1, 0}, 0.55f, 75, 180, 4)}));
}

/// Striped wainscot, a summer sky, and an awning along the top.
void paper_shop(DecalPainter paint, float width_m, float bottom_m, Random& random) {
    const int flaps = std::max(1, static_cast<int>(width_m / 1.8f));
    const float flap_m = width_m / flaps;
    const float left = -width_m / 2;
    paint.panel(0x74cdf7, 0, (bottom_m + wall_height_m) / 2, width_m, wall_height_m - bottom_m).over();
    for (int flap = 0; flap < flaps; ++flap) {
        const float x = left + (flap + 0.5f) * flap_m;
        const Outline canvas =
            joined({{{flap_m / 2, 1.3f}, {-flap_m / 2, 1.3f}}, arc({0, 0}, flap_m / 2, 180, 360, 6)});
        paint.shape(flap % 2 == 0 ? red : white, canvas, x, wall_height_m - 1.3f);
        if (flap % 4 == 2) paint_cloud(paint.inset(x, random.between(10.3f, 13.5f), 1.5f));
        if (bottom_m > 0) continue;
        paint.panel(teal, x - flap_m / 4, 0.35f + (dado_m - 0.35f) / 2, flap_m / 2, dado_m - 0.35f);
        paint.panel(pastel(teal), x + flap_m / 4, 0.35f + (dado_m - 0.35f) / 2, flap_m / 2, dado_m - 0.35f);
    }
    if (bottom_m > 0) return;
    paint.panel(white, 0, 0.17f, width_m, 0.36f);
    for (int band = 0; band < 3; ++band) paint.panel(hue(2 - band), 0, dado_m + 0.2f + band * 0.4f, width_m, 0.4f);
}

/// Painted blockwork.
void paper_stockroom(DecalPainter paint, float width_m, float bottom_m) {
    paint.panel(0xf3dfb4, 0, (bottom_m + wall_height_m) / 2, width_m, wall_height_m - bottom_m).over();
    for (float y = std::max(bottom_m, 4.0f) + 0.1f; y < wall_height_m; y += 1.2f)
        paint.panel(0xdcc392, 0, y, width_m, 0.08f);
    if (bottom_m > 0) return;
    paint.panel(ink, 0, 0.14f, width_m, 0.32f)
        .panel(teal, 0, 1.65f, width_m, 2.7f)
        .panel(orange, 0, 3.25f, width_m, 0.5f);
}

bool is_within(Vec3 point, Vec3 centre, Vec3 size) {
    const Vec2 beyond = glm::abs(on_ground(point - centre)) - on_ground(size) / 2.0f;
    return beyond.x < 0 && beyond.y < 0;
}

void paper(Districts& walls, const Fixture& wall, Random& random) {
    for (const Side& side : sides_of(wall.size)) {
        Pose surface = wall.pose * side.surface;
        const float bottom_m = std::exchange(surface.position.y, 0);
        Modeller& model = walls.at(on_ground(surface.position));
        const Vec3 before = surface.to_world(z_axis);
        if (is_within(before, Shop::stockroom.centre(), Shop::stockroom.size())) {
            paper_stockroom(on_wall(model, surface * Pose{z_axis * -wall_coat_m}), side.width_m, bottom_m);
        } else if (is_within(before, {}, Shop::size)) {
            paper_shop(on_wall(model, surface * Pose{z_axis * -wall_coat_m}), side.width_m, bottom_m, random);
        }
    }
}

void paint_poster(DecalPainter paint, std::size_t subject) {
    paint.panel(white, 0, 0, 2.7f, 3.5f).over().panel(subject % 2 == 0 ? navy : purple, 0, 0, 2.5f, 3.3f).over();
    paint_picture(paint.inset(0, 0.4f, 1), subject);
    paint.text(white, picture_title(subject), 0, -1.12f, 0.6f);
}

/// The shop's name, a colour to each letter.
void paint_name(DecalPainter paint) {
    constexpr std::string_view name = "WOBBLETOP";
    paint.finish.glow = 0.3f;
    paint.rounded_panel(pink, 0, 0, 8.05f, 2.05f).over().finish.glow = 0;
    paint.rounded_panel(ink, 0, 0, 7.9f, 1.9f).over().finish.glow = 0.42f;
    for (std::size_t at = 0; at < name.size(); ++at) {
        paint.text(hue(at), name.substr(at, 1), (at - 4.0f) * 0.8f, at % 2 == 0 ? 0.14f : 0.26f, 1.05f);
    }
    paint.text(white, "TOY SHOP", 0, -0.65f, 0.34f)
        .star(yellow, -1.5f, -0.65f, 0.18f)
        .star(yellow, 1.5f, -0.65f, 0.18f);
}

/// The street at night. It stands on its origin.
void paint_window(DecalPainter paint, float width_m, float height_m, Random& random) {
    paint.panel(white, 0, height_m / 2, width_m + 0.6f, height_m + 0.6f).over();
    paint.finish = {.roughness = 0.7f, .glow = 0.22f};
    paint.panel(0x4a6ad8, 0, height_m / 2, width_m, height_m).over();
    for (float x = 0.8f - width_m / 2; x < width_m / 2 - 0.7f; x += 1.6f) {
        const float roof_m = height_m * random.between(0.25f, 0.6f);
        DecalPainter lights = paint.panel(0x1c2560, x, roof_m / 2, 1.55f, roof_m);
        lights.finish.glow = 0.3f;
        lights.star(cream, x, height_m * random.between(0.7f, 0.95f), 0.17f).over();
        for (float y = 0.6f; y < roof_m - 0.4f; y += 0.8f) {
            lights.panel(yellow, x + random.below(3) * 0.45f - 0.45f, y, 0.28f, 0.4f);
        }
    }
    paint.over().over().finish = emulsion;
    paint.panel(white, 0, height_m * 0.68f, width_m, 0.16f).panel(white, 0, height_m / 2, 0.16f, height_m);
}

void paint_shop_front(DecalPainter paint, Random& random) {
    paint.panel(red, 0, 5.4f, 30, 10.8f).over();
    for (const float x : {-2.2f, 2.2f}) {
        DecalPainter door = paint;
        door.panel(yellow, x, 5, 4.3f, 10).over().panel(orange, x, 1.2f, 3.4f, 1.5f);
        paint_window(door.inset(x, 2.9f, 1), 3.2f, 6.3f, random);
    }
    for (int coat = 0; coat < 6; ++coat) paint.over();
    paint_sign(paint.inset(2.2f, 5.6f, 0.6f), "CLOSED", red);
    paint_name(paint.inset(0, 13.2f, 2));
}

/// The window's panes as they fall on the floor, the beams between, and the light that they throw about.
void let_moon_in(Districts& walls, std::vector<Sprite>& moonbeams, const Pose& foot, float width_m) {
    const Vec3 across = foot.rotation * x_axis * (0.23f * width_m);
    // How far into the room a ray lands, for each metre of height at the glass.
    const Vec3 throw_m = foot.rotation * Vec3(0.3f, 0, 0.85f);
    for (const float side : {-1.08f, 1.08f}) {
        const Vec3 sill = foot.position + across * side;
        // Each pane's middle and half its height.
        for (const Vec2 pane : {Vec2(4.1f, 2.8f), Vec2(8.5f, 1.3f)}) {
            moonbeams.push_back({sill + throw_m * pane.x + y_axis * 0.012f, across, throw_m * pane.y, moonlight, 1,
                                 0.3f, Sprite::Shape::Card});
        }
        moonbeams.push_back({sill + (throw_m + y_axis) * 3.2f, across * 1.2f, (throw_m - y_axis) * 3.2f, moonlight, 1,
                             0.1f, Sprite::Shape::Streak});
    }
    walls.at(on_ground(foot.position)).light({foot.to_world({0, 5, 1.5f}), moonlight, 1.4f, 10});
}

}  // namespace

void add_walls(Districts& walls, std::vector<Sprite>& moonbeams) {
    Random random(11);
    for (const Fixture& fixture : shop().fixtures) {
        if (fixture.kind == Fixture::Kind::Wall) paper(walls, fixture, random);
    }
    paint_shop_front(on_wall(walls, 34.5f, 40, 180), random);
    paint_name(on_wall(walls, 50, 25.5f, -90).inset(0, 13.1f, 2.7f));
    paint_name(on_wall(walls, 19.5f, 0, -90).inset(0, 13, 2.2f));
    paint_picture(on_wall(walls, -50, 0, 90).inset(0, 10.5f, 7), 4);
    paint_sign(on_wall(walls, 19.5f, -14, -90).inset(0, 10.6f, 1.1f), "STOCKROOM", purple);
    paint_sign(on_wall(walls, 43, 10.5f, 0).inset(0, 10.6f, 1.1f), "STAFF ONLY", purple);
    paint_sign(on_wall(walls, 20.5f, -14, 90).inset(0, 10.6f, 1.3f), "TO THE TOYS", green);
    paint_sign(on_wall(walls, 35, -40, 0).inset(0, 13.5f, 2), "GOODS IN", orange);
    paint_sign(on_wall(walls, 50, -14, -90).inset(0, 9, 0.8f), "MIND THE GAP", red);

    // Each is x, z and a heading. The first two are in the shop front.
    constexpr auto windows =
        std::to_array<Vec3>({{25, 40, 180}, {44, 40, 180}, {50, 35, -90}, {-40, 40, 180}, {12, -40, 0}});
    for (const Vec3 window : windows) {
        paint_window(on_wall(walls, window.x, window.y, window.z).over().inset(0, 1.3f, 1), 8, 8.5f, random);
        let_moon_in(walls, moonbeams, upright(window.x, 0, window.y, window.z), 8);
    }
    DecalPainter moon = on_wall(walls, 49.96f, 35, -90);
    moon.finish.glow = 0.6f;
    moon.disc(0xdfe9ff, -1.9f, 8.4f, 1, 20);

    constexpr auto posters = std::to_array<Vec3>({{19.5f, 6, -90},
                                                  {19.5f, -5, -90},
                                                  {19.5f, -22.5f, -90},
                                                  {19.5f, -32.5f, -90},
                                                  {28, 10.5f, 0},
                                                  {34, 10.5f, 0},
                                                  {-50, 36, 90},
                                                  {30, 9.5f, 180},
                                                  {20.5f, -24.5f, 90}});
    for (std::size_t subject = 0; const Vec3 poster : posters) {
        paint_poster(on_wall(walls, poster.x, poster.y, poster.z).inset(0, 7.3f, 1.55f), subject++);
    }
}

}  // namespace yard::rc
