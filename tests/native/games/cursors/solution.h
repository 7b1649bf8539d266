// solution.h: a script that two hands follow to finish a level. docs/cursors-levels.md gives its instructions.
// It never looks at how things are going, so the same script can be played in a room and in solo practice.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "engine/core/result.h"
#include "games/cursors/common/messages.h"

namespace yard::cursors::test {

inline constexpr std::size_t hand_count = 2;

struct GrabStep {
    std::size_t hand = 0;
    Target target;
    Vec2 local{0};  ///< The press, in a body's own frame. A wire end is pressed where it lies.
};

struct PointStep {
    std::size_t hand = 0;
    Vec2 pointer{0};
};

struct ReleaseStep {
    std::size_t hand = 0;
};

struct WaitStep {
    std::uint32_t ticks = 0;
};

using Step = std::variant<GrabStep, PointStep, ReleaseStep, WaitStep>;
using Solution = std::vector<Step>;

/// Whoever follows a script. Points are in the world, and a pointer stays wherever it was last put.
class Team {
public:
    virtual ~Team() = default;

    virtual void grab(std::size_t hand, Target target, Vec2 press) = 0;
    virtual void point(std::size_t hand, Vec2 pointer) = 0;
    virtual void release(std::size_t hand) = 0;
    virtual void tick() = 0;
    [[nodiscard]] virtual Snapshot now() const = 0;
};

/// A failure names the line.
[[nodiscard]] Result<Solution> parse_solution(const std::string& text);

/// Of a built-in level, counted from 1. Throws if its script is missing or does not parse.
[[nodiscard]] Solution solution_of(std::uint32_t level);

/// As less steady hands would play it: each point up to 8 px off along each axis, each wait up to 3 ticks longer.
[[nodiscard]] Solution jittered(Solution solution, std::uint64_t seed);

/// The ticks waited until the level was complete, or nothing if the script ran out first.
[[nodiscard]] std::optional<std::uint32_t> play(const Solution& solution, Team& team);

}  // namespace yard::cursors::test
