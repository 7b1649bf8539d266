// RC's rules for stored bests and runs, for an import.
#include <ranges>

#include "engine/bindings/js.h"
#include "games/rc/sim/records.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"

namespace yard::rc {
namespace {

struct RcChallenge {
    js::Text id, name;
};

Mode mode_of(const std::string& id) { return mode_named(id).value_or(Mode::Free); }

js::Array<RcChallenge> challenges() {
    return js::array_of(all_rules() | std::views::filter(&Rules::is_shop_challenge),
                        [](const Rules& rules) { return RcChallenge{rules.id, rules.name}; });
}

std::optional<std::string> time_of_best(const std::string& mode, Best best) {
    return Records().offer(mode_of(mode), best) == RecordChange::First ? std::optional(time_text(best.steps))
                                                                       : std::nullopt;
}

bool best_beats(const std::string& mode, Best best, Best kept) {
    Records records;
    records.offer(mode_of(mode), kept);
    return records.offer(mode_of(mode), best) != RecordChange::None;
}

std::optional<std::string> time_of_run(const std::string& bytes) {
    const Result<Replay> run = load_ghost(bytes);
    return run ? std::optional(time_text(run->outcome.steps)) : std::nullopt;
}

bool run_outranks(const std::string& mode, const std::string& run_bytes, const std::string& kept_bytes) {
    const Result<Replay> run = load_ghost(run_bytes);
    const Result<Replay> kept = load_ghost(kept_bytes);
    return run && kept && simulation.outranks(*run, *kept, fingerprint_of(shop().venue, mode_of(mode)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rc_saves) {
    emscripten::function("rcChallenges", js::adapt<challenges>);
    emscripten::function("rcBestTime(mode, best)", js::adapt<time_of_best>);
    emscripten::function("rcBestBeats(mode, best, kept)", js::adapt<best_beats>);
    emscripten::function("rcRunTime(run)", js::adapt<time_of_run>);
    emscripten::function("rcRunOutranks(mode, run, kept)", &run_outranks);
    emscripten::function("rcTimeText(steps)", &time_text);
}

}  // namespace yard::rc
