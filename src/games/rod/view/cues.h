// cues.h: the events that have a sound.
#pragma once

#include <cstdint>
#include <vector>

namespace yard::rod {

enum class Cue : std::uint8_t { Lift, Pop, Clunk, Thud, Crank, Stall, Bump, Count, Go, Gate, Finish, Best };

using Cues = std::vector<Cue>;

}  // namespace yard::rod
