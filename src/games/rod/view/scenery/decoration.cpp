#include "games/rod/view/scenery/decoration.h"

#include "engine/geometry/footprint.h"
#include "engine/geometry/primitives.h"
#include "games/rod/view/scenery/fixture_models.h"
#include "games/rod/view/scenery/junk.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rod {
namespace {

using namespace junk;
using Nodes = std::vector<Node>;

constexpr Colour pale_sand = 0xc9a873;
constexpr Colour dark_sand = 0xa8834f;
/// Marks that overlap lie this far apart, so that they do not flicker in the distance.
constexpr float coat_m = 0.007f;

constexpr Material dirt(Colour colour) { return {.colour = colour, .roughness = 1, .mottle = 0.45f}; }

Pose standing_at(Vec2 place, float heading_degrees) { return {at_height(place, 0), heading_rotation(heading_degrees)}; }
Vec2 out_from_centre(float radius, float bearing_degrees) { return turned({0, radius}, bearing_degrees); }

Outline blot(float radius, int sides, Random& random) {
    Outline outline = circle(radius, sides);
    for (Vec2& point : outline) point *= random.between(0.65f, 1.1f);
    return outline;
}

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
    add_frayed_loop(model, 0xa67d50, track(), track_width_m + 0.9f, 0.3f, random).at(0, coat_m, 0);
    add_frayed_loop(model, 0x8e6543, track(), track_width_m - 0.4f, 0.22f, random).at(0, 2 * coat_m, 0);
    for (std::size_t start = 0; start < line.size(); start += 4) {
        Outline run;
        for (std::size_t at = start; at < start + 14; ++at) run.push_back(line[at % line.size()]);
        const bool is_deep = start % 8 == 0;
        add_ruts(model, is_deep ? 0x7d5739 : 0x9a714b, offset(run, random.between(-1.8f, 1.8f), Ends::Open), 0.26f)
            .at(0, (is_deep ? 4 : 3) * coat_m, 0);
    }
}

/// Wheel marks and spilt oil where the work is done, and stained ground round the junk.
void add_wear(Modeller& model, Random& random) {
    constexpr Colour mark = 0xa68251;
    add_ruts(model, mark, arc({-3, -12}, 11.5f, 150, 5, 24), 0.24f).at(0, coat_m, 0);
    add_ruts(model, mark, arc({9, 1}, 6.5f, 60, 330, 32), 0.2f).at(0, coat_m, 0);
    add_ruts(model, mark, s_bend({-30, -3}, {-3, 3}, 20), 0.24f).at(0, coat_m, 0);
    for (const Vec2 spill : {Vec2(4.1f, -0.5f), Vec2(-1.2f, -4.7f), Vec2(-4.6f, 8.6f), Vec2(-6, -1), Vec2(7, 4)}) {
        for (int drip = 1; drip <= 4; ++drip) {
            model.patch(dirt(0x7a5d3e), rounded(blot(0.55f / (drip * drip) + 0.04f, 8, random), 1, 3))
                .at(0.22f * drip + 0.1f, 3 * coat_m, 0)
                .turn_y(random.between(0, 360))
                .at(spill.x, 0, spill.y);
        }
    }
    for (const Fixture& fixture : fixtures()) {
        if (fixture.kind != FixtureKind::Heap) continue;
        model.patch(dirt(0xa17a4c), rounded(blot(4.3f, 14, random), 1, 2))
            .at(fixture.place.x, coat_m / 2, fixture.place.y);
    }
}

void add_ground(Nodes& nodes, Random& random) {
    Modeller model;
    model.patch({.colour = pale_sand, .roughness = 1, .mottle = 0.3f, .shading = Shading::Drifted},
                circle(ground_radius_m, 48));
    add_track(model, random);
    add_wear(model, random);
    nodes.push_back({.mesh = model.finish(), .tint = dark_sand, .casts_shadow = false});
}

/// Squares in the (x, z) plane, centred on the origin. `columns` is even.
Modeller chequers(int columns, int rows, float size) {
    Modeller model;
    for (int row = 0; row < rows; ++row) {
        for (const int column : {0, 1}) {
            model.block((row + column) % 2 == 0 ? palette::road_paint : old_rubber, size, 0.04f, size, 0)
                .at((column - (columns - 1) / 2.0f) * size, 0, (row - (rows - 1) / 2.0f) * size)
                .repeat(columns / 2, 2 * size, 0, 0);
        }
    }
    return model;
}

/// The gantry's legs rise out of the gate's two posts, and its banner clears the camera that follows the car.
void add_start(Nodes& nodes) {
    constexpr float banner_m = 6.1f;
    Modeller model;
    model.place(chequers(14, 3, 0.5f), 0, 0, 0);
    add_lattice(model, red_lead, 0.2f, 0.2f, banner_m + 0.7f, 10).at(gate_width_m / 2, 0, 0).and_mirror_x();
    model.place(chequers(26, 3, 0.35f), {{0, banner_m, -0.02f}, rotation_about(x_axis, pi / 2)});
    model.box(red_lead, 3.9f, 1.15f, 0.14f).at(0, banner_m, 0);
    models::add_lettering(model, whitewash, "START", 0.78f).at(0, banner_m, 0.09f).repeat_around_y(2);
    const Gate& start = gates().front();
    nodes.push_back({.mesh = model.finish(), .pose = standing_at(start.place, heading_of(start.onward))});
}

void add_edge_stones(Nodes& nodes, Random& random) {
    Modeller model;
    add_boulder(model, palette::rough(0xf2e7d0), 0.24f, 1).scale(1, 0.42f, 1.3f);
    const MeshHandle stone = model.finish();
    for (const float side : {-1.0f, 1.0f}) {
        Vec2 last{0};
        for (const Vec2 place : offset(rounded(track(), track_width_m, 4), side * (track_width_m / 2 + 0.1f))) {
            if (glm::distance(place, last) < 1.5f) continue;
            last = place;
            nodes.push_back({.mesh = stone,
                             .pose = standing_at(place, random.between(0, 360)),
                             .scale = random.between(0.7f, 1.05f),
                             .casts_shadow = false});
        }
    }
}

struct Scatter {
    int count;
    float inner_radius_m;
    float outer_radius_m;
    float max_scale = 1;
};

/// Thickest toward the inside, where the player looks most, and never on the track.
void scatter(Nodes& nodes, const MeshHandle& mesh, const Scatter& spread, Random& random) {
    constexpr float shadowed_radius_m = 9;  // Small shadows are worth their triangles only where the camera lingers.
    for (int tried = 0; tried < spread.count; ++tried) {
        const float radius = random.between(spread.inner_radius_m, spread.outer_radius_m);
        const Vec2 place = out_from_centre(radius, random.between(0, 360));
        if (distance_to_track(place) < track_width_m / 2 + 0.7f) continue;
        nodes.push_back({.mesh = mesh,
                         .pose = standing_at(place, random.between(0, 360)),
                         .scale = spread.max_scale * random.between(0.55f, 1),
                         .tint = one_of(faded_paints, random),
                         .casts_shadow = radius < shadowed_radius_m});
    }
}

MeshHandle pebbles(Random& random) {
    Modeller model;
    for (std::uint32_t index = 0; index < 4; ++index) {
        model
            .cylinder(palette::rough(index % 2 == 0 ? 0xb5865c : 0xd6bb92), 0.11f - 0.02f * index,
                      0.07f - 0.01f * index, 5)
            .taper(0.55f, 0.6f)
            .roughen(0.012f, index)
            .faceted()
            .at(0.2f * index, 0, 0)
            .turn_y(random.between(0, 360));
    }
    return model.finish();
}

MeshHandle tuft(Colour colour, Random& random) {
    Modeller model;
    for (int blade = 0; blade < 11; ++blade) {
        model.lathe(palette::matt(colour), {{0.022f, 0}, {0, random.between(0.11f, 0.16f)}}, 3)
            .turn_x(random.between(35, 65))
            .at(0, 0, random.between(0, 0.08f))
            .turn_y(blade * 137.5f);
    }
    return model.finish();
}

MeshHandle litter() {
    Modeller model;
    add_sheet(model, any_paint, 0.7f, 1.1f).turn_x(90).at(0, 0.04f, 0);
    model.block(timber, 0.16f, 0.04f, 1.4f, 0).turn_z(4).turn_y(50).at(0.4f, 0.06f, 0.2f);
    model.cylinder(zinc, 0.2f, 0.06f, 8).taper(0.5f, 0.5f).at(-1, 0, -0.5f);
    return model.finish();
}

void add_ground_cover(Nodes& nodes, Random& random) {
    const MeshHandle stones = pebbles(random);
    const MeshHandle straw = tuft(0xd2bc70, random);
    const MeshHandle sage = tuft(0x879a58, random);
    for (const MeshHandle& mesh : {stones, straw, sage}) {
        scatter(nodes, mesh, {30, 3, 10}, random);
        scatter(nodes, mesh, {190, 8, fence_radius_m, 1.1f}, random);
    }
    scatter(nodes, litter(), {60, 10, 50}, random);
    scatter(nodes, sage, {110, dropping_radius_m + 2, 95, 10}, random);
    scatter(nodes, build_fixture(FixtureKind::Cactus, 1), {44, dropping_radius_m + 2, 100, 1.3f}, random);
    scatter(nodes, build_fixture(FixtureKind::Rock, 0), {36, dropping_radius_m + 5, 105, 2.6f}, random);
}

MeshHandle fence_panel(Random& random) {
    Modeller model;
    add_sheet(model, any_paint, 1.1f, random.between(1.7f, 2.2f)).at(-1, 0, 0);
    add_sheet(model, random.below(2) == 0 ? zinc : iron, 1.1f, random.between(1.6f, 2.1f))
        .turn_z(2)
        .at(0, -0.02f, 0.05f);
    model.block(timber, 0.22f, random.between(1.7f, 2), 0.04f, 0)
        .at(0.65f, 0, 0)
        .repeat(4, 0.25f, 0, 0)
        .roughen(0.02f, 1);
    model.block(timber, 0.15f, 2.3f, 0.15f, 0).at(-1.5f, 0, -0.08f);
    model.box(timber, 3.05f, 0.1f, 0.05f, 0).at(0, 0.5f, -0.07f).repeat(2, 0, 0.9f, 0);
    return model.finish();
}

void add_fence(Nodes& nodes, Random& random) {
    constexpr int panels = 120;
    const std::array meshes{fence_panel(random), fence_panel(random), fence_panel(random)};
    for (int panel = 0; panel < panels; ++panel) {
        const float bearing = panel * 360.0f / panels;
        nodes.push_back({.mesh = one_of(meshes, random),
                         .pose = standing_at(out_from_centre(fence_radius_m, bearing), bearing),
                         .tint = one_of(faded_paints, random)});
    }
}

/// A straight line that passes the yard by. Each pole carries the wires as far as the next.
void add_telegraph(Nodes& nodes) {
    constexpr float span_m = 17;
    constexpr float heading = 66;
    Modeller model;
    model.cylinder(timber, 0.17f, 7.4f, 6);
    model.box(timber, 2.3f, 0.18f, 0.18f, 0).at(0, 6.1f, 0).repeat(2, 0, 0.7f, 0);
    model.tube(soot, {{1, 6.9f, 0}, {1, 6.3f, span_m * 0.3f}, {1, 6.3f, span_m * 0.7f}, {1, 6.9f, span_m}}, 0.03f, 3)
        .and_mirror_x();
    const MeshHandle pole = model.finish();
    for (int index = -6; index < 6; ++index)
        nodes.push_back({.mesh = pole, .pose = standing_at(turned({-65, index * span_m}, heading), heading)});
}

/// A scree slope under banded cliffs, long in X.
MeshHandle mesa(float half_length, float half_depth, float height, Random& random) {
    struct Stratum {
        Colour colour;
        float top_spread;
        float top_height;
    };
    constexpr std::array<Stratum, 5> strata{{{0xb57a4e, 0.68f, 0.4f},
                                             {0x9c4a32, 0.64f, 0.62f},
                                             {0xc98a5e, 0.6f, 0.7f},
                                             {0xa04e34, 0.58f, 0.93f},
                                             {0xb8683f, 0.48f, 1}}};
    const Outline plan = blot(1, 18, random);
    const auto ring = [&](const Stratum& stratum) {
        primitives::Ring points;
        for (const Vec2 point : plan)
            points.push_back(
                at_height(point * Vec2(half_length, half_depth) * stratum.top_spread, stratum.top_height * height));
        return points;
    };
    Modeller model;
    Stratum below{0, 1.1f, 0};
    for (const Stratum& stratum : strata) {
        model.add(palette::matt(stratum.colour), primitives::loft({ring(below), ring(stratum)})).faceted();
        below = stratum;
    }
    return model.finish();
}

void add_skyline(Nodes& nodes, Random& random) {
    constexpr int count = 22;
    const std::array mesas{mesa(24, 9, 9.5f, random), mesa(8, 7, 13, random), mesa(16, 9, 11.5f, random)};
    Modeller ridge;
    add_boulder(ridge, palette::matt(0xb98a5c), 1, 3).taper(0.4f, 0.4f).scale(30, 4.5f, 6);
    const MeshHandle hill = ridge.finish();
    for (int index = 0; index < count; ++index) {
        const float bearing = index * 360.0f / count;
        // The hills overlap all the way round, and so hide the rim of the ground.
        nodes.push_back(
            {.mesh = hill, .pose = standing_at(out_from_centre(128, bearing), bearing), .casts_shadow = false});
        const float aside = bearing + random.between(-5, 5);
        nodes.push_back({.mesh = mesas[index % mesas.size()],
                         .pose = standing_at(out_from_centre(random.between(102, 122), aside), aside),
                         .scale = random.between(0.5f, 0.9f),
                         .casts_shadow = false});
    }
}

/// Unlit streaks, which the haze turns the colour of the sunset.
void add_clouds(Nodes& nodes, Random& random) {
    constexpr int count = 26;
    Modeller model;
    model.ball({}, 1, 12).scale(11, 0.55f, 2).repeat(2, 6, 0.7f, 0);
    model.ball({}, 1, 12).scale(5, 0.9f, 2).at(1, 1, 0);
    const MeshHandle cloud = model.finish();
    for (int index = 0; index < count; ++index) {
        const float bearing = index * 137.5f;
        const Vec3 place = at_height(out_from_centre(125, bearing), 12 + 0.035f * index * index);
        nodes.push_back({.mesh = cloud,
                         .pose = {place, heading_rotation(bearing)},
                         .scale = random.between(0.6f, 1.3f),
                         .casts_shadow = false,
                         .overlay = {.colour = 0xfff6e2, .unlit_mix = 1}});
    }
}

}  // namespace

std::vector<Node> build_decoration() {
    Nodes nodes;
    Random random(7);
    add_ground(nodes, random);
    add_start(nodes);
    add_edge_stones(nodes, random);
    add_ground_cover(nodes, random);
    add_fence(nodes, random);
    add_telegraph(nodes);
    add_skyline(nodes, random);
    add_clouds(nodes, random);
    return nodes;
}

}  // namespace yard::rod
