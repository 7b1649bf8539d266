#include "games/rc/view/verdict.h"

#include "engine/core/numerals.h"

namespace yard::rc {
namespace {

std::string out_of(int reached, int goal) { return with_commas(reached) + " of " + with_commas(goal); }

std::string stars_of(const Round& round, const Racer& racer) {
    return out_of(racer.checkpoints,
                  round.rules().laps * static_cast<int>(round.playground().venue().checkpoints.size()));
}

Verdict on_contest(const Round& round) {
    const bool is_race = round.rules().laps > 0;
    const std::optional<std::size_t> winner = round.winner();
    Verdict verdict{winner ? printed("P%zu wins!", *winner + 1) : "A draw"};
    for (std::size_t player = 0; player < max_players; ++player) {
        const Racer* racer = round.racer(player);
        if (racer == nullptr) continue;
        std::string result = counted(racer->score / Round::prize_points, "prize");
        if (is_race) result = player == winner ? time_text(round.steps_played()) : stars_of(round, *racer) + " stars";
        verdict.figures.push_back({printed("P%zu", player + 1), result});
    }
    return verdict;
}

Verdict on_loss(const Round& round, const Racer& racer) {
    const Rules& rules = round.rules();
    Verdict verdict{"Time’s up"};
    if (rules.laps > 0) verdict.figures.push_back({"Stars", stars_of(round, racer)});
    if (rules.has_prizes && !rules.scores_stunts) {
        verdict.figures.push_back(
            {"Prizes", out_of(racer.score / Round::prize_points, rules.points / Round::prize_points)});
    }
    verdict.figures.push_back(
        {"Score", rules.points > 0 ? out_of(racer.score, rules.points) : with_commas(racer.score)});
    return verdict;
}

Verdict on_win(const Round& round, const Racer& racer, const Records& records) {
    const Mode mode = round.rules().mode;
    Verdict verdict{"You win!", {{"Time", time_text(round.steps_played())}, {"Score", with_commas(racer.score)}}, true};
    if (const std::optional<Best>& best = records.best(mode)) {
        verdict.is_new_best = Records(records).offer(mode, {round.steps_played(), racer.score}) == RecordChange::Improved;
        verdict.figures.push_back({verdict.is_new_best ? "Best before" : "Best", time_text(best->steps)});
    }
    if (const std::optional<Mode> next = Records::opened_by(mode); next && !records.is_open(*next))
        verdict.unlocked = next;
    return verdict;
}

}  // namespace

Verdict verdict_on(const Round& round, const Records& records) {
    if (round.rules().is_contest()) return on_contest(round);
    return round.winner() ? on_win(round, *round.racer(0), records) : on_loss(round, *round.racer(0));
}

}  // namespace yard::rc
