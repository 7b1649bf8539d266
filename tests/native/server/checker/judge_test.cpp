#include "server/checker/judge.h"

#include <gmock/gmock.h>

#include "games/park/sim/ghost.h"
#include "games/rc/sim/runs.h"
#include "server/checker/preview.h"
#include "support/runs.h"

namespace yard::checker {
namespace {

using namespace test;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::uint32_t max_minutes = 10;

class Judge : public testing::Test {
protected:
    [[nodiscard]] Checked<Finding> verdict_on(const std::string& replay) const {
        return judge({Task::ParkRun, maps::write_map(map), replay}, max_minutes);
    }
    [[nodiscard]] Refusal refusal_of(const Replay& replay) const {
        return verdict_on(encode(replay)).error_or(Refusal{});
    }

    maps::Map map = runway();
    Replay run = run_on_runway(map);
};

auto unacceptable(const char* reason) { return FieldsAre(Fault::Unacceptable, HasSubstr(reason)); }

std::string rc_run(const std::string& mode) { return read_file(checkout / "tests/fixtures/rc" / (mode + ".replay")); }

TEST_F(Judge, AnHonestRunGetsItsScoreAndAGhostWithoutInputs) {
    const VerifiedRun verified = verdict_on(encode(run)).value().run;
    EXPECT_EQ(verified.score, run.outcome.score);
    EXPECT_EQ(decode_replay(verified.inputs).value().inputs, run.inputs);
    EXPECT_THAT(decode_replay(verified.ghost).value().inputs, testing::IsEmpty());
    EXPECT_TRUE(park::load_ghost(park::Course(map), verified.ghost));
}

TEST_F(Judge, AForgedTrackDoesNotReachTheGhost) {
    const std::string honest = verdict_on(encode(run)).value().run.ghost;
    for (Pose& pose : run.track) pose.position.y += 10;
    EXPECT_EQ(verdict_on(encode(run)).value().run.ghost, honest);
}

TEST_F(Judge, WaitingAtTheSpawnCostsNothing) {
    const VerifiedRun prompt = verdict_on(encode(run)).value().run;
    const VerifiedRun late = verdict_on(encode(run_on_runway(map, 3, 8 * 60))).value().run;
    EXPECT_EQ(late.score, prompt.score);
    EXPECT_EQ(late.steps, prompt.steps);
    EXPECT_EQ(late.ghost.size(), prompt.ghost.size());
}

TEST_F(Judge, ARaisedScoreIsRefused) {
    ++run.outcome.score;
    EXPECT_THAT(refusal_of(run), unacceptable("do not lead to the result"));
}

TEST_F(Judge, ALosingRunIsRefusedWhateverItClaims) {
    Replay lost = Drive(map).hold(reverse, 1).attempt.replay();
    EXPECT_THAT(refusal_of(lost), unacceptable("did not reach its goal"));
    lost.outcome.won = true;
    EXPECT_THAT(refusal_of(lost), unacceptable("do not lead to the result"));
}

TEST_F(Judge, AGhostIsRefused) { EXPECT_THAT(refusal_of(park::ghost_of(run)), unacceptable("no inputs")); }

TEST_F(Judge, ARunOfAnotherMapGameOrVersionIsRefused) {
    EXPECT_THAT(refusal_of(run_on_runway(runway(41))), unacceptable("another map"));
    EXPECT_THAT(refusal_of(decode_replay(rc_run("clock")).value()), unacceptable("another game"));
    ++run.simulation_version;
    EXPECT_THAT(refusal_of(run), unacceptable("needs version"));
}

TEST_F(Judge, ARunThatIsCutShortTooLargeOrTooLongIsRefused) {
    const std::string bytes = encode(run);
    EXPECT_THAT(verdict_on(bytes.substr(0, bytes.size() - 1)).error_or(Refusal{}),
                FieldsAre(Fault::Unreadable, HasSubstr("cut short")));
    EXPECT_THAT(verdict_on(bytes + std::string(max_run_bytes, 'x')).error_or(Refusal{}),
                FieldsAre(Fault::TooLarge, HasSubstr("1 MB")));
    run.inputs.insert(run.inputs.begin(), {.steps = max_minutes * 60 * park::steps_per_second});
    EXPECT_THAT(refusal_of(run), unacceptable("limit of 10 minutes"));
}

TEST_F(Judge, AnRcWinCountsOnlyInItsOwnChallenge) {
    const Replay sent = decode_replay(rc_run("treasure")).value();
    const VerifiedRun verified = judge({Task::RcRun, "treasure", rc_run("treasure")}, max_minutes).value().run;
    EXPECT_EQ(verified.steps, sent.outcome.steps);
    const Replay ghost = rc::load_ghost(verified.ghost).value();
    EXPECT_THAT(ghost.inputs, testing::IsEmpty());
    EXPECT_EQ(ghost.track.size(), sent.track.size());
    EXPECT_THAT(judge({Task::RcRun, "finale", rc_run("treasure")}, max_minutes).error_or(Refusal{}),
                unacceptable("another challenge"));
}

TEST_F(Judge, AStickThatNeverRestsFitsTheLimitOfSize) {
    Replay restless;
    for (int step = 0; step < 316 * rc::steps_per_second; ++step) {
        const DrivingInput input{.steer = static_cast<std::int8_t>(step / 2), .pedal = -1, .brake = true};
        restless.record(input.packed(), {Vec3(step % 101)});
    }
    EXPECT_LT(encode(restless).size(), max_run_bytes);
}

TEST_F(Judge, AMapIsPublishedOnlyWithARunThatParksOnIt) {
    const auto publish = [](const std::string& package) {
        return judge({Task::Publication, "", package}, max_minutes);
    };
    EXPECT_EQ(maps::read_map(publish(package_of(map, run)).value().map.file), map);
    EXPECT_THAT(publish(maps::pack({maps::write_map(map), ""})).error_or(Refusal{}),
                unacceptable("must come with a run"));
    EXPECT_THAT(publish(package_of(runway(41), run)).error_or(Refusal{}), unacceptable("another map"));
    EXPECT_THAT(publish(maps::pack({"{", encode(run)})).error_or(Refusal{}),
                FieldsAre(Fault::Unreadable, HasSubstr("not valid JSON")));
}

TEST_F(Judge, AHeapOfPropsIsNotPublishedEvenOutOfTheWay) {
    for (const maps::Map& heap : {heap_at({50, 0, 50}), with_dropped_heaps(runway())}) {
        EXPECT_THAT(judge({Task::Publication, "", package_of(heap, claim_on(heap))}, max_minutes).error_or(Refusal{}),
                    unacceptable(R"("object-0", "object-1")"));
    }
}

TEST_F(Judge, AMapThatWasPublishedWithAnOverlapStillTakesRuns) {
    for (int count = 0; count < 3; ++count) place(map, "cone", {9, 0, 9});
    EXPECT_TRUE(verdict_on(encode(run_on_runway(map))));
}

TEST(Preview, HoldsNoneOfTheMapsTextAndStaysSmall) {
    maps::Map map = runway();
    map.name = map.id = map.surfaces.front().id = "<script>";
    while (map.item_count() < maps::max_items) place(map, "box", {0.2 * map.objects.size(), 0, 100});
    const std::string svg = preview_of(map);
    EXPECT_THAT(svg, Not(HasSubstr("script")));
    EXPECT_THAT(svg, HasSubstr(map.surfaces.front().colour));
    EXPECT_LT(svg.size(), 60'000U);
}

}  // namespace
}  // namespace yard::checker
