// handling.h: the work of the hand, at any bench: one move for each gesture. It knows nothing of clocks, tiers or
// money.
#pragma once

#include "games/pc/sim/bench.h"
#include "games/pc/sim/move.h"

namespace yard::pc {

/// Pick, PutDown, Place, PlaceIn, ApplyPaste, LiftLever, Turn, Fasten, Plug, Clean or TakeOut. Any other action does
/// nothing, as does a target that does not exist. A refusal's text is its reason alone.
Reply handle(Bench& bench, std::optional<Part>& held, const Move& move);

/// A part that is loose, and would be out of reach after this step.
[[nodiscard]] std::optional<Part> loose_under(const Bench& bench, Step step);
/// The kind that has to come out before this one can.
[[nodiscard]] std::optional<Kind> kind_over(const Bench& bench, Kind kind);
/// Whether there is anything of this kind to take out, whatever is in its way.
[[nodiscard]] bool is_installed(const Bench& bench, Kind kind);
/// The dust or the snag that cleaning this part would clear.
[[nodiscard]] std::optional<FaultId> dirt_on(const Bench& bench, Part part);
[[nodiscard]] bool can_add_paste(const Bench& bench);
[[nodiscard]] bool can_lift_lever(const Bench& bench);
[[nodiscard]] bool can_turn(const Bench& bench, Part part);

}  // namespace yard::pc
