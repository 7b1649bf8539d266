#include "server/checker/run_job.h"

#include <gmock/gmock.h>

#include "apps/serve/games.h"
#include "games/park/online/preview.h"
#include "games/park/sim/ghost.h"
#include "games/rc/sim/runs.h"
#include "support/runs.h"

namespace yard::checker {
namespace {

using namespace test;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::uint32_t max_minutes = 10;

Checked<JobResult> result_of(const Job& job) { return run_job(job, serve::games, max_minutes); }

class Checking : public testing::Test {
protected:
    [[nodiscard]] Checked<JobResult> verdict_on(const std::string& replay) const {
        return result_of({Task::VerifyRun, "park", maps::write_map(map), replay});
    }
    [[nodiscard]] Refusal refusal_of(const Replay& replay) const {
        return verdict_on(encode(replay)).error_or(Refusal{});
    }

    maps::Map map = runway();
    Replay run = run_on_runway(map);
};

auto unacceptable(const char* reason) { return FieldsAre(Fault::Unacceptable, HasSubstr(reason)); }

std::string rc_run(const std::string& mode) { return read_file(checkout / "tests/fixtures/rc" / (mode + ".replay")); }

TEST_F(Checking, AnHonestRunGetsItsScoreAndAGhostWithoutInputs) {
    const VerifiedRun verified = verdict_on(encode(run)).value().run;
    EXPECT_EQ(verified.score, run.outcome.score);
    EXPECT_EQ(decode_replay(verified.inputs).value().inputs, run.inputs);
    EXPECT_THAT(decode_replay(verified.ghost).value().inputs, testing::IsEmpty());
    EXPECT_TRUE(park::load_ghost(park::Course(map), verified.ghost));
}

TEST_F(Checking, AForgedTrackDoesNotReachTheGhost) {
    const std::string honest = verdict_on(encode(run)).value().run.ghost;
    for (Pose& pose : run.track) pose.position.y += 10;
    EXPECT_EQ(verdict_on(encode(run)).value().run.ghost, honest);
}

TEST_F(Checking, WaitingAtTheSpawnCostsNothing) {
    const VerifiedRun prompt = verdict_on(encode(run)).value().run;
    const VerifiedRun late = verdict_on(encode(run_on_runway(map, 3, 8 * 60))).value().run;
    EXPECT_EQ(late.score, prompt.score);
    EXPECT_EQ(late.steps, prompt.steps);
    EXPECT_EQ(late.ghost.size(), prompt.ghost.size());
}

TEST_F(Checking, ARaisedScoreIsRefused) {
    ++run.outcome.score;
    EXPECT_THAT(refusal_of(run), unacceptable("do not lead to the result"));
}

TEST_F(Checking, ALosingRunIsRefusedWhateverItClaims) {
    Replay lost = Drive(map).hold(reverse, 1).attempt.replay();
    EXPECT_THAT(refusal_of(lost), unacceptable("did not reach its goal"));
    lost.outcome.won = true;
    EXPECT_THAT(refusal_of(lost), unacceptable("do not lead to the result"));
}

TEST_F(Checking, AGhostIsRefused) { EXPECT_THAT(refusal_of(park::ghost_of(run)), unacceptable("no inputs")); }

TEST_F(Checking, ARunOfAnotherMapGameOrVersionIsRefused) {
    EXPECT_THAT(refusal_of(run_on_runway(runway(41))), unacceptable("another map"));
    EXPECT_THAT(refusal_of(decode_replay(rc_run("clock")).value()), unacceptable("another game"));
    ++run.simulation_version;
    EXPECT_THAT(refusal_of(run), unacceptable("needs version"));
}

TEST_F(Checking, ARunThatIsCutShortTooLargeOrTooLongIsRefused) {
    const std::string bytes = encode(run);
    EXPECT_THAT(verdict_on(bytes.substr(0, bytes.size() - 1)).error_or(Refusal{}),
                FieldsAre(Fault::Unreadable, HasSubstr("cut short")));
    EXPECT_THAT(verdict_on(bytes + std::string(max_run_bytes, 'x')).error_or(Refusal{}),
                FieldsAre(Fault::TooLarge, HasSubstr("1 MB")));
    run.inputs.insert(run.inputs.begin(), {.steps = max_minutes * 60 * park::steps_per_second});
    EXPECT_THAT(refusal_of(run), unacceptable("limit of 10 minutes"));
}

TEST_F(Checking, AnRcWinCountsOnlyInItsOwnChallenge) {
    const Replay sent = decode_replay(rc_run("treasure")).value();
    const VerifiedRun verified = result_of({Task::VerifyRun, "rc", "treasure", rc_run("treasure")}).value().run;
    EXPECT_EQ(verified.steps, sent.outcome.steps);
    const Replay ghost = rc::load_ghost(verified.ghost).value();
    EXPECT_THAT(ghost.inputs, testing::IsEmpty());
    EXPECT_EQ(ghost.track.size(), sent.track.size());
    EXPECT_THAT(result_of({Task::VerifyRun, "rc", "finale", rc_run("treasure")}).error_or(Refusal{}),
                unacceptable("another challenge"));
}

TEST_F(Checking, AStickThatNeverRestsFitsTheLimitOfSize) {
    Replay restless;
    for (int step = 0; step < 316 * rc::steps_per_second; ++step) {
        const DrivingInput input{.steer = static_cast<std::int8_t>(step / 2), .pedal = -1, .brake = true};
        restless.record(input.packed(), {Vec3(step % 101)});
    }
    EXPECT_LT(encode(restless).size(), max_run_bytes);
}

TEST_F(Checking, AMapIsPublishedOnlyWithARunThatParksOnIt) {
    const auto publish = [](const std::string& package) {
        return result_of({.task = Task::VerifyPackage, .game = "park", .package = package});
    };
    EXPECT_EQ(maps::read_map(publish(package_of(map, run)).value().map.file), map);
    EXPECT_THAT(publish(maps::pack({maps::write_map(map), ""})).error_or(Refusal{}),
                unacceptable("must come with a run"));
    EXPECT_THAT(publish(package_of(runway(41), run)).error_or(Refusal{}), unacceptable("another map"));
    EXPECT_THAT(publish(maps::pack({"{", encode(run)})).error_or(Refusal{}),
                FieldsAre(Fault::Unreadable, HasSubstr("not valid JSON")));
}

TEST_F(Checking, APackageIsOpenedOnlyByItsOwnGamesLibrary) {
    EXPECT_THAT(
        result_of({.task = Task::VerifyPackage, .game = "rod", .package = package_of(map, run)}).error_or(Refusal{}),
        FieldsAre(Fault::NotChecked, HasSubstr("no library")));
}

TEST_F(Checking, AHeapOfPropsIsNotPublishedEvenOutOfTheWay) {
    for (const maps::Map& heap : {heap_at({50, 0, 50}), with_dropped_heaps(runway())}) {
        EXPECT_THAT(
            result_of({.task = Task::VerifyPackage, .game = "park", .package = package_of(heap, claim_on(heap))})
                .error_or(Refusal{}),
            unacceptable(R"("object-0", "object-1")"));
    }
}

TEST_F(Checking, AMapThatWasPublishedWithAnOverlapStillTakesRuns) {
    for (int count = 0; count < 3; ++count) place(map, "cone", {9, 0, 9});
    EXPECT_TRUE(verdict_on(encode(run_on_runway(map))));
}

/// A game that is not driven: input 7 wins, and scores the steps for which it was held.
class Button final : public Level {
    [[nodiscard]] std::uint64_t fingerprint() const override { return 42; }
    [[nodiscard]] Result<Rerun> rerun(const Replay& replay) const override {
        Replay run{.inputs = replay.inputs, .outcome = {.steps = replay.outcome.steps}};
        for (const auto& [input, steps] : run.inputs) run.outcome.score += input == 7 ? steps : 0;
        run.outcome.won = run.outcome.score > 0;
        return Rerun{.run = run, .steps_on_clock = run.outcome.steps};
    }
};

TEST(Verifier, AGameWithItsOwnInputsAndStepRateNeedsOnlyToBeListed) {
    const Verifier button{
        .game = "button",
        .steps_per_second = 1,
        .load_level = [](std::string_view) -> Checked<std::unique_ptr<Level>> { return std::make_unique<Button>(); },
        .significant_inputs = [](const Replay& run) { return run.inputs; }};
    const Games games{.verifiers = {&button}};
    const Replay run{.inputs = {{1, 20}, {7, 30}, {2, 20}, {3, 20}}, .outcome = {.won = true, .score = 30}};
    const Job job{.game = "button", .replay = encode(run)};

    const JobResult result = run_job(job, games, 2).value();
    EXPECT_EQ(result.fingerprint, 42U);
    EXPECT_EQ(result.run.score, 30U);
    EXPECT_THAT(result.run.shingles, testing::SizeIs(1));
    EXPECT_THAT(run_job(job, games, 1).error_or(Refusal{}), unacceptable("limit of 1 minutes"));
    EXPECT_EQ(result_of(job).error_or(Refusal{}).fault, Fault::NotChecked);
}

TEST(Preview, HoldsNoneOfTheMapsTextAndStaysSmall) {
    maps::Map map = runway();
    map.name = map.id = map.surfaces.front().id = "<script>";
    while (map.item_count() < maps::max_items) place(map, "box", {0.2 * map.objects.size(), 0, 100});
    const std::string svg = park::preview_of(map);
    EXPECT_THAT(svg, Not(HasSubstr("script")));
    EXPECT_THAT(svg, HasSubstr(map.surfaces.front().colour));
    EXPECT_LT(svg.size(), 60'000U);
}

}  // namespace
}  // namespace yard::checker
