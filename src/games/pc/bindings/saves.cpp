// PC's rules for stored bests, rounds and careers, for an import.
#include "engine/bindings/js.h"
#include "games/pc/career/career_state.h"
#include "games/pc/sim/bests.h"
#include "games/pc/sim/session.h"

namespace yard::pc {
namespace {

struct PcRound {
    js::Text name;
    bool is_played;  ///< Also true if it replaced a round that was played.
};

std::string best_name(const std::string& id) {
    const std::vector<BestCategory> all = best_categories({});
    const auto found = std::ranges::find(all, id, &BestCategory::id);
    return found == all.end() ? id : found->name;
}

std::optional<PcRound> round_in(const std::string& bytes) {
    Session session(0);
    if (!session.load(bytes, 0)) return std::nullopt;
    const Round& round = session.round();
    return PcRound{round.setup().name(), round.has_started() || session.previous() != nullptr};
}

struct PcCareer {
    js::Text summary;
    bool is_played;
};

std::optional<PcCareer> career_in(const std::string& bytes) {
    const Result<CareerState> state = load_career(bytes);
    if (!state) return std::nullopt;
    return PcCareer{state->summary(), state->is_played()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_saves) {
    emscripten::function("pcBeats(score, kept)", js::adapt<&Score::beats>);
    emscripten::function("pcScoreFrom(stars, seconds)", js::adapt<score_from>);
    emscripten::function("pcScoreText(score)", js::adapt<&Score::text>);
    emscripten::function("pcBestName(id)", &best_name);
    emscripten::function("pcRoundIn(save)", js::adapt<round_in>);
    emscripten::function("pcCareerIn(save)", js::adapt<career_in>);
}

}  // namespace yard::pc
