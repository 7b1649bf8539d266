// path_follower.h: drives a path in the real simulation, with the same inputs that a player has.
#pragma once

#include "engine/play/replay.h"
#include "games/park/solver/path.h"

namespace yard::park {

/// `pace` scales every speed; the slower it goes, the closer it keeps to the path. The run may well not park,
/// and it is cut short if the budget runs out.
[[nodiscard]] Replay drive_along(const Course& course, const Path& path, float pace, Budget& budget);

}  // namespace yard::park
