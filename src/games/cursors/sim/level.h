// level.h: a puzzle as its file describes it. docs/cursors-levels.md gives the format.
#pragma once

#include <span>
#include <string_view>

#include "engine/core/result.h"
#include "games/cursors/common/geometry.h"

namespace yard::cursors {

struct Level {
    Geometry geometry;            ///< With masses for two players, and no number yet.
    std::vector<Vec2> wire_ends;  ///< Where they lie at first.
    /// Changes with anything that a saved room depends on.
    std::uint64_t fingerprint = 0;
};

[[nodiscard]] Result<Level> read_level(std::string_view text);

/// Those of content/cursors/levels, in the order of their names. They are read once, and one that does not read
/// stops the program with the reason.
[[nodiscard]] std::span<const Level> built_in_levels();

}  // namespace yard::cursors
