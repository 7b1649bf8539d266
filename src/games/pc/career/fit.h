// fit.h: the compatibility rules, for a machine that may not have all its parts yet.
#pragma once

#include "games/pc/sim/bench.h"

namespace yard::pc {

/// A bit for each kind.
using KindSet = std::bitset<all_kinds.size()>;

/// What a bench lists for a part that it lacks: the one that asks least of the others.
[[nodiscard]] std::size_t stand_in_for(Kind kind);
[[nodiscard]] KindSet missing_kinds(const Bench& bench);

/// Among the parts that are there, however they are fitted.
[[nodiscard]] Findings clashes_in(Picks picks, const KindSet& missing);
[[nodiscard]] inline Findings clashes_in(const Bench& bench) { return clashes_in(bench.picks(), missing_kinds(bench)); }
/// Those that this part would have a share in.
[[nodiscard]] Findings clashes_with(const Bench& bench, Kind kind, std::size_t index);
/// A part of the wrong size or shape for its place, so that the machine cannot be switched on. Old firmware and a
/// supply that is short of watts or leads show only once it is.
[[nodiscard]] std::optional<Finding> misfit_in(const Bench& bench);

}  // namespace yard::pc
