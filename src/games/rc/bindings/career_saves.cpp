// The rules for stored laps, trophies and cups, which the tracks' pages and an import both go by.
#include "engine/bindings/js.h"
#include "games/rc/career/cup.h"
#include "games/rc/career/garage.h"
#include "games/rc/career/medals.h"
#include "games/rc/sim/runs.h"

namespace yard::rc {
namespace {

std::optional<LapRecord> record_in_run(const std::string& bytes) {
    const Result<Replay> run = load_ghost(bytes);
    return run ? std::optional(record_of(*run)) : std::nullopt;
}

bool lap_outranks(const LapRecord& lap, const LapRecord& kept, const std::string& current_fingerprint) {
    return lap.outranks(kept, current_fingerprint);
}

bool is_podium(int place) { return Trophy{.place = place}.is_on_podium(); }

std::optional<unsigned> races_run(const std::string& bytes) {
    return decode_cup(bytes).transform([](const Cup& cup) { return static_cast<unsigned>(cup.races.size()); });
}

bool cup_supersedes(const std::string& cup_bytes, const std::string& kept_bytes) {
    return decode_cup(cup_bytes).value_or(Cup()).supersedes(decode_cup(kept_bytes).value_or(Cup()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rc_career_saves) {
    emscripten::function("rcLapOf(run)", js::adapt<record_in_run>);
    emscripten::function("rcLapOutranks(lap, kept, currentFingerprint)", js::adapt<lap_outranks>);
    emscripten::function("rcIsPodium(place)", &is_podium);
    emscripten::function("rcRacesRun(cup)", js::adapt<races_run>);
    emscripten::function("rcCupSupersedes(cup, kept)", &cup_supersedes);
}

}  // namespace yard::rc
