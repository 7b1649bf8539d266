#include "games/rc/view/shop/markings.h"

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

void add_start(Modeller& model) {
    constexpr float lane_m = 4.1f;
    const Vec2 line = on_ground(shop().venue.racing_line.front());
    DecalPainter paint = on_floor(model, line, 90);
    paint.finish = polished(white);
    paint.panel(0x4a4690, 0, -4.1f, lane_m, 7).panel(white, 0, 0, lane_m, 1.2f).over();
    paint.chequer(0x625fb0, 0, -4.1f, 14, 23, lane_m / 14).chequer(ink, 0, 0, 14, 4, lane_m / 14).over();
    for (const Pose& start : shop().venue.starts) {
        const Vec2 place(start.position.z - line.y, start.position.x - line.x);
        DecalPainter bay = paint.inset(place.x, place.y, 1);
        bay.finish.glow = 0.08f;
        bay.line(white, {{-0.32f, -0.3f}, {-0.32f, 0.42f}, {0.32f, 0.42f}, {0.32f, -0.3f}}, 0.045f);
        if (start.position.x < shop().venue.starts.front().position.x - 1) continue;
        for (int arrow = 0; arrow < 6; ++arrow) bay.chevron(hue(arrow + 2), 0, 0.9f + arrow * 0.6f, 0.6f);
        for (int star = 0; star < 3; ++star)
            bay.star(hue(star * 3 + 2), star % 2 == 0 ? 0.2f : -0.2f, -0.4f - star * 0.26f, 0.075f);
    }
}

void add_hatch(Modeller& model) {
    constexpr float stripe_m = 0.4f;
    const Vec3 size = Shop::hatch.size();
    const Pose middle{Shop::hatch.centre()};
    for (const Side& side : sides_of(size)) {
        const float width_m = side.width_m;
        DecalPainter rim(model, middle * side.surface * lying(0, floor_top_m, hazard_m / 2), floor_coat_m);
        rim.finish.glow = 0.2f;
        rim.panel(yellow, hazard_m / 2, 0, width_m + hazard_m, hazard_m).over().finish.glow = 0;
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

void add_stockroom_lines(Districts& paintwork) {
    for (const Fixture& fixture : shop().fixtures) {
        if (fixture.kind != Fixture::Kind::Rack && fixture.kind != Fixture::Kind::Mezzanine) continue;
        DecalPainter(paintwork.at(on_ground(fixture.pose.position)),
                     fixture.pose * lying(0, floor_top_m - floor_coat_m, 0), floor_coat_m)
            .line(yellow, rectangle(fixture.size.x + 0.6f, fixture.size.z + 0.6f), 0.16f, Ends::Joined);
    }
}

}  // namespace

void mark_start(Districts& paintwork) { add_start(paintwork.at(on_ground(shop().venue.racing_line.front()))); }

void mark_stockroom(Districts& paintwork) {
    add_hatch(paintwork.at(on_ground(Shop::hatch.centre())));
    add_stockroom_lines(paintwork);
}

}  // namespace yard::rc
