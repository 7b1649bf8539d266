// recipes.cpp: the kerbs and markings of each road tile. Traffic keeps to the right.
#include "kits/town/models/recipes.h"

#include <array>

#include "engine/core/portable.h"
#include "kits/town/maps/rails.h"
#include "kits/town/models/roads/tile.h"

namespace yard::models {
namespace {

using namespace roads;

constexpr float edge = lane_m + pavement_m;  ///< Of an ordinary tile.
constexpr float lay_by_centre_z = 0.775f;
constexpr float lay_by_edge_z = 3.275f;

Outline along_x(float z, float reach = edge) { return {{-reach, z}, {reach, z}}; }

/// Rounds the (-X, +Z) corner of an ordinary tile.
Outline corner() { return arc({-edge, edge}, pavement_m, -90, 0, 4); }

/// About the (-X, +Z) corner of a large tile.
Outline large_arc(float radius, float from_degrees, float to_degrees, int steps) {
    return arc({-5, 5}, radius, from_degrees, to_degrees, steps);
}

/// The kerb of a pavement whose outer edge eases from one point to the other.
Outline eased_kerb(Vec2 from, Vec2 to) { return RoadLine(s_bend(from, to, 8)).beside(-pavement_m); }

void two_kerbs(Tile& tile, float reach, int dropped) {
    tile.kerb(along_x(lane_m, reach), dropped > 0);
    tile.kerb(turned(along_x(lane_m, reach), 2), dropped > 1);
}

void street(Tile& tile, float reach, int dropped_kerbs) {
    two_kerbs(tile, reach, dropped_kerbs);
    tile.dashes(along_x(0, reach));
}

void straight(Tile& tile) { street(tile, edge, 0); }
void half(Tile& tile) { street(tile, edge / 2, 0); }
void single_driveway(Tile& tile) { street(tile, edge, 1); }
void double_driveway(Tile& tile) { street(tile, edge, 2); }

void stop_line(Tile& tile, float x, int quarters) { tile.line(x, 0.05f, x, 1.75f, 0.16f, quarters); }

void crossing(Tile& tile) {
    two_kerbs(tile, edge, 0);
    tile.zebra(0, 2.2f, 6, 0);
    stop_line(tile, -1.7f, 0);
    stop_line(tile, -1.7f, 2);
}

void bend_within(Tile& tile, const Outline& outer_kerb) {
    tile.kerb(corner());
    tile.kerb(outer_kerb);
    tile.dashes(arc({-edge, edge}, edge, 0, -90, 8));
}

void bend(Tile& tile) { bend_within(tile, arc({-edge, edge}, edge + lane_m, 0, -90, 12)); }
void square_bend(Tile& tile) { bend_within(tile, {{lane_m, edge}, {lane_m, -lane_m}, {-edge, -lane_m}}); }

void paved_bend(Tile& tile) {
    tile.pave(2 * edge);
    bend(tile);
}

void junction(Tile& tile) {
    tile.kerb(corner());
    tile.kerb(turned(corner(), 1));
    tile.kerb(turned(along_x(lane_m), 2));
    tile.manhole(0.6f, -0.9f);
}

void marked_junction(Tile& tile) {
    junction(tile);
    tile.dashes(along_x(0));
    stop_line(tile, -2.2f, 1);
}

void crossings(Tile& tile, int arms) {
    for (int arm = 0; arm < arms; ++arm) tile.zebra(-2.05f, 0.8f, 5, arm);
}

void junction_with_crossings(Tile& tile) {
    junction(tile);
    crossings(tile, 3);
}

void crossroads(Tile& tile) {
    for (int arm = 0; arm < 4; ++arm) tile.kerb(turned(corner(), arm));
    tile.manhole(0.9f, -0.9f);
}

void marked_crossroads(Tile& tile) {
    crossroads(tile);
    for (int arm = 0; arm < 4; ++arm) stop_line(tile, -2.2f, arm);
    tile.dashes(along_x(0));
    tile.dashes(turned(along_x(0), 1));
}

void crossroads_with_crossings(Tile& tile) {
    crossroads(tile);
    crossings(tile, 4);
}

void dead_end(Tile& tile, const Outline& head) {
    tile.kerb(joined({{{edge, -lane_m}}, head, {{edge, lane_m}}}));
    tile.dashes({{edge, 0}, {0, 0}});
    tile.manhole(-0.6f, 0);
}

void square_end(Tile& tile) { dead_end(tile, turned(along_x(lane_m, lane_m), 3)); }
void round_end(Tile& tile) { dead_end(tile, arc({0, 0}, lane_m, 270, 90, 12)); }

void plaza(Tile& tile) {
    tile.kerb({{0, lane_m}, {lane_m, lane_m}, {lane_m, -lane_m}, {-lane_m, -lane_m}, {-lane_m, lane_m}, {0, lane_m}});
    tile.manhole(0, 0);
}

void pavement(Tile& tile) { tile.pave(2 * edge); }

void curve(Tile& tile) {
    tile.kerb(large_arc(7.5f - lane_m, -90, 0, 14));
    tile.kerb(large_arc(7.5f + lane_m, 0, -90, 24));
    tile.dashes(large_arc(7.5f, 0, -90, 20));
}

void paved_curve(Tile& tile) {
    tile.pave(10);
    curve(tile);
}

void curve_junction(Tile& tile) {
    const Outline nose = arc(large_arc(10, 0, -30, 1).back(), pavement_m, 150, 270, 5);
    tile.kerb(large_arc(7.5f - lane_m, -90, 0, 14));
    tile.kerb(joined({large_arc(7.5f + lane_m, 0, -30, 8), nose, {{5, -pavement_m}}}));
    tile.kerb(turned(along_x(edge + lane_m, 5), 2));
    tile.dashes(along_x(-edge, 5));
    tile.dashes(large_arc(7.5f, 0, -54, 12));
    tile.manhole(1.6f, -1.1f);
}

void roundabout(Tile& tile) {
    constexpr float radius = maps::rails::roundabout_radius_m;
    const float mouth = portable::asin(edge / radius) / radians(1);  // Half the angle that an arm takes up.
    const Outline rim = arc({0, 0}, radius, 180 - mouth, 90 + mouth, 1);
    const Outline quarter = joined({{{-7.5f, lane_m}},
                                    arc(rim.front(), pavement_m, -90, -mouth, 3),
                                    arc({0, 0}, radius - pavement_m, 180 - mouth, 90 + mouth, 9),
                                    arc(rim.back(), pavement_m, mouth - 90, 0, 3),
                                    {{-lane_m, 7.5f}}});
    const Outline arrows = arc({0, 0}, 4.6f, 45, -225, 3);
    for (int arm = 0; arm < 4; ++arm) {
        tile.kerb(turned(quarter, arm));
        tile.arrow(arrows[arm].x, arrows[arm].y, 135 + 90 * arm);
        stop_line(tile, -6.7f, arm);
    }
    tile.island(2.6f);
}

/// The tile's -Z edge runs from `near_z` at +X to `far_z` at -X.
void widened(Tile& tile, float near_z, float far_z) {
    tile.kerb(along_x(lay_by_centre_z + lane_m));
    tile.kerb(eased_kerb({edge, near_z}, {-edge, far_z}));
    tile.dashes(along_x(lay_by_centre_z));
    constexpr float lane_edge = lay_by_centre_z - lane_m;
    const int first = far_z > -lay_by_edge_z ? 3 : 0;
    const int last = near_z > -lay_by_edge_z ? 4 : 7;
    for (int dash = first; dash <= last; ++dash) {
        const float x = (dash + 0.5f) * RoadLine::step_m - edge;
        tile.line(x - 0.17f, lane_edge, x + 0.17f, lane_edge, 0.09f);
    }
}

void lay_by(Tile& tile) { widened(tile, -lay_by_edge_z, -lay_by_edge_z); }
void lay_by_entry(Tile& tile) { widened(tile, lay_by_centre_z - edge, -lay_by_edge_z); }
void lay_by_exit(Tile& tile) { widened(tile, -lay_by_edge_z, lay_by_centre_z - edge); }

void split(Tile& tile) {
    tile.kerb(eased_kerb({-edge, 5}, {edge, edge}));
    tile.kerb(eased_kerb({edge, -edge}, {-edge, -5}));
    tile.kerb(arc({-edge, 0}, pavement_m, -90, 90, 8));
    for (const float side : {-1.0f, 1.0f}) {
        Outline lane = s_bend({-edge, side * edge}, {edge, 0}, 8);
        lane.resize(5);  // The two lines would cross where the roads merge.
        tile.dashes(lane);
        tile.line(-1.8f, side * 0.45f, -0.3f, 0, 0.09f);
    }
    tile.dashes({{edge, 0}, {0, 0}});
}

struct Layout {
    std::string_view asset_id;
    void (*lay)(Tile& tile);
};

constexpr auto layouts = std::to_array<Layout>({
    {"road", straight},
    {"roadCrossing", crossing},
    {"roadHalf", half},
    {"roadBend", bend},
    {"roadBendSquare", square_bend},
    {"roadBendSidewalk", paved_bend},
    {"roadIntersection", junction},
    {"roadIntersectionLine", marked_junction},
    {"roadIntersectionPath", junction_with_crossings},
    {"roadCrossroad", crossroads},
    {"roadCrossroadLine", marked_crossroads},
    {"roadCrossroadPath", crossroads_with_crossings},
    {"roadEnd", square_end},
    {"roadEndRound", round_end},
    {"roadDrivewaySingle", single_driveway},
    {"roadDrivewayDouble", double_driveway},
    {"roadSquare", plaza},
    {"tileLow", pavement},
    {"roadCurve", curve},
    {"roadCurvePavement", paved_curve},
    {"roadCurveIntersection", curve_junction},
    {"roadRoundabout", roundabout},
    {"roadSide", lay_by},
    {"roadSideEntry", lay_by_entry},
    {"roadSideExit", lay_by_exit},
    {"roadSplit", split},
});

void build_road(Modeller& model, const maps::Asset& asset) {
    Tile tile(model);
    std::ranges::find(layouts, asset.id, &Layout::asset_id)->lay(tile);
    tile.surface();
}

constexpr auto recipes = [] {
    std::array<Recipe, layouts.size()> all;
    for (std::size_t index = 0; index < all.size(); ++index) all[index] = {layouts[index].asset_id, build_road};
    return all;
}();

}  // namespace

std::span<const Recipe> road_recipes() { return recipes; }

}  // namespace yard::models
