// plan.h: the few dimensions that describe a house. Metres, about the middle of its plot; the street is toward +Z.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/geometry/material.h"

namespace yard::models::houses {

inline constexpr float lawn_m = 0.18f;   ///< The plot is raised this much, so that its edge shows where a car stops.
inline constexpr float floor_m = 0.36f;  ///< The height of the ground floor.
inline constexpr float storey_m = 2.05f;
inline constexpr float overhang_m = 0.3f;  ///< Of a pitched roof.

/// A rectangle on the ground.
struct Area {
    float left, right, back, front;

    [[nodiscard]] constexpr Vec2 centre() const { return {(left + right) / 2, (back + front) / 2}; }
    [[nodiscard]] constexpr Vec2 size() const { return {right - left, front - back}; }
    /// How far inside the nearest side the point is; negative outside.
    [[nodiscard]] constexpr float depth_of(Vec2 point) const {
        return std::min(std::min(point.x - left, right - point.x), std::min(point.y - back, front - point.y));
    }
};

enum class Roof : std::uint8_t { None, SideGable, FrontGable, Hip, Mansard, Flat };
enum class Cladding : std::uint8_t { Plaster, Boards, Brick, Timber };
enum class Boundary : std::uint8_t { Hedge, Wall, Pickets };
enum class Feature : std::uint8_t { None, Tree, Parasol, Pool };

/// Four walls under one roof. Wings may run into each other.
struct Wing {
    Area area;
    float eaves_m;
    Roof roof;
    float peak_m;
    /// The front wall, a letter a bay and a '/' before the upper storey. A space is bare wall.
    /// Windows: w plain, s shuttered, f with flowers, p picture, b bay, o round.
    /// Doors: D under a canopy, P in a porch, G garage, B onto a balcony.
    std::string_view facade;
    /// Likewise along the roof, with a '/' before the far slope, which on a front gable is the left one.
    /// c chimney, d dormer, k skylight, s solar panel, u parasol.
    std::string_view rooftop;
    bool contrasts = false;  ///< Takes the scheme's second colour.
};

struct Scheme {
    Colour wall;
    Colour second;  ///< Of gables and contrasting wings.
    Colour roof;
    Colour accent;  ///< Of doors and shutters.
    Cladding cladding;
    char window;  ///< The letter of those in the side and back walls.
    Boundary boundary;
};

struct Plan {
    std::string_view asset_id;
    Scheme scheme;
    std::array<Wing, 3> wings;  ///< Those not needed have no roof.
    Feature feature = Feature::None;
    Vec2 feature_at{0};
};

/// One row of a facade or a rooftop: 0 is before the '/' and 1 after it.
[[nodiscard]] constexpr std::string_view row_of(std::string_view letters, int row) {
    const std::size_t slash = std::min(letters.find('/'), letters.size());
    if (row == 0) letters.remove_suffix(letters.size() - slash);
    if (row != 0) letters.remove_prefix(std::min(slash + 1, letters.size()));
    return letters;
}

/// The middle of one of `count` equal bays, from the middle of their wall.
[[nodiscard]] constexpr float bay_centre(std::size_t bay, std::size_t count, float width) {
    return ((bay + 0.5f) / count - 0.5f) * width;
}

}  // namespace yard::models::houses
