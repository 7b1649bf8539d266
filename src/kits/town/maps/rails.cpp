#include "kits/town/maps/rails.h"

#include <cmath>

#include "engine/core/portable.h"
#include "kits/town/maps/catalogue.h"

namespace yard::maps::rails {
namespace {

constexpr float inset = rail_thickness_m / 2;
constexpr float edge = 2.5f;  // Of an ordinary tile.
constexpr float line = edge - inset;
constexpr float wide_line = 3.275f - inset;

constexpr Vec2 flip_x{-1, 1};
constexpr Vec2 flip_z{1, -1};

Lines scaled(Lines lines, Vec2 factor) {
    for (Outline& path : lines) {
        for (Vec2& point : path) point *= factor;
    }
    return lines;
}

Lines with(Lines lines, const Lines& more) {
    for (const Outline& path : more) lines.push_back(path);
    return lines;
}

Lines and_mirrored(const Lines& lines, Vec2 flip) { return with(lines, scaled(lines, flip)); }

Lines along_z(float x, float reach) { return {{{x, -reach}, {x, reach}}}; }
Lines along_x(float z, float from, float to) { return {{{from, z}, {to, z}}}; }

/// The post in the (-X, +Z) corner, where the rails of two neighbouring tiles meet.
Lines stub() { return along_x(line, -edge, rail_thickness_m - edge); }

/// About the (-X, +Z) corner of a large tile.
Outline large_arc(float radius, float to_degrees = -90) { return arc({-5, 5}, radius, 0, to_degrees, 12); }

float degrees_of_sine(float sine) { return portable::asin(sine) / radians(1); }

}  // namespace

Lines straight() { return and_mirrored(along_z(line, edge), flip_x); }
Lines half() { return and_mirrored(along_z(line, edge / 2), flip_x); }
Lines side() { return and_mirrored(along_z(wide_line, edge), flip_x); }

Lines side_entry() {
    Outline eased = s_bend({-edge, inset - 1.725f}, {edge, -wide_line}, 8);
    for (Vec2& point : eased) std::swap(point.x, point.y);
    return with(along_z(wide_line, edge), {eased});
}

Lines side_exit() { return scaled(side_entry(), flip_z); }
Lines bend() { return with(stub(), {arc({-edge, edge}, edge + line, 0, -90, 10)}); }
Lines bend_square() { return with(stub(), {{{line, edge}, {line, -line}, {-edge, -line}}}); }
Lines junction() { return with(and_mirrored(stub(), flip_x), along_x(-line, -edge, edge)); }
Lines crossroads() { return and_mirrored(and_mirrored(stub(), flip_x), flip_z); }
Lines end() { return {{{edge, line}, {-line, line}, {-line, -line}, {edge, -line}}}; }
Lines end_round() { return {joined({{{edge, line}}, arc({0, 0}, line, 90, 270, 12), {{edge, -line}}})}; }

Lines driveway_single() { return with(and_mirrored(along_x(line, 1.5f, edge), flip_x), along_x(-line, -edge, edge)); }

Lines driveway_double() { return and_mirrored(and_mirrored(along_x(line, 1.5f, edge), flip_x), flip_z); }
Lines square() { return {{{0, line}, {-line, line}, {-line, -line}, {line, -line}, {line, line}, {0, line}}}; }
Lines curve() { return {large_arc(10 - inset), large_arc(5 + inset)}; }

Lines curve_junction() {
    const Outline branch = large_arc(10 - inset, -degrees_of_sine((5 + inset) / (10 - inset)));
    return with(along_x(inset - 5, -5, 5), {large_arc(5 + inset), joined({branch, {{5, -inset}}})});
}

Lines roundabout() {
    constexpr float radius = roundabout_radius_m - inset;
    const float opening = degrees_of_sine(line / radius);
    const Outline corner = joined({{{7.5f, line}}, arc({0, 0}, radius, opening, 90 - opening, 6), {{line, 7.5f}}});
    return and_mirrored(and_mirrored({corner}, flip_x), flip_z);
}

Lines split() {
    return with(and_mirrored({s_bend({edge, line}, {-edge, 5 - inset}, 8)}, flip_z), along_x(0, -edge, 0.4f - edge));
}

}  // namespace yard::maps::rails
