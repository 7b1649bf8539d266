// ghost.h: a run to race against.
#pragma once

#include "engine/play/replay.h"
#include "games/park/sim/course.h"
#include "kits/town/maps/package.h"

namespace yard::park {

/// How many steps the car waited before it drove off.
[[nodiscard]] std::uint32_t steps_waited(const Replay& run);

/// Its track starts when the clock does.
[[nodiscard]] Replay ghost_of(const Replay& run);

/// From a replay or from a ghost. Fails if it is not a run that parked on this course.
[[nodiscard]] Result<Replay> load_ghost(const Course& course, std::string_view bytes);

/// The course as a package, with the ghost of `run` if that parked.
[[nodiscard]] std::string pack(const Course& course, const Replay& run);

}  // namespace yard::park
