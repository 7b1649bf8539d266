// What each of the game's own tracks must be.
#include <gmock/gmock.h>

#include "games/rc/rivals/test_lap.h"
#include "games/rc/sim/chase_camera.h"
#include "games/rc/track/faults.h"
#include "games/rc/track/test_race.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_link.h"
#include "games/rc/track/track_player.h"
#include "games/rc/venues/venues.h"
#include "support/files.h"

namespace yard::rc::test {
namespace {

std::vector<std::filesystem::path> track_files() {
    const std::filesystem::directory_iterator folder(yard::test::checkout / "content/rc/tracks");
    std::vector<std::filesystem::path> files(begin(folder), end(folder));
    std::ranges::sort(files);
    return files;
}

RaceTrack built_in_track(std::size_t number) {
    return load_track(yard::test::read_file(track_files().at(number))).value();
}

class BuiltInTrack : public testing::TestWithParam<int> {
protected:
    RaceTrack race_ = built_in_track(GetParam() - 1);
};

TEST_P(BuiltInTrack, HasNoFaultAndFitsALinkInAChat) {
    EXPECT_THAT(faults_in(race_.track, plan_of(race_.track.venue)), testing::IsEmpty());
    constexpr std::size_t address_characters = 200;
    EXPECT_LT(address_characters + pack_track(race_.track).size() * 4 / 3, 2000);
}

TEST_P(BuiltInTrack, TheBestRivalNeedsNoRecoveryEitherWayAndTheShortcutIsQuicker) {
    const TestLap own_way = drive_test_lap(race_);
    const TestLap long_way = drive_test_lap(race_, 0);
    EXPECT_FALSE(own_way.failure) << own_way.verdict();
    EXPECT_FALSE(long_way.failure) << long_way.verdict();
    EXPECT_LT(own_way.run.outcome.steps + steps_per_second / 4, long_way.run.outcome.steps);
}

TEST_P(BuiltInTrack, EightRivalsFinishAndNoneIsStuckForTenSeconds) {
    const RaceReport report = race_rivals(race_, static_cast<Skill>(GetParam() % 3));
    EXPECT_EQ(report.finishers, 8);
    EXPECT_LT(report.longest_stall_steps, 10 * steps_per_second);
}

TEST_P(BuiltInTrack, ANoviceEarnsBronzeAndGoldTakesTheExpert) {
    constexpr int runs = 5;
    constexpr int first_seed = 101;  // The medals were set from others.
    const MedalTimes medals = race_.track.medals.value_or(MedalTimes());
    const auto& [novice, average, expert] = player_skills;
    const std::vector<int> novice_laps = model_laps(race_, novice, runs, first_seed);
    ASSERT_EQ(novice_laps.size(), runs);
    // On the first track, at every try.
    EXPECT_LE(GetParam() == 1 ? novice_laps.back() : novice_laps.front(), medals.bronze);
    EXPECT_GT(novice_laps.front(), medals.gold);
    EXPECT_GT(model_laps(race_, average, runs, first_seed).at(0), medals.gold);
    EXPECT_LE(model_laps(race_, expert, runs, first_seed).at(0), medals.gold);
}

// Records rest on these. `./yard fixture` records them again, which only a new simulation_version may call for.
TEST_P(BuiltInTrack, ItsStoredLapStillVerifies) {
    const std::filesystem::path name = track_files().at(GetParam() - 1).filename().replace_extension("replay");
    const Replay stored =
        decode_replay(yard::test::read_file(yard::test::checkout / "tests/fixtures/rc/laps" / name)).value();
    EXPECT_TRUE(stored.outcome.won);
    EXPECT_EQ(race_.run_again(stored).value().outcome, stored.outcome);
}

bool is_inside_track(const TrackLayout& layout, Vec3 place) {
    return std::ranges::any_of(layout.grid.near(place), [&](std::uint32_t section) {
        const std::optional<SurfacePoint> point = layout.locate(section, place);
        return point && layout.sections[section].ground == Section::Ground::Track &&
               std::abs(point->across_m) < point->half_width_m && point->height_m < 0 &&
               point->height_m > -Section::thickness_m;
    });
}

TEST_P(BuiltInTrack, NoTrackComesBetweenTheCameraAndTheCar) {
    Round round(race_.venue, Mode::Trial);
    round.add_car(0, entrant_in(race_.track.car));
    RouteBook routes(race_.circuit);
    Rival rival(routes, {}, 1);
    const Racer& racer = *round.racer(0);
    ChaseCamera camera(racer.car, round.world());
    while (!round.has_ended()) {
        round.step({rival.drive(round, 0)});
        camera.follow(racer.car, round.world());
        for (int tenths = 2; tenths <= 10 && round.steps_played() % 4 == 0; ++tenths) {
            const Vec3 sight = glm::mix(camera.shot().focus, camera.shot().eye, static_cast<float>(tenths) / 10);
            ASSERT_FALSE(is_inside_track(race_.circuit->layout(), sight))
                << race_.circuit->layout().sections[racer.place.section].lap_m << " m";
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Twelve, BuiltInTrack, testing::Range(1, 13), testing::PrintToStringParamName());

}  // namespace
}  // namespace yard::rc::test
