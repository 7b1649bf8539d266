#include "games/rc/view/shop/course.h"

#include "engine/core/angles.h"
#include "games/rc/sim/racing_line.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float half_width_m = 2.15f;
constexpr float lamps_apart_m = 7.5f;
constexpr float lamp_height_m = 4.8f;
constexpr float bulbs_height_m = 2.9f;
/// Nothing else in the shop is lit in this colour.
constexpr Colour amber = 0xffb866;

/// The racing line with its corners eased, as evenly spaced points.
Outline route(float step_m) {
    Outline corners;
    for (const Vec3 point : shop().venue.racing_line) corners.push_back(on_ground(point));
    const Outline curve = rounded(corners, 3, 6);
    Outline points;
    float along_m = 0;
    for (Vec2 from = curve.back(); const Vec2 to : curve) {
        const float length_m = glm::distance(from, to);
        for (; along_m < length_m; along_m += step_m) points.push_back(glm::mix(from, to, along_m / length_m));
        along_m -= length_m;
        from = to;
    }
    if (glm::distance(points.back(), points.front()) < step_m / 2) points.pop_back();
    return points;
}

float heading_from(Vec2 from, Vec2 to) { return heading_along(at_height(to - from, 0)); }

bool is_over(Vec2 place, Vec3 centre, Vec3 size, float margin_m) {
    const Vec2 beyond = glm::abs(place - on_ground(centre)) - on_ground(size) / 2.0f;
    return std::max(beyond.x, beyond.y) < margin_m;
}

/// The height of the floor's paint, or of the table's where the course crosses it.
float paint_height_m(Vec2 place) {
    for (const Fixture& table : shop().fixtures) {
        if (table.kind == Fixture::Kind::Table && is_over(place, table.pose.position, table.size, -0.4f))
            return table.size.y + 0.016f;
    }
    return floor_top_m;
}

bool is_on_grid(Vec2 place) {
    return glm::distance(place, on_ground(shop().venue.racing_line.front()) - Vec2(3, 0)) < 5;
}

/// A low ridge, which still shows when it is seen from far along the floor.
Shape kerb_stone(Vec2 from, Vec2 to) {
    const float half_m = glm::distance(from, to) / 2;
    Shape stone;
    for (const Vec2 point : {Vec2(-0.1f, 0), Vec2(0, 0.03f), Vec2(0.1f, 0)}) {
        for (const float end : {-half_m, half_m}) stone.points.emplace_back(point, end);
    }
    stone.add_face(std::array{0U, 1U, 3U, 2U});
    stone.add_face(std::array{2U, 3U, 5U, 4U});
    return stone.pose({at_height((from + to) / 2.0f, 0), facing(heading_from(from, to))});
}

void add_flex(Modeller& model, float height_m) { model.cylinder(matt(ink), 0.015f, Shop::size.y - height_m, 3); }

MeshHandle pendant_lamp() {
    Modeller model;
    add_flex(model, lamp_height_m);
    model.lathe({.colour = red, .roughness = 0.3f, .glow = 0.04f}, {{0.62f, 0}, {0.48f, 0.34f}, {0.1f, 0.55f}}, 8);
    model.lathe(lit(0xffdca0, 0.9f), {{0, -0.24f}, {0.34f, -0.17f}, {0.54f, 0}}, 8);
    model.light({.colour = amber, .strength = 6.2f, .range_m = 9.5f, .cone_degrees = 58, .shares_sun_shadow = true});
    return model.finish();
}

/// The places along a string of bulbs that sags from the origin to `lamps_apart_m` along Z.
std::vector<Vec3> festoon() {
    constexpr int bulbs = 8;
    std::vector<Vec3> places;
    for (int bulb = 0; bulb <= bulbs; ++bulb) {
        const float share = static_cast<float>(bulb) / bulbs;
        places.emplace_back(0, 2.2f * share * (share - 1), share * lamps_apart_m);
    }
    return places;
}

MeshHandle festoon_bulbs() {
    Modeller model;
    for (const Vec3 place : festoon()) {
        if (place.z > 0) model.ball(lit(0xffb555, 0.85f), 0.09f, 4).at(0, place.y - 0.08f, place.z);
    }
    return model.finish();
}

MeshHandle festoon_wire() {
    Modeller model;
    model.tube(matt(ink), festoon(), 0.012f, 3);
    add_flex(model, bulbs_height_m);
    return model.finish();
}

/// It hangs under a lamp, faces -Z, and points to the left of those who approach it if `side` is 1.
MeshHandle bend_sign(float side) {
    constexpr float below_m = 1.15f;
    Modeller model;
    model.box(satin(ink), 2.3f, 0.95f, 0.08f, 0.03f).at(0, -below_m, 0);
    model.cylinder(matt(ink), 0.015f, below_m, 3).at(0.5f, -below_m, 0).and_mirror_x();
    DecalPainter paint(
        model, upright(0, -below_m, -0.04f, 180) * Pose{.rotation = rotation_about(z_axis, side * pi / 2)}, 0.01f);
    paint.finish.glow = 0.45f;
    for (const float y : {-0.68f, 0.0f, 0.68f}) paint.chevron(neon, 0, y, 0.8f);
    return model.finish();
}

Vec3 over_course(Vec2 place, float height_m) {
    return at_height(place, along_line(shop().venue.racing_line, place).y + height_m);
}

}  // namespace

void paint_course(Districts& paintwork) {
    constexpr std::size_t steps_per_arrow = 3;
    const Outline middle = route(0.7f);
    const std::array edges{offset(middle, -half_width_m), offset(middle, half_width_m)};
    for (std::size_t at = 0; at < middle.size(); ++at) {
        if (is_over(middle[at], Shop::hatch.centre(), Shop::hatch.size(), 1.2f)) continue;
        const std::size_t next = (at + 1) % middle.size();
        const float height_m = paint_height_m(middle[at]);
        Modeller& model = paintwork.at(middle[at]);
        for (const Outline& edge : edges) {
            model.add(at % 2 == 0 ? lit(0xff2410, 0.2f) : lit(0xffe2b0, 0.36f), kerb_stone(edge[at], edge[next]))
                .at(0, height_m, 0);
        }
        if (at % steps_per_arrow != 0 || is_on_grid(middle[at])) continue;
        const float heading = glm::degrees(heading_from(middle[at], middle[next]));
        DecalPainter paint(model, lying(middle[at].x, height_m, middle[at].y, heading), floor_coat_m);
        paint.finish = polished(white);
        paint.finish.glow = 0.24f;
        paint.line(neon, {{-0.5f, -0.3f}, {0, 0.3f}, {0.5f, -0.3f}}, 0.09f);
    }
}

void hang_course_lights(VenueScene& venue_scene) {
    const MeshHandle lamp = pendant_lamp();
    const MeshHandle bulbs = festoon_bulbs();
    const MeshHandle wire = festoon_wire();
    const std::array signs{bend_sign(-1), bend_sign(1)};
    const auto hang = [&](const MeshHandle& mesh, const Pose& pose, float scale) {
        venue_scene.nodes.push_back({.mesh = mesh, .pose = pose, .scale = scale, .casts_shadow = false});
    };
    const Outline middle = route(lamps_apart_m);
    const std::array edges{offset(middle, -half_width_m), offset(middle, half_width_m)};
    for (std::size_t at = 0; at < middle.size(); ++at) {
        const std::size_t next = (at + 1) % middle.size();
        const float arriving = heading_from(middle[(at + middle.size() - 1) % middle.size()], middle[at]);
        const Pose place{over_course(middle[at], lamp_height_m), facing(arriving)};
        hang(lamp, place, 1);
        venue_scene.sprites.push_back({place.position - y_axis * 0.4f, x_axis * 1.7f, {}, amber, 1, 0.16f});
        const float turn = wrapped(heading_from(middle[at], middle[next]) - arriving);
        if (std::abs(turn) > radians(27)) hang(signs[turn > 0 ? 1 : 0], place, 1);

        for (const Outline& edge : edges) {
            const Vec3 from = over_course(edge[at], bulbs_height_m);
            const Vec3 run = over_course(edge[next], bulbs_height_m) - from;
            const Quat slope = rotation_about(x_axis, -portable::atan2(run.y, glm::length(on_ground(run))));
            for (const MeshHandle& mesh : {bulbs, wire})
                hang(mesh, {from, facing(heading_along(run)) * slope}, glm::length(run) / lamps_apart_m);
            venue_scene.nodes.back().least_quality = Quality::High;
        }
    }
}

}  // namespace yard::rc
