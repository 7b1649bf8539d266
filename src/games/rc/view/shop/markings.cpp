#include "games/rc/view/shop/markings.h"

#include "engine/core/angles.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float hazard_m = 0.6f;

DecalPainter on_floor(Modeller& model, Vec2 place, float heading) {
    return {model, lying(place.x, floor_top_m, place.y, heading), floor_coat_m};
}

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
    return points;
}

bool is_by_hatch(Vec2 place) {
    const Vec2 beyond = glm::abs(place - on_ground(Shop::hatch.centre())) - on_ground(Shop::hatch.size()) / 2.0f;
    return std::max(beyond.x, beyond.y) < hazard_m + 0.6f;
}

bool is_on_grid(Vec2 place) {
    return glm::distance(place, on_ground(shop().venue.racing_line.front()) - Vec2(3, 0)) < 5;
}

/// Kerbs of striped tape, with arrows between them.
void add_route(Modeller& model) {
    constexpr std::size_t steps_per_arrow = 5;
    const Outline middle = route(0.5f);
    for (const float side : {-1.0f, 1.0f}) {
        const Outline inner = offset(middle, side * 2.05f);
        const Outline outer = offset(middle, side * 2.3f);
        for (std::size_t at = 0; at < middle.size(); ++at) {
            if (is_by_hatch(middle[at])) continue;
            const std::size_t next = (at + 1) % middle.size();
            model.patch(satin(at % 2 == 0 ? red : white), {inner[at], inner[next], outer[next], outer[at]})
                .at(0, floor_top_m + floor_coat_m, 0);
        }
    }
    for (std::size_t at = 1; at + 1 < middle.size(); at += steps_per_arrow) {
        if (is_by_hatch(middle[at]) || is_on_grid(middle[at])) continue;
        const float heading = glm::degrees(heading_along(at_height(middle[at + 1] - middle[at - 1], 0)));
        DecalPainter paint = on_floor(model, middle[at], heading);
        paint.chevron(navy, 0, -0.2f, 1.5f).over().chevron(yellow, 0, 0, 1.5f);
    }
}

void add_start(Modeller& model) {
    constexpr float lane_m = 4.1f;
    const Vec2 line = on_ground(shop().venue.racing_line.front());
    DecalPainter paint = on_floor(model, line, 90);
    paint.finish.roughness = 0.45f;
    paint.panel(0x3f3cb8, 0, -4.1f, lane_m, 7).panel(white, 0, 0, lane_m, 1.2f).over();
    paint.chequer(0x5a5fe6, 0, -4.1f, 20, 34, lane_m / 20).chequer(ink, 0, 0, 14, 4, lane_m / 14).over();
    for (const Pose& start : shop().venue.starts) {
        const Vec2 place(start.position.z - line.y, start.position.x - line.x);
        DecalPainter bay = paint.inset(place.x, place.y, 1);
        bay.line(white, {{-0.32f, -0.3f}, {-0.32f, 0.42f}, {0.32f, 0.42f}, {0.32f, -0.3f}}, 0.045f);
        for (int arrow = 0; arrow < 6; ++arrow) bay.chevron(hue(arrow + 2), 0, 0.9f + arrow * 0.6f, 0.6f);
        for (int star = 0; star < 7; ++star)
            bay.star(hue(star * 3 + 2), star % 2 == 0 ? 0.2f : -0.2f, -0.44f - star * 0.28f, 0.075f);
    }
}

void add_hatch(Modeller& model) {
    constexpr float stripe_m = 0.4f;
    const Vec3 size = Shop::hatch.size();
    const Pose middle{Shop::hatch.centre()};
    for (const Side& side : sides_of(size)) {
        const float width_m = side.width_m;
        DecalPainter rim(model, middle * side.surface * lying(0, floor_top_m, hazard_m / 2), floor_coat_m);
        rim.panel(yellow, hazard_m / 2, 0, width_m + hazard_m, hazard_m).over();
        for (float x = -width_m / 2; x < width_m / 2; x += 2 * stripe_m) {
            rim.shape(ink, {{0, -0.3f}, {stripe_m, -0.3f}, {stripe_m + 0.3f, 0.3f}, {0.3f, 0.3f}}, x);
        }
        // The shaft darkens by paint, since nothing shades it.
        DecalPainter shaft(model, middle * side.surface * upright(0, 0, 0, 180));
        shaft.finish.roughness = 1;
        for (int course = 0; course < 6; ++course) {
            shaft.panel(shade(slate, 0.8f - course * 0.15f), 0, -0.25f - course * 0.5f, width_m, 0.5f);
        }
    }
    model.patch(matt(0x05050a), rectangle(size.x, size.z)).at(0, -3, 0).pose(middle);
}

void add_stockroom_lines(Modeller& model) {
    for (const Fixture& fixture : shop().fixtures) {
        if (fixture.kind != Fixture::Kind::Rack && fixture.kind != Fixture::Kind::Mezzanine) continue;
        DecalPainter(model, fixture.pose * lying(0, floor_top_m - floor_coat_m, 0), floor_coat_m)
            .line(yellow, rectangle(fixture.size.x + 0.6f, fixture.size.z + 0.6f), 0.16f, Ends::Joined);
    }
}

}  // namespace

void add_markings(Modeller& model) {
    add_route(model);
    add_start(model);
    add_hatch(model);
    add_stockroom_lines(model);
}

}  // namespace yard::rc
