#include "games/rod/view/scenery/skyline.h"

#include "engine/core/portable.h"
#include "engine/geometry/primitives.h"
#include "games/rod/view/scenery/fixture_models.h"
#include "games/rod/view/scenery/ground.h"
#include "games/rod/view/scenery/junk.h"

namespace yard::rod {
namespace {

using namespace junk;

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
    constexpr std::array<Stratum, 6> strata{{{0xc87c50, 0.7f, 0.44f},
                                             {0xa8482f, 0.66f, 0.64f},
                                             {0xe09c68, 0.61f, 0.7f},
                                             {0xb85436, 0.59f, 0.88f},
                                             {0x9c4430, 0.57f, 0.95f},
                                             {0xd07844, 0.44f, 1}}};
    const Outline plan = blot(1, 22, random);
    const auto ring = [&](const Stratum& stratum) {
        primitives::Ring points;
        for (const Vec2 point : plan) {
            const float spread = stratum.top_spread * random.between(0.95f, 1.05f);
            points.push_back(at_height(point * Vec2(half_length, half_depth) * spread, stratum.top_height * height));
        }
        return points;
    };
    Modeller model;
    primitives::Ring below = ring({0, 1.15f, 0});
    for (const Stratum& stratum : strata) {
        primitives::Ring above = ring(stratum);
        model.add(palette::matt(stratum.colour), primitives::loft({below, above})).faceted();
        below = std::move(above);
    }
    return model.finish();
}

/// A long, gentle slope up to a sharp crest that winds along X, and a steep one down. It is 48 by 22, and 4.6 high.
MeshHandle dune(float bends) {
    constexpr int slices = 11;
    constexpr auto section =
        std::to_array<Vec2>({{-11, -0.1f}, {-7, 0.25f}, {-3, 0.68f}, {0, 0.93f}, {2, 1}, {5, 0.35f}, {9, -0.1f}});
    std::vector<primitives::Ring> rings;
    for (int slice = 0; slice <= slices; ++slice) {
        const float along = 2.0f * slice / slices - 1;
        const float wander = portable::sin(bends * along);
        const float height = (1 - along * along) * (4.2f + 0.9f * wander);
        primitives::Ring& ring = rings.emplace_back();
        for (const Vec2 point : section)
            ring.emplace_back(24 * along, point.y * height - 0.1f, point.x + 2.6f * wander);
    }
    Modeller model;
    model.add(drifted_sand, primitives::loft(rings)).crease_degrees = 28;
    return model.finish();
}

void add_dunes(Nodes& nodes, Random& random) {
    struct Row {
        int count;
        float radius_m;
        float scale;
    };
    const std::array dunes{dune(4.5f), dune(-6.5f)};
    // The last row overlaps all the way round, and so hides the rim of the ground.
    for (const Row row : {Row{13, 78, 0.95f}, Row{12, 96, 1.25f}, Row{20, 134, 1.6f}}) {
        for (int index = 0; index < row.count; ++index) {
            const float bearing = row.radius_m + index * 360.0f / row.count;
            nodes.push_back({.mesh = one_of(dunes, random),
                             .pose = standing_at(out_from_centre(row.radius_m, bearing),
                                                 bearing + random.between(-14, 14) + 180 * (index % 2)),
                             .scale = row.scale * random.between(0.75f, 1),
                             .tint = dark_sand,
                             .casts_shadow = false});
        }
    }
}

void add_mesas(Nodes& nodes, Random& random) {
    constexpr int count = 17;
    const std::array mesas{mesa(24, 9, 13, random), mesa(7, 6, 18, random), mesa(14, 9, 15, random)};
    for (int index = 0; index < count; ++index) {
        const float bearing = index * 360.0f / count + random.between(-5, 5);
        nodes.push_back({.mesh = mesas[index % mesas.size()],
                         .pose = standing_at(out_from_centre(random.between(112, 128), bearing), bearing),
                         .scale = random.between(0.65f, 0.95f),
                         .casts_shadow = false});
    }
}

}  // namespace

void add_skyline(Nodes& nodes, Random& random) {
    add_dunes(nodes, random);
    add_mesas(nodes, random);
    add_telegraph(nodes);
    scatter(nodes, build_fixture(FixtureKind::Cactus, 1), {40, dropping_radius_m + 2, 70, 1.3f, {}, 0.4f}, random);
    scatter(nodes, build_fixture(FixtureKind::Rock, 0), {22, dropping_radius_m + 4, 72, 2.4f, {}, 0.5f}, random);
}

}  // namespace yard::rod
