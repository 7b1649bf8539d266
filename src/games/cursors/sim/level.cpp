#include "games/cursors/sim/level.h"

#include <cstdio>
#include <cstdlib>

#include "engine/core/bytes.h"
#include "engine/core/colour.h"
#include "engine/core/json.h"
#include "engine/core/portable.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/common/wire.h"

namespace yard::cursors {
namespace {

using json::Field;

constexpr float default_thickness_px = 60;
constexpr float max_piece_px = 4000;

Vec2 pair(const Field& field, double min, double max) {
    const std::vector<Field> parts = field.tuple(2);
    return {parts[0].number(min, max), parts[1].number(min, max)};
}

Vec2 point(const Field& field) { return pair(field, 0, world_side_px); }
Vec2 half_size(const Field& field) { return pair(field, 20, max_piece_px) / 2.0f; }
float angle(const Field& field) { return field.exists() ? radians(field.number(-360, 360)) : 0; }

Colour colour(const Field& field) {
    const std::optional<Colour> value = parse_colour(field.string());
    if (!value) field.must_be(colour_form);
    return value.value_or(0);
}

std::vector<Field> optional_list(const Field& field, std::size_t max_size) {
    return field.exists() ? field.list(max_size) : std::vector<Field>();
}

/// How far a stretch of wall runs on past its end, in half thicknesses, to fill the outside of the bend there
/// without sticking out of the next stretch.
float overhang(Vec2 along, Vec2 next) {
    const float cosine = std::abs(glm::dot(glm::normalize(along), glm::normalize(next)));
    return std::sqrt(std::max(1 - cosine, 0.0f) / (1 + cosine));
}

bool is_closed(const std::vector<Vec2>& points) { return points.size() > 2 && points.front() == points.back(); }

void add_line(std::vector<Solid>& walls, const std::vector<Vec2>& points, float thickness) {
    std::vector<Vec2> runs;
    for (std::size_t at = 1; at < points.size(); ++at) runs.push_back(points[at] - points[at - 1]);
    for (std::size_t at = 0; at < runs.size(); ++at) {
        const Vec2 run = runs[at];
        const float before =
            at > 0 || is_closed(points) ? overhang(runs[(at + runs.size() - 1) % runs.size()], run) : 1;
        const float after = at + 1 < runs.size() || is_closed(points) ? overhang(run, runs[(at + 1) % runs.size()]) : 1;
        const Rect piece{{(after - before) * thickness / 4, 0},
                         Vec2(glm::length(run) + (before + after) * thickness / 2, thickness) / 2.0f};
        walls.push_back({.placement = {points[at] + run / 2.0f, portable::atan2(run.y, run.x)}, .pieces = {piece}});
    }
}

void add_walls(Geometry& geometry, const Field& field) {
    std::vector<Solid>& walls = geometry.walls;
    if (!field["through"].exists()) {
        walls.push_back(
            {.placement = {point(field["at"]), angle(field["angle"])}, .pieces = {{{}, half_size(field["size"])}}});
        return;
    }
    const float thickness = field["thickness"].exists() ? field["thickness"].number(20, 1000) : default_thickness_px;
    std::vector<Vec2> points;
    for (const Field& corner : field["through"].list(100)) points.push_back(point(corner));
    add_line(walls, points, thickness);
    if (geometry.floor.empty() && is_closed(points)) geometry.floor = points;
}

void add_body(Geometry& geometry, const Field& field) {
    Solid body{.kind = field["pieces"].exists() ? Solid::Kind::Shape : Solid::Kind::Block,
               .placement = {point(field["at"]), angle(field["angle"])},
               .mass = static_cast<float>(field["mass"].number(0.1, 100))};
    for (const Field& piece : optional_list(field["pieces"], max_tether_points / 4)) {
        body.pieces.push_back({pair(piece["at"], -max_piece_px, max_piece_px), half_size(piece["size"])});
    }
    if (body.pieces.empty()) body.pieces.push_back({{}, half_size(field["size"])});
    if (const Field goal = field["goal"]; goal.exists()) {
        geometry.goals.push_back(
            {static_cast<std::uint32_t>(geometry.bodies.size()), {point(goal["at"]), half_size(goal["size"])}});
    }
    geometry.bodies.push_back(std::move(body));
}

void add_circuit(Level& level, const Field& field) {
    for (const char* part : {"battery", "resistor", "bulb"}) level.geometry.parts.push_back(point(field[part]));
    for (const Field& wire : field["wires"].list(16)) {
        for (const Field& end : wire.tuple(2)) level.wire_ends.push_back(point(end));
    }
}

/// Of just what could leave a saved body inside something, or a plug beside its terminal.
std::uint64_t fingerprint_of(const Geometry& geometry) {
    net::WireWriter content;
    for (const std::vector<Solid>* solids : {&geometry.walls, &geometry.bodies}) {
        for (Solid solid : *solids) {
            exact_placement(content, solid.placement);
            for (Rect& piece : solid.pieces) {
                exact_point(content, piece.centre);
                exact_point(content, piece.half);
            }
        }
    }
    for (Vec2 part : geometry.parts) exact_point(content, part);
    return hash_bytes(content.bytes());
}

}  // namespace

Result<Level> read_level(std::string_view text) {
    const auto document = json::parse(text);
    if (!document) return failure(document.error());
    std::string fault;
    const Field root(**document, fault);
    std::ignore = root["version"].whole(1, 1);
    Level level{
        .geometry = {.sign = {.title = std::string(root["title"].string()), .hint = std::string(root["hint"].string())},
                     .start = point(root["start"]),
                     .tint = colour(root["tint"])}};
    Geometry& geometry = level.geometry;
    for (const Field& corner : optional_list(root["floor"], 100)) geometry.floor.push_back(point(corner));
    for (const Field& wall : root["walls"].list(40)) add_walls(geometry, wall);
    for (const Field& body : optional_list(root["bodies"], 32)) add_body(geometry, body);
    if (const Field circuit = root["circuit"]; circuit.exists()) add_circuit(level, circuit);
    if (!fault.empty()) return failure(fault);

    const Rect bounds = geometry.bounds();
    geometry.sign.position = bounds.centre - Vec2(0, bounds.half.y + 40);
    level.fingerprint = fingerprint_of(geometry);
    return level;
}

std::span<const Level> built_in_levels() {
    static const std::vector<Level> levels = [] {
        std::vector<Level> read;
        for (const auto& [name, text] : std::initializer_list<std::pair<const char*, const char*>>{
#include <cursors_levels.inc>
             }) {
            Result<Level> level = read_level(text);
            if (!level) {
                std::fprintf(stderr, "%s: %s\n", name, level.error().c_str());
                std::abort();
            }
            read.push_back(std::move(*level));
        }
        return read;
    }();
    return levels;
}

}  // namespace yard::cursors
