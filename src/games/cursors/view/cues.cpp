#include "games/cursors/view/cues.h"

#include <utility>

#include "engine/core/random.h"
#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

using enum Cue::Kind;

/// Friction and pulls never take this much speed from a body in one tick.
constexpr float least_bump_px_per_s = 75;
constexpr float hardest_bump_px_per_s = 260;

void find_changes(const Snapshot& before, const Snapshot& now, const Geometry& geometry, std::vector<Cue>& cues) {
    for (unsigned index = 0; const Goal& goal : geometry.goals) {
        if ((((now.solved_goals & ~before.solved_goals) >> index++) & 1U) != 0)
            cues.push_back({GoalSolved, goal.area.centre});
    }
    for (std::size_t index = 0; const WireEnd& end : now.wire_ends) {
        if (end.terminal != before.wire_ends[index++].terminal && end.terminal) cues.push_back({Plug, end.position});
    }
    if (now.is_lit && !before.is_lit) cues.push_back({Lit});
    if (now.is_complete && !before.is_complete) cues.push_back({Complete});
    if (now.vote && !before.vote) cues.push_back({Vote});
}

}  // namespace

Cue whistle_cue(Vec2 position, Colour colour) {
    return {Cue::Kind::Whistle, position, colour, 440.0f + 35 * Random(colour).below(12)};
}

void CueFinder::find(const Snapshot& now, const Geometry& geometry, PlayerId you, std::vector<Cue>& cues) {
    for (const WhistleState& whistle : now.whistles) {
        if (whistle.player != you && !std::ranges::contains(heard_, whistle))
            cues.push_back(whistle_cue(whistle.position, whistle.colour));
    }
    heard_ = now.whistles;
    if (last_ && now.tick > last_->tick) {
        find_changes(*last_, now, geometry, cues);
        find_bumps(*last_, now, cues);
    } else {
        speeds_.assign(now.bodies.size(), 0);
    }
    last_ = now;
}

void CueFinder::find_bumps(const Snapshot& before, const Snapshot& now, std::vector<Cue>& cues) {
    const std::uint32_t ticks = now.tick - before.tick;
    for (std::size_t index = 0; index < now.bodies.size(); ++index) {
        const Vec2 position = now.bodies[index].position();
        const float speed = glm::distance(position, before.bodies[index].position()) * ticks_per_second / ticks;
        const float lost = std::exchange(speeds_[index], speed) - speed;
        if (ticks == 1 && lost > least_bump_px_per_s) {
            cues.push_back(
                {.kind = Bump, .position = position, .amount = std::min(lost / hardest_bump_px_per_s, 1.0f)});
        }
    }
}

}  // namespace yard::cursors
