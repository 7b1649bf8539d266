// PC's rules for stored bests and rounds, for an import.
#include "engine/bindings/js.h"
#include "engine/core/numerals.h"
#include "games/pc/sim/bests.h"
#include "games/pc/sim/session.h"

namespace yard::pc {
namespace {

using MaybeScore = js::Typed<"PcScore | undefined">;
using MaybeRound = js::Typed<"PcRound | undefined">;

struct StoredRound {
    js::Text name;
    bool is_played;  ///< It, or one that it replaced.
};

MaybeScore checked_score(double stars, double seconds) { return js::maybe(score_from(stars, seconds)); }
js::Text time_text(int seconds) { return js::text(clock_text(seconds)); }

js::Text best_name(const std::string& id) {
    const std::vector<BestCategory> all = best_categories({});
    const auto found = std::ranges::find(all, id, &BestCategory::id);
    return js::text(found == all.end() ? id : found->name);
}

MaybeRound round_in(const std::string& bytes) {
    Session session(0);
    if (!session.load(bytes, 0)) return emscripten::val::undefined();
    const Round& round = session.round();
    return emscripten::val(
        StoredRound{js::text(round.setup().name()), round.has_started() || session.previous() != nullptr});
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_saves) {
    js::declare<MaybeScore, MaybeRound>();
    emscripten::value_object<Score>("PcScore").field("stars", &Score::stars).field("seconds", &Score::seconds);
    emscripten::value_object<StoredRound>("PcRound")
        .field("name", &StoredRound::name)
        .field("isPlayed", &StoredRound::is_played);
    emscripten::function("pcBeats(score, kept)", +[](Score score, Score kept) { return score.beats(kept); });
    emscripten::function("pcScoreFrom(stars, seconds)", &checked_score);
    emscripten::function("pcTimeText(seconds)", &time_text);
    emscripten::function("pcBestName(id)", &best_name);
    emscripten::function("pcRoundIn(save)", &round_in);
}

}  // namespace yard::pc
