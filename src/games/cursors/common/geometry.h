// geometry.h: all of a level that a player is told. Only the places of its bodies change while it is played.
#pragma once

#include <string>

#include "engine/core/colour.h"
#include "games/cursors/common/plane.h"

namespace yard::cursors {

/// Solved while the middle of every piece of its body is inside it.
struct Goal {
    std::uint32_t body = 0;
    Rect area;
    bool operator==(const Goal&) const = default;
};

struct Sign {
    Vec2 position{0};  ///< The middle of its lower edge.
    std::string title;
    std::string hint;
    bool operator==(const Sign&) const = default;
};

/// Two to a part, left then right. The battery's are + then -.
enum class Part : std::uint8_t { Battery, Resistor, Bulb };
inline constexpr std::size_t part_count = 3;
inline constexpr std::size_t terminal_count = 2 * part_count;
/// From the middle of a part to each of its terminals.
inline constexpr float terminal_offset_px = 170;

/// Something to hold.
struct Target {
    enum class Kind : std::uint8_t { Body, Wall, WireEnd };

    Kind kind = Kind::Body;
    std::uint32_t index = 0;  ///< Wire n has ends 2n and 2n + 1.
    bool operator==(const Target&) const = default;
};

struct Geometry {
    std::uint32_t level = 0;  ///< From 1.
    std::vector<std::string> level_titles;
    Sign sign;
    Vec2 start{0};
    Colour tint = 0;          ///< Of its walls and floor.
    std::vector<Vec2> floor;  ///< The outline of where it is played. Only for show.
    std::vector<Solid> walls;
    std::vector<Solid> bodies;
    std::vector<Goal> goals;
    std::vector<Vec2> parts;  ///< By Part, or none.

    bool operator==(const Geometry&) const = default;

    /// Null for a wire end, and for an index that there is not.
    [[nodiscard]] const Solid* solid_of(Target target) const;
    [[nodiscard]] Vec2 terminal(std::size_t index) const;
    /// Round the walls, the bodies and the goals.
    [[nodiscard]] Rect bounds() const;
};

}  // namespace yard::cursors
