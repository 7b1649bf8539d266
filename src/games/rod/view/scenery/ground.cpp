#include "games/rod/view/scenery/ground.h"

#include "engine/geometry/modeller.h"
#include "engine/geometry/primitives.h"
#include "games/rod/sim/layout.h"

namespace yard::rod {
namespace {

/// Marks that overlap lie this far apart, so that they do not flicker in the distance.
constexpr float coat_m = 0.007f;

constexpr Material dirt(Colour colour) { return {.colour = colour, .roughness = 1, .mottle = 0.35f}; }

/// A band along a loop, with edges that wander by up to `fray`.
Shape& add_frayed_loop(Modeller& model, Colour colour, const Outline& loop, float width, float fray, Random& random) {
    const auto edge = [&](float distance) {
        Outline points = offset(loop, distance);
        for (Vec2& point : points) point += Vec2{random.between(-fray, fray), random.between(-fray, fray)};
        return rounded(points, width, 2);
    };
    const Outline left = edge(width / 2);
    const Outline right = edge(-width / 2);
    const std::size_t count = std::min(left.size(), right.size());
    Shape band;
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t next = (at + 1) % count;
        band.add(primitives::flat({left[at], left[next], right[next], right[at]}));
    }
    return model.add(dirt(colour), std::move(band));
}

/// A pair of wheel marks that thin out at both ends.
Shape& add_ruts(Modeller& model, Colour colour, const Outline& path, float width) {
    Shape ruts;
    for (const float wheel : {-0.95f, 0.95f}) {
        const Outline middle = offset(path, wheel, Ends::Open);
        const Outline left = offset(middle, width / 2, Ends::Open);
        const Outline right = offset(middle, -width / 2, Ends::Open);
        const auto edge = [&](const Outline& side, std::size_t at) {
            return glm::mix(middle[at], side[at], std::min(std::min(at, path.size() - 1 - at) / 4.0f, 1.0f));
        };
        for (std::size_t at = 1; at < path.size(); ++at)
            ruts.add(primitives::flat({edge(left, at - 1), edge(left, at), edge(right, at), edge(right, at - 1)}));
    }
    return model.add(dirt(colour), std::move(ruts));
}

void add_track(Modeller& model, Random& random) {
    const Outline line = rounded(track(), track_width_m, 2);
    add_frayed_loop(model, 0xcd9664, track(), track_width_m + 0.9f, 0.3f, random).at(0, coat_m, 0);
    add_frayed_loop(model, 0xb27a54, track(), track_width_m - 0.4f, 0.22f, random).at(0, 2 * coat_m, 0);
    for (std::size_t start = 0; start < line.size(); start += 4) {
        Outline run;
        for (std::size_t at = start; at < start + 14; ++at) run.push_back(line[at % line.size()]);
        const bool is_deep = start % 8 == 0;
        add_ruts(model, is_deep ? 0xa26c4c : 0xbe885e, offset(run, random.between(-1.8f, 1.8f), Ends::Open), 0.26f)
            .at(0, (is_deep ? 4 : 3) * coat_m, 0);
    }
}

/// Wheel marks and spilt oil where the work is done.
void add_wear(Modeller& model, Random& random) {
    constexpr Colour mark = 0xd29e68;
    constexpr Material oil{.colour = 0x96704f, .roughness = 0.6f, .mottle = 0.6f};
    add_ruts(model, mark, arc({-3, -12}, 11.5f, 150, 5, 24), 0.24f).at(0, coat_m, 0);
    add_ruts(model, mark, arc({9, 1}, 6.5f, 60, 330, 32), 0.2f).at(0, coat_m, 0);
    add_ruts(model, mark, s_bend({-30, -3}, {-3, 3}, 20), 0.24f).at(0, coat_m, 0);
    for (const Vec2 spill : {Vec2(4.1f, -0.5f), Vec2(-1.2f, -4.7f), Vec2(-4.6f, 8.6f), Vec2(-6, -1), Vec2(7, 4)}) {
        for (int drip = 1; drip <= 4; ++drip) {
            model.patch(oil, rounded(blot(0.55f / (drip * drip) + 0.04f, 8, random), 1, 3))
                .at(0.22f * drip + 0.1f, 3 * coat_m, 0)
                .turn_y(random.between(0, 360))
                .at(spill.x, 0, spill.y);
        }
    }
}

}  // namespace

void add_ground(Nodes& nodes, Random& random) {
    Modeller model;
    add_track(model, random);
    add_wear(model, random);
    // Last, so that what lies over it spares its shading.
    model.patch(drifted_sand, circle(ground_radius_m, 48));
    nodes.push_back({.mesh = model.finish(), .tint = dark_sand, .casts_shadow = false});
}

}  // namespace yard::rod
