#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/core/bytes.h"
#include "kits/town/maps/map_file.h"
#include "support/driving.h"

namespace yard::test {
namespace {

using namespace park;
using testing::HasSubstr;

maps::Map map_at(const std::filesystem::path& path) { return maps::read_map(read_file(checkout / path)).value(); }

class RecordedRun : public testing::Test {
protected:
    Drive drive{map_at("tests/fixtures/skittles.json")};
    Replay replay = decode_replay(read_file(checkout / "tests/fixtures/runs/skittles.replay")).value();
};

// Node and Chromium are held to the same file. If it must change, so must simulation_version.
TEST_F(RecordedRun, KnocksConesOverAndEndsWithThePinnedHash) {
    const auto pinned = nlohmann::json::parse(read_file(checkout / "tests/fixtures/runs/skittles.outcome.json"));
    const Replay::Outcome outcome = run_replay(drive.course, replay).value();
    EXPECT_EQ(to_hex(outcome.state_hash), pinned.value("hash", ""));
    EXPECT_EQ(outcome.score, pinned.value("score", 0U));
    EXPECT_EQ(drive.play("skittles").attempt.replay().outcome, outcome);
    EXPECT_LT((drive.attempt.world().prop_pose(0).rotation * y_axis).y, 0.5);
}

TEST_F(RecordedRun, TheScoreComesFromTheInputsAndNotFromTheClaim) {
    const std::uint32_t true_score = std::exchange(replay.outcome.score, 1000);
    EXPECT_EQ(run_replay(drive.course, replay)->score, true_score);
    replay.inputs.pop_back();
    EXPECT_FALSE(run_replay(drive.course, replay)->won);
}

TEST_F(RecordedRun, IsRefusedOnAnotherMapOrSimulation) {
    EXPECT_THAT(run_replay(Course(open_ground()), replay).error(), HasSubstr("another map"));
    ++replay.simulation_version;
    EXPECT_THAT(run_replay(drive.course, replay).error(), HasSubstr("needs version"));
    replay.game = "rc";
    EXPECT_THAT(run_replay(drive.course, replay).error(), HasSubstr("another game"));
}

TEST(Courtyard, CanBeParkedForThreeStarsWithoutATouch) {
    Drive drive(map_at("content/park/levels/courtyard.json"));
    EXPECT_EQ(drive.play("courtyard").attempt.stars(), 3);
    EXPECT_EQ(drive.state().impacts, 0);
}

}  // namespace
}  // namespace yard::test
