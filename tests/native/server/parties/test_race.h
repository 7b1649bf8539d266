// test_race.h: a Race of two entrants, whose checks the test answers itself.
#pragma once

#include <deque>

#include "server/parties/race.h"
#include "support/post_box.h"

namespace yard::parties {

struct TestRace {
    struct Asked {
        checker::Job job;
        std::promise<checker::Checked<checker::JobResult>> answer;
    };

    explicit TestRace(checker::RankBy rank_by = checker::RankBy::Score, bool has_own_vehicles = false,
                      std::string_view save = "")
        : verifier{.game = "toy", .rank_by = rank_by},
          race({verifier, has_own_vehicles, [](const checker::VerifiedRun& run) { return std::to_string(run.score); }},
               {level, entrants, 1, save, box, check}) {}

    void join(net::PlayerKey player) {
        box.seat(player);
        race.join({player});
    }

    /// Of the oldest check.
    void answer(checker::Checked<checker::JobResult> result) {
        asked.at(0).answer.set_value(std::move(result));
        asked.pop_front();
        race.tick();
    }

    const checker::Verifier verifier;
    const Level level{"one", "One", "the level"};
    const std::vector<net::Player> entrants{{1, "Ada", 0xff0000}, {2, "Bob", 0x0000ff}};
    test::PostBox box;
    std::deque<Asked> asked;
    const Check check = [this](checker::Job job) { return asked.emplace_back(std::move(job)).answer.get_future(); };
    Race race;
};

}  // namespace yard::parties
