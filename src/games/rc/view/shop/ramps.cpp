#include "games/rc/view/shop/ramps.h"

#include "engine/core/angles.h"
#include "engine/geometry/primitives.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float ramp_coat_m = 0.004f;
/// Keeps a track clear of the floor's paint, and of the shelves that it rests on.
constexpr float track_lift_m = 0.012f;

/// The wedge from the side: its foot, its heel and its lip.
Outline profile_of(Vec3 size) {
    return {{size.z / -2, 0}, {size.z / 2 + size.y * size.y / size.z, 0}, {size.z / 2, size.y}};
}

float slope_length_m(Vec3 size) { return glm::length(Vec2(size.z, size.y)); }

/// From the middle of the slope, with +y uphill.
DecalPainter on_slope(Modeller& model, Vec3 size) {
    const Pose slope{y_axis * (size.y / 2), rotation_about(x_axis, -portable::atan2(size.y, size.z))};
    return {model, slope * lying(0, 0, 0, 0), ramp_coat_m};
}

/// With +x toward the lip if `side` is -1, and toward the foot if it is 1.
DecalPainter on_flank(Modeller& model, Vec3 size, float side) {
    return {model, upright(side * size.x / 2, 0, 0, side * 90)};
}

void add_body(Modeller& model, const Material& material, Vec3 size) {
    // It runs on under the floor, where the bevel of its sharp foot cannot show.
    Outline profile = profile_of(size);
    profile[0] += (profile[0] - profile[2]) * (0.1f / size.y);
    profile[1] += (profile[1] - profile[2]) * (0.1f / size.y);
    model.side(material, profile, size.x, 0.025f);
}

void add_portholes(Modeller& model, Vec3 size, Colour colour) {
    for (const float side : {-1.0f, 1.0f}) {
        const DecalPainter paint = on_flank(model, size, side);
        for (float share = 0.88f; share > 0.2f; share -= 0.16f) {
            const float radius_m = std::min(size.y * share * 0.3f, size.z * 0.07f);
            paint.inset(side * (0.5f - share) * size.z, size.y * share * 0.48f, radius_m)
                .disc(colour, 0, 0, 1)
                .over()
                .star(yellow, 0, 0, 0.8f);
        }
    }
}

/// Carries an (across, up) outline along the track.
Shape lofted(const ToyTrack& track, const Outline& outline) {
    std::vector<primitives::Ring> rings;
    for (const Pose& section : track.sections) {
        primitives::Ring& ring = rings.emplace_back();
        for (const Vec2 point : outline) ring.push_back(section.to_world({point.x, point.y + track_lift_m, 0}));
    }
    return primitives::loft(rings);
}

Outline between(Vec2 from, Vec2 to) { return {from, {to.x, from.y}, to, {from.x, to.y}}; }

/// Arrows on top, and sleepers below.
void add_track_marks(Modeller& model, const ToyTrack& track) {
    constexpr float apart_m = 1.07f;
    constexpr float clear_of_curve_m = 0.018f;
    float along_m = apart_m / 2;
    for (std::size_t end = 1; end < track.sections.size(); ++end) {
        const Pose& from = track.sections[end - 1];
        const Pose& to = track.sections[end];
        const float length_m = glm::distance(from.position, to.position);
        for (; along_m < length_m; along_m += apart_m) {
            const Pose section = interpolate(from, to, along_m / length_m) * lying(0, track_lift_m, 0, 0);
            DecalPainter top(model, section, clear_of_curve_m);
            top.finish.glow = 0.2f;
            top.chevron(neon, 0, 0, 0.8f);
            DecalPainter(model, section * upright(0, 0, -ToyTrack::thickness_m, 180), clear_of_curve_m)
                .panel(white, 0, 0, track.width_m, 0.22f);
        }
        along_m -= length_m;
    }
}

}  // namespace

Modeller model_of_wedge(const Fixture& wedge) {
    const Vec3 size = wedge.size;
    const float length_m = slope_length_m(size);
    const float arrow_m = std::min(size.x * 0.55f, 2.0f);
    Modeller model;
    add_body(model, satin(wedge.colour), size);
    add_portholes(model, size, navy);
    DecalPainter paint = on_slope(model, size);
    paint.finish.glow = 0.12f;
    for (const float side : {-1.0f, 1.0f}) paint.panel(white, side * (size.x / 2 - 0.16f), 0, 0.14f, length_m);
    const int arrows = static_cast<int>(length_m / (arrow_m * 0.55f));
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const float y = ((arrow + 0.5f) / arrows - 0.5f) * (length_m - 0.3f);
        paint.chevron(wedge.colour == yellow ? ink : sky, 0, y, arrow_m);
    }
    return model;
}

Modeller model_of_conveyor(const Fixture& conveyor) {
    const Vec3 size = conveyor.size;
    const float length_m = slope_length_m(size);
    Modeller model;
    add_body(model, gloss(conveyor.colour), size);
    add_portholes(model, size, ink);
    DecalPainter paint = on_slope(model, size);
    paint.panel(yellow, 0, 0, size.x - 0.1f, length_m).over().finish = palette::rubber;
    paint.panel(0x3b4056, 0, 0, size.x - 0.6f, length_m).over();
    for (float y = 0.2f - length_m / 2; y < length_m / 2; y += 0.4f) paint.panel(slate, 0, y, size.x - 0.7f, 0.09f);
    paint.over().finish.glow = 0.25f;
    for (float y = 1 - length_m / 2; y < length_m / 2; y += 2.4f) paint.chevron(white, 0, y, 1.2f);
    return model;
}

Modeller model_of_book_ramp(const Fixture& ramp, Random& random) {
    const std::size_t subject = any_subject(random);
    const Vec3 size = ramp.size;
    Modeller model;
    add_body(model, satin(ramp.colour), size);
    for (const float side : {-1.0f, 1.0f}) {
        // The pages fan out toward the spine.
        DecalPainter pages = on_flank(model, size, side);
        const Vec2 foot(side * (size.z / 2 - 0.55f), 0.04f);
        const float spine = side * (0.05f - size.z / 2);
        const float leaf_m = (size.y - 0.12f) / 5;
        for (int leaf = 0; leaf < 5; ++leaf) {
            const float y = foot.y + leaf * leaf_m;
            pages.shape(leaf % 2 == 0 ? cream : 0xe3cfa6, {foot, {spine, y}, {spine, y + leaf_m}});
        }
    }
    DecalPainter cover = on_slope(model, size).inset(0, 0, size.x / 2);
    cover.rounded_panel(navy, 0, 0.35f, 1.6f, 1.8f).text(white, picture_title(subject), 0, -1, 0.5f).over();
    paint_picture(cover.inset(0, 0.35f, 0.7f), subject);
    return model;
}

void add_track(Modeller& model, const ToyTrack& track) {
    const float edge = track.width_m / 2;
    model.add(gloss(track.colour), lofted(track, between({-edge, -ToyTrack::thickness_m}, {edge, 0})));
    add_track_marks(model, track);
    if (!track.has_rails) return;
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 outer(side * (edge + ToyTrack::rail_size.x), ToyTrack::rail_size.y);
        const float foot = -ToyTrack::thickness_m - 0.01f;
        const Outline rail{{side * edge, foot},
                           {outer.x, foot},
                           outer - Vec2(0, 0.04f),
                           {(side * edge + outer.x) / 2, outer.y},
                           {side * edge, outer.y - 0.04f}};
        model.add(lit(track.colour, 0.26f), lofted(track, rail));
    }
}

}  // namespace yard::rc
