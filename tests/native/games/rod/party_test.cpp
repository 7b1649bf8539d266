// The lap that a page sends to a race must be one that the checker counts.
#include <gmock/gmock.h>

#include "games/rod/online/verifier.h"
#include "games/rod/test_rod.h"
#include "games/rod/view/game.h"
#include "server/checker/run_job.h"
#include "support/present.h"

namespace yard::rod {
namespace {

class RodRace : public testing::Test {
protected:
    void join() {
        race = &game.join_race(0x123456);
        ASSERT_TRUE(race->receive(encode(net::RaceWelcome{1})));
    }

    void drive(int seconds, const std::function<Input(const Garage&)>& driver = follow_track) {
        game.session().set_paused(false);
        for (int step = 0; step < seconds * steps_per_second && game.session().lap(); ++step)
            game.session().advance(step_s, driver(game.session().garage()));
        game.advance(0, {}, {});
    }

    void crash() {
        float hardest_mps = 0;
        drive(15, [&](const Garage&) {
            hardest_mps = std::max(hardest_mps, game.session().impact_mps());
            return forward;
        });
        EXPECT_GT(hardest_mps, 0);
    }

    /// Of all that the page has sent.
    checker::Checked<checker::JobResult> verdict() {
        for (const std::string& bytes : race->take_outgoing()) {
            const net::RacerMessage message = test::present(net::decode_racer_message(bytes));
            if (const auto* choice = std::get_if<net::VehicleChoice>(&message)) job.level = choice->vehicle;
            if (const auto* part = std::get_if<net::RunPart>(&message)) job.replay += part->bytes;
        }
        return checker::run_job(job, {{&verifier}}, 45);
    }

    void expect_counted() {
        const checker::Checked<checker::JobResult> result = verdict();
        ASSERT_TRUE(result) << result.error().message;
        EXPECT_EQ(result->run.steps, test::present(game.session().best()).replay.outcome.steps);
    }

    Game game;
    net::RaceClient* race = nullptr;
    checker::Job job{.game = "rod"};
};

TEST_F(RodRace, SomeoneWithoutARodBorrowsOneThatLapsAndCounts) {
    ASSERT_FALSE(game.session().garage().assembly().is_gate_open());
    join();
    EXPECT_TRUE(game.session().lap());
    EXPECT_TRUE(game.session().is_paused());
    drive(100);
    expect_counted();
    EXPECT_EQ(hotrod::build_from(job.level).value().finish.paint, 0x123456);
}

TEST_F(RodRace, ALapThatWasBegunAgainAfterACrashCounts) {
    join();
    crash();
    EXPECT_FALSE(race->has_finished());
    game.start_lap();
    drive(100);
    expect_counted();
}

TEST_F(RodRace, ALapWithACrashInItCounts) {
    join();
    crash();
    drive(4, [](const Garage&) { return backward; });
    drive(200);
    expect_counted();
}

TEST_F(RodRace, OnesOwnRodIsDrivenButNotOnesEarlierBestAndOnlyOnce) {
    game.open(garage_of("1-62333304-3f7f86-055"));
    drive_a_lap(game.session());
    join();
    drive(1);
    EXPECT_FALSE(race->has_finished());
    game.cancel();
    drive(100);
    expect_counted();
    EXPECT_EQ(hotrod::build_from(job.level), garage_of("1-62333304-3f7f86-055").build());
    game.start_lap();
    EXPECT_FALSE(game.session().lap());
}

TEST_F(RodRace, ALapIsRefusedInARodThatCannotBeDrivenOrWithATimeThatItDidNotEarn) {
    join();
    drive(100);
    expect_counted();
    Replay claim = decode_replay(job.replay).value();
    --claim.outcome.score;
    job.replay = encode(claim);
    EXPECT_THAT(verdict().error_or(checker::Refusal{}).message, testing::HasSubstr("do not lead to the result"));
    job.level = hotrod::code_of(Garage().build());
    EXPECT_THAT(verdict().error_or(checker::Refusal{}).message, testing::HasSubstr("lacks a part"));
}

}  // namespace
}  // namespace yard::rod
