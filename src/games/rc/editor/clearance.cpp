#include "games/rc/editor/clearance.h"

#include "engine/geometry/ray.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::editor {
namespace {

constexpr float clearance_cell_m = 0.5f;
constexpr int cells_across = static_cast<int>(2 * track_limits::reach_m / clearance_cell_m) + 1;
constexpr float layer_m = 0.25f;
constexpr float driven_over_m = 0.1f;
constexpr float car_room_m = 0.8f;
constexpr float bridge_room_m = 1;
constexpr float flight_room_m = 3;
constexpr float joint_m = 1.2f;

int layer_at(float height_m) { return std::clamp(static_cast<int>(std::floor(height_m / layer_m + 0.5f)), 0, 63); }

std::uint64_t layers_between(float low_m, float high_m) {
    if (high_m < low_m) return 0;
    return (UINT64_MAX << static_cast<unsigned>(layer_at(low_m))) &
           (UINT64_MAX >> static_cast<unsigned>(63 - layer_at(high_m)));
}

bool is_on_layer(float height_m) { return std::abs(height_m - layer_m * layer_at(height_m)) < 0.03f; }

glm::ivec2 column_at(Vec3 place) {
    return glm::clamp(glm::ivec2((on_ground(place) + track_limits::reach_m) / clearance_cell_m + 0.5f), 0,
                      cells_across - 1);
}

}  // namespace

Clearance::Clearance(const Bounds& bounds, std::span<const Solid> solids)
    : bounds_(bounds), cells_(std::size_t{cells_across} * cells_across) {
    for (const Solid& solid : solids) add_solid(solid);
}

std::size_t Clearance::cell_at(Vec3 place) {
    const glm::ivec2 column = column_at(place);
    return column.y * cells_across + column.x;
}

/// It is widened by half a cell, so that nothing thin falls between two.
void Clearance::add_solid(const Solid& solid) {
    const Vec3 upright = glm::abs(glm::conjugate(solid.pose.rotation) * y_axis);
    const Vec3 half = solid.size / 2.0f + (1.0f - upright) * (clearance_cell_m / 2);
    const Bounds box = bounds_of_box(half * 2.0f, solid.pose);
    if (box.max.y < driven_over_m || box.min.y > track_limits::height_m) return;
    const glm::ivec2 first = column_at(box.min);
    const glm::ivec2 last = column_at(box.max);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const Vec2 place = Vec2(column, row) * clearance_cell_m - track_limits::reach_m;
            const auto depth = [&](float from_m, Vec3 way) {
                return distance_to_box(Ray{at_height(place, from_m), way}.in_frame_of(solid.pose), {-half, half});
            };
            const std::optional<float> above = depth(box.max.y, -y_axis);
            const std::optional<float> below = depth(box.min.y, y_axis);
            if (!above || !below || box.max.y - *above < driven_over_m) continue;
            // A surface at any of these heights would have the solid in a car's way.
            const float low_m = box.min.y + *below - car_room_m;
            cells_[row * cells_across + column].solid |= layers_between(low_m, box.max.y - *above - 0.01f);
        }
    }
}

void Clearance::add_track(const TrackLayout& layout) {
    for (const Section& section : layout.sections) {
        const bool is_joint = section.distance_m < joint_m || section.distance_m > layout.lap_m() - joint_m;
        if (section.strand == 0 && is_joint) continue;
        const bool is_level = section.up.y > 0.9999f && !is_rigid(section.kind) && is_on_layer(section.centre.y);
        const float above_m = section.kind == Piece::Kind::Jump ? flight_room_m : bridge_room_m;
        const int strips = static_cast<int>(section.half_width_m / (clearance_cell_m / 2));
        for (int strip = -strips; strip <= strips; ++strip) {
            for (const float ahead_m : {0.0f, Section::spacing_m / 2}) {
                const Vec3 place = section.at(strip * clearance_cell_m / 2) + section.ahead * ahead_m;
                Cell& cell = cells_[cell_at(place)];
                if (is_level) {
                    cell.level_track |= layers_between(place.y, place.y);
                } else {
                    cell.other_track |= layers_between(place.y - bridge_room_m, place.y + above_m);
                }
            }
        }
    }
}

bool Clearance::is_solid(Vec3 place) const {
    return is_outside(place) || (cells_[cell_at(place)].solid & layers_between(place.y, place.y)) != 0;
}

Clearance::Crossing Clearance::crossing(Vec3 place) const {
    const Cell& cell = cells_[cell_at(place)];
    const Layers own = layers_between(place.y, place.y);
    if ((cell.other_track & own) != 0) return Crossing::Blocked;
    const Layers near = cell.level_track & layers_between(place.y - bridge_room_m, place.y + bridge_room_m);
    if (near == 0) return Crossing::None;
    return near == own && is_on_layer(place.y) ? Crossing::Level : Crossing::Blocked;
}

}  // namespace yard::rc::editor
