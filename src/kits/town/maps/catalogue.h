// catalogue.h: every asset that a map can place, with its size and what it collides as. Meshes are in models/.
// An asset's origin is the middle of its footprint, on the ground, and it faces +Z.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/geometry/outline.h"

namespace yard::maps {

enum class Category : std::uint8_t { Vehicles, Buildings, Nature, Paths, Props, Roads };
enum class Body : std::uint8_t { None, Static, Dynamic };
/// Which of a map's two penalties a touch costs.
enum class Impact : std::uint8_t { Hard, Small };

/// A box that stands upright.
struct Collider {
    Vec3 size;
    Vec3 centre;
    float heading = 0;  ///< Radians.
};

/// What makes a vehicle drivable.
struct Drive {
    float wheelbase_m;
    float wheel_radius_m;
};

inline constexpr float rail_thickness_m = 0.15f;

struct Asset {
    std::string_view id;  ///< Written in map files, so it never changes.
    std::string_view label;
    Category category;
    DVec3 size;  ///< Width, height and length. A road's footprint is its width and length.
    Body body = Body::Static;
    Impact impact = Impact::Hard;
    float mass_kg = 0;  ///< Of a dynamic asset whose map gives none.

    /// With none of the next three, an asset with a body collides as the box of its size.
    std::span<const Collider> boxes;
    std::vector<Outline> (*rails)() = nullptr;  ///< Their (x, z) centre lines.
    float top_share = 1;                        ///< A movable asset narrows to this share of its base.

    std::optional<Drive> drive;

    std::span<const Vec2> ports;  ///< Where a road's lanes end, as (x, z) on the edge of its footprint.
    DVec2 centre_offset{0};       ///< From a road's anchor on the grid to the middle of its footprint.
};

[[nodiscard]] std::span<const Asset> catalogue();

/// Null if there is none.
[[nodiscard]] const Asset* find_asset(std::string_view id);

/// The boxes that together make the asset one obstacle; none for scenery.
[[nodiscard]] std::vector<Collider> colliders_of(const Asset& asset);

}  // namespace yard::maps
