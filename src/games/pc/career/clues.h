// clues.h: what a machine tells a repairer, in words: on a look, on a test, and through a hint.
#pragma once

#include "games/pc/career/career_state.h"

namespace yard::pc {

/// What it is, whose it is, and whatever can be seen to be wrong with it. A dead part may show nothing.
[[nodiscard]] std::string inspection_of(const Machine& machine, Part part);
/// What is seen and heard when it is switched on. A tester adds the part that is at fault.
[[nodiscard]] std::string test_report(const Bench& bench, bool has_tester);
/// The part of that report which a run's readout does not show: the beeps, and what a tester finds.
[[nodiscard]] std::string test_news(const Bench& bench, bool has_tester);
/// The next thing to do in putting it back together, short of its panels. Empty if there is nothing.
[[nodiscard]] std::string assembly_advice(const Bench& bench);
/// The step that it advises, once every part has been chosen.
[[nodiscard]] std::optional<Step> assembly_step(const Bench& bench);
/// A stick, the card or a lead that the player has left loose. Those that came in so are theirs to find.
[[nodiscard]] std::string loose_end_advice(const Bench& bench, const FaultSet& on_arrival);
/// The next thing to do towards finishing the job.
[[nodiscard]] std::string hint_for(const OpenJob& open);

/// What it would do with this part, if all were sound and well fitted. Empty if it would not run. For a drive, what it
/// would hold.
[[nodiscard]] std::string forecast_with(const Bench& bench, Kind kind, std::size_t index);

/// Such as "the client’s".
[[nodiscard]] const char* name_of(Source source);
/// Its line of the spec sheet, with the speed and noise that choosing it needs.
[[nodiscard]] std::string spec_of(Kind kind, std::size_t index);

}  // namespace yard::pc
