#include "games/rc/view/round_result.h"

#include "engine/core/numerals.h"
#include "games/rc/sim/standings.h"

namespace yard::rc {
namespace {

std::string out_of(int reached, int goal) { return with_commas(reached) + " of " + with_commas(goal); }

std::string stars_of(const Round& round, const Racer& racer) {
    return out_of(racer.checkpoints, round.rules().laps * static_cast<int>(round.world().venue().checkpoints.size()));
}

RoundResult on_contest(const Round& round, const Liveries& liveries) {
    RoundResult result{"A draw"};
    if (const std::optional<std::size_t> team = round.scoreline().leading_team()) {
        result.heading = printed("%s wins!", team_names[*team]);
    } else if (const std::optional<std::size_t> winner = round.winner()) {
        result.heading = liveries[*winner].label + " wins!";
    }
    if (round.rules().has_ball) {
        for (std::size_t team = 0; team < team_names.size(); ++team) {
            std::string name = team_names[team];
            for (std::size_t racer = team, named = 0; racer < max_racers; racer += team_names.size()) {
                if (round.racer(racer) != nullptr) name += (named++ == 0 ? ": " : ", ") + liveries[racer].label;
            }
            result.figures.push_back({name, counted(round.scoreline().goals[team], "goal")});
        }
        return result;
    }
    for (const std::size_t racer : running_order(round)) {
        const std::string& label = liveries[racer].label;
        const std::string name =
            has_place(round, racer) ? printed("%s: %s", place_text(round.place_of(racer)), label.c_str()) : label;
        result.figures.push_back({name, progress_text(round, racer)});
    }
    return result;
}

RoundResult on_loss(const Round& round, const Racer& racer) {
    const Rules& rules = round.rules();
    RoundResult result{"Time’s up"};
    if (rules.laps > 0) result.figures.push_back({"Stars", stars_of(round, racer)});
    if (rules.has_prizes && !rules.scores_stunts) {
        result.figures.push_back(
            {"Prizes", out_of(racer.score / Round::prize_points, rules.points / Round::prize_points)});
    }
    result.figures.push_back(
        {"Score", rules.points > 0 ? out_of(racer.score, rules.points) : with_commas(racer.score)});
    return result;
}

RoundResult on_win(const Round& round, const Racer& racer, const Records& records) {
    const Mode mode = round.rules().mode;
    RoundResult result{
        "You win!", {{"Time", time_text(round.steps_played())}, {"Score", with_commas(racer.score)}}, true};
    if (const std::optional<Best>& best = records.best(mode)) {
        result.is_new_best =
            Records(records).offer(mode, {round.steps_played(), racer.score}) == RecordChange::Improved;
        result.figures.push_back({result.is_new_best ? "Best before" : "Best", time_text(best->steps)});
    }
    if (const std::optional<Mode> next = Records::opened_by(mode); next && !records.is_open(*next))
        result.unlocked = next;
    return result;
}

}  // namespace

RoundResult result_of(const Round& round, const Records& records, const Liveries& liveries) {
    if (round.rules().is_contest()) return on_contest(round, liveries);
    return round.winner() ? on_win(round, *round.racer(0), records) : on_loss(round, *round.racer(0));
}

}  // namespace yard::rc
