#include "games/cursors/sim/level.h"

#include <cstdio>
#include <cstdlib>

#include "core/bytes.h"
#include "core/json.h"
#include "core/portable.h"
#include "games/cursors/common/protocol.h"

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

std::vector<Field> optional_list(const Field& field, std::size_t max_size) {
    return field.exists() ? field.list(max_size) : std::vector<Field>();
}

/// Each stretch of a line runs on by half its thickness, which closes square corners.
void add_walls(std::vector<Solid>& walls, const Field& field) {
    if (!field["through"].exists()) {
        walls.push_back(
            {.placement = {point(field["at"]), angle(field["angle"])}, .pieces = {{{}, half_size(field["size"])}}});
        return;
    }
    const float thickness = field["thickness"].exists() ? field["thickness"].number(20, 1000) : default_thickness_px;
    const std::vector<Field> points = field["through"].list(100);
    for (std::size_t at = 1; at < points.size(); ++at) {
        const Vec2 from = point(points[at - 1]);
        const Vec2 run = point(points[at]) - from;
        walls.push_back({.placement = {from + run / 2.0f, portable::atan2(run.y, run.x)},
                         .pieces = {{{}, Vec2(glm::length(run) + thickness, thickness) / 2.0f}}});
    }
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

/// Leaves out the words, which may be mended without restarting anyone's level.
std::uint64_t fingerprint_of(const Level& level) {
    Geometry geometry = level.geometry;
    geometry.sign = {};
    return hash_bytes(encode(std::move(geometry))) + level.wire_ends.size();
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
                     .start = point(root["start"])}};
    Geometry& geometry = level.geometry;
    for (const Field& wall : root["walls"].list(40)) add_walls(geometry.walls, wall);
    for (const Field& body : optional_list(root["bodies"], 32)) add_body(geometry, body);
    if (const Field circuit = root["circuit"]; circuit.exists()) add_circuit(level, circuit);
    if (!fault.empty()) return failure(fault);

    const Rect bounds = geometry.bounds();
    geometry.sign.position = bounds.centre - Vec2(0, bounds.half.y + 40);
    level.fingerprint = fingerprint_of(level);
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
