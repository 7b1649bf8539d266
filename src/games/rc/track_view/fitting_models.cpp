#include "games/rc/track_view/fitting_models.h"

#include "games/rc/track/section.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float post_aside_m = FittingModels::half_width_m + 0.5f;

/// Bright by day too, when nothing needs to shine.
Material luminous(Colour colour, float glow, const TrackStyle& style) {
    return lit(colour, glow * glm::mix(0.3f, 1.0f, style.darkness));
}

/// Up one post, over the track and down the other.
std::vector<Vec3> hoop(float height_m, float corner_m) {
    const Outline corners{
        {-post_aside_m, -0.1f}, {-post_aside_m, height_m}, {post_aside_m, height_m}, {post_aside_m, -0.1f}};
    std::vector<Vec3> path;
    for (const Vec2 point : rounded(corners, corner_m, 5, Ends::Open)) path.emplace_back(point, 0);
    return path;
}

/// Clips that hold the posts to the track's sides.
void add_feet(Modeller& model, Colour colour) {
    model.box(gloss(colour), 0.56f, 0.44f, 0.5f, 0.06f).at(post_aside_m - 0.04f, 0.02f, 0).and_mirror_x();
}

MeshHandle start_gantry(const TrackStyle& style) {
    constexpr float banner_m = 2.5f;
    constexpr float square_m = 0.2f;
    Modeller model;
    add_feet(model, navy);
    for (int band = 0; band < 6; ++band) {
        model.cylinder(luminous(band % 2 == 0 ? red : white, 0.05f, style), 0.16f, 0.36f, 10)
            .at(post_aside_m, 0.1f + band * 0.36f, 0)
            .and_mirror_x();
    }
    model.box(gloss(navy), 2 * post_aside_m + 0.6f, 0.84f, 0.4f, 0.09f).at(0, banner_m, 0);
    model.ball(luminous(style.lamp, 0.6f, style), 0.06f, 6).at(-2.4f, banner_m - 0.45f, -0.1f).repeat(13, 0.4f, 0, 0);
    model.ball(luminous(yellow, 0.3f, style), 0.2f, 10).at(post_aside_m, banner_m + 0.56f, 0).and_mirror_x();
    for (const float side : {-1.0f, 1.0f}) {
        DecalPainter paint(model, upright(0, banner_m, side * 0.2f, 90 - side * 90));
        paint.finish = luminous(white, 0.2f, style);
        for (const float x : {-1.95f, 1.95f}) paint.chequer(white, x, 0, 7, 3, square_m);
        paint.finish = luminous(white, 0.45f, style);
        paint.text(yellow, side < 0 ? "START" : "FINISH", 0, 0, 0.5f);
    }
    return model.finish();
}

MeshHandle chequered_line(const TrackStyle& style) {
    constexpr int columns = 16;
    constexpr float square_m = 2 * FittingModels::half_width_m / columns;
    Modeller model;
    DecalPainter paint(model, lying(0, -0.002f, 0), 0.002f);
    paint.finish = luminous(white, 0.06f, style);
    paint.panel(white, 0, 0, columns * square_m, 3 * square_m).over().chequer(ink, 0, 0, columns, 3, square_m);
    return model.finish();
}

MeshHandle bay_on_grid(const TrackStyle& style) {
    Modeller model;
    model.stripe(luminous(style.marking, 0.1f, style),
                 {{-0.28f, -0.1f}, {-0.28f, 0.34f}, {0.28f, 0.34f}, {0.28f, -0.1f}}, 0.04f);
    return model.finish();
}

MeshHandle checkpoint_arch(const TrackStyle& style) {
    Modeller model;
    add_feet(model, navy);
    model.tube(luminous(white, 0.04f, style), hoop(2.5f, 1.3f), 0.13f, 8);
    model.tube(luminous(0x4dffa6, 0.45f, style), hoop(2.5f, 1.3f), 0.055f, 5).at(0, 0, 0.11f).and_mirror_z();
    return model.finish();
}

MeshHandle shortcut_arch(const TrackStyle& style) {
    constexpr float sign_m = 2.9f;
    Modeller model;
    add_feet(model, style.shortcut);
    model.tube(luminous(style.shortcut, 0.3f, style), hoop(sign_m, 0.6f), 0.1f, 6);
    model.box(luminous(style.shortcut, 0.1f, style), 4.6f, 1.05f, 0.26f, 0.08f).at(0, sign_m, 0);
    DecalPainter paint(model, upright(0, sign_m, -0.13f, 180), 0.01f);
    paint.finish = luminous(white, 0.4f, style);
    paint.text(white, "SHORTCUT", 0, 0, 0.62f);
    return model.finish();
}

MeshHandle street_lamp(const TrackStyle& style) {
    constexpr float top_m = FittingModels::lamp_height_m;
    constexpr float reach_m = 1.1f;
    std::vector<Vec3> stem{{0, 0, 0}};
    for (const Vec2 point : arc({reach_m / 2, top_m - reach_m / 2}, reach_m / 2, 180, 20, 4))
        stem.emplace_back(point, 0);
    const Pose head{stem.back()};
    Modeller model;
    model.box(gloss(navy), 0.3f, 0.3f, 0.24f, 0).at(0, -0.03f, 0);
    model.tube(luminous(white, 0.02f, style), stem, 0.035f, 4);
    model.lathe(luminous(style.track, 0.08f, style), {{0.3f, -0.22f}, {0.2f, -0.04f}, {0, 0.04f}}, 8).pose(head);
    model.lathe(lit(style.lamp, 0.9f * style.darkness), {{0, -0.38f}, {0.17f, -0.33f}, {0.25f, -0.21f}}, 8).pose(head);
    return model.finish();
}

MeshHandle pool_of_light(const TrackStyle& style) {
    Modeller model;
    model.light({y_axis * FittingModels::lamp_height_m, style.lamp, 2.3f * style.darkness, 8.5f, -y_axis, 68});
    return model.finish();
}

MeshHandle corner_board(float side, const TrackStyle& style) {
    constexpr float middle_m = FittingModels::board_height_m - 0.4f;
    Modeller model;
    model.block(gloss(white), 0.06f, middle_m, 0.06f, 0).at(0, -0.1f, 0.06f);
    model.front(gloss(ink), rounded(rectangle(0.8f, 0.8f), 0.1f, 1), 0.06f).at(0, middle_m, 0);
    DecalPainter paint(
        model, upright(0, middle_m, -0.03f, 180) * Pose{.rotation = rotation_about(z_axis, side * pi / 2)}, 0.01f);
    paint.finish = luminous(white, 0.4f, style);
    paint.chevron(yellow, 0, 0.13f, 0.62f).chevron(yellow, 0, -0.13f, 0.62f);
    return model.finish();
}

MeshHandle support_column() {
    constexpr float end_m = FittingModels::column_m / 2;
    Modeller model;
    model.lathe(gloss(blue), {{0.2f, -end_m}, {0.2f, 0.04f - end_m}, {0.08f, 0.12f - end_m}, {0.08f, end_m}}, 6);
    return model.finish();
}

MeshHandle support_beam() {
    Modeller model;
    model.box(gloss(blue), 0.2f, 0.12f, 0.2f, 0);
    return model.finish();
}

MeshHandle end_of_rail(const TrackStyle& style) {
    constexpr float radius_m = Section::rail_size.x / 2 + 0.025f;
    Modeller model;
    model.lathe(luminous(style.marking, 0.25f, style),
                joined({{{radius_m, -0.05f}}, arc({0, Section::rail_size.y - 0.04f}, radius_m, 0, 90, 3)}), 8);
    return model.finish();
}

Material road_marking(const TrackStyle& style) {
    Material paint = luminous(0xffffff, 0.18f, style);
    paint.tinted = true;
    return paint;
}

/// A low ridge, which still shows when it is seen from far along the floor.
MeshHandle edge_dash(const TrackStyle& style) {
    Modeller model;
    model.front(road_marking(style), {{-0.1f, 0}, {0.1f, 0}, {0, 0.04f}}, 0.55f);
    model.patch(satin(ink), rectangle(0.32f, 0.67f)).at(0, -0.002f, 0);
    return model.finish();
}

MeshHandle floor_arrow(const TrackStyle& style) {
    Modeller model;
    const Outline arrow{{0, 0.5f}, {-0.55f, -0.2f}, {-0.55f, -0.55f}, {0, 0.15f}, {0.55f, -0.55f}, {0.55f, -0.2f}};
    model.patch(road_marking(style), arrow);
    model.patch(satin(ink), offset(arrow, -0.05f)).at(0, -0.002f, 0);
    return model.finish();
}

}  // namespace

FittingModels::FittingModels(const TrackStyle& style)
    : gantry(start_gantry(style)),
      finish_line(chequered_line(style)),
      grid_bay(bay_on_grid(style)),
      checkpoint(checkpoint_arch(style)),
      shortcut_sign(shortcut_arch(style)),
      lamp_post(street_lamp(style)),
      lamplight(pool_of_light(style)),
      corner_boards{corner_board(1, style), corner_board(-1, style)},
      column(support_column()),
      beam(support_beam()),
      rail_end(end_of_rail(style)),
      dash(edge_dash(style)),
      arrow(floor_arrow(style)) {}

}  // namespace yard::rc
