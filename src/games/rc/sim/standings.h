// standings.h: how each car of a contest is doing, in words.
#pragma once

#include <string>

#include "games/rc/sim/round.h"

namespace yard::rc {

/// Every car's number, the leader's first.
[[nodiscard]] std::vector<std::size_t> running_order(const Round& round);

/// A race does not wait for its rivals, and those that it leaves on the track have no place.
[[nodiscard]] bool has_place(const Round& round, std::size_t index);

/// "1st" and so on, from 1.
[[nodiscard]] const char* place_text(int place);

/// Such as "1:24.50", "9 of 16 stars", "Lap 2", "3 prizes" or "Orange". Nothing while roaming.
[[nodiscard]] std::string progress_text(const Round& round, std::size_t index);

}  // namespace yard::rc
