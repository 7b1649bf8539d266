// The campaign's links. The codec's own tests are in maps/.
#include "kits/town/maps/link/link.h"

#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "games/park/sim/ghost.h"
#include "games/park/solver/solver.h"
#include "support/driving.h"
#include "support/levels.h"

namespace yard::test {
namespace {

using namespace park;

/// What is left of 1,999 characters after 100 for the site's address and "/park/free#".
constexpr std::size_t room_bytes = (1999 - 100) * 3 / 4;

/// A model of someone who uses all the time there is, and never settles on a key. Open ground keeps the car moving.
Replay hesitant_run(const Course& course) {
    maps::Map ground = open_ground();
    ground.surfaces[0].size = {500, 0.5, 500};
    ground.time_limit_s = course.map.time_limit_s;
    ground.chosen_vehicle = course.map.chosen_vehicle;
    ground.spawn_position = course.map.spawn_position;
    ground.spawn_heading_degrees = course.map.spawn_heading_degrees;
    Drive drive(ground);
    Random random(course.fingerprint);
    for (bool is_reversing = false; drive.state().ending == Ending::None;) {
        if (random.below(5) == 0) is_reversing = !is_reversing;
        const auto steer = [&] { return static_cast<float>(random.below(3)) - 1; };
        drive.hold(input_from({is_reversing ? 0.0f : 1, is_reversing ? 1.0f : 0, false, steer()}),
                   random.between(0.15f, 0.8f));
        drive.hold(input_from({.brake = random.below(4) == 0, .buttons = steer()}), random.between(0.3f, 1.5f));
    }
    Replay run = drive.attempt.replay();
    run.map_fingerprint = course.fingerprint;
    run.outcome = {.won = true, .score = 1};
    return run;
}

/// Sends the run, and gives the furthest that a corner of its ghost is then out.
float error_after_sending(const Course& course, const Replay& run, const char* who) {
    const std::string link = maps::link::shorten(pack(course, run), room_bytes).value();
    EXPECT_LE(link.size(), room_bytes) << who;
    const maps::Package package = maps::link::expand(link).and_then(maps::unpack).value();
    const std::shared_ptr<Course> opened = load_course(package.map).value();
    EXPECT_EQ(opened->map, course.map);
    EXPECT_EQ(opened->fingerprint, course.fingerprint);

    const Replay sent = ghost_of(run);
    const Replay ghost = load_ghost(*opened, package.ghost).value();
    EXPECT_EQ(ghost.outcome.score, run.outcome.score);
    EXPECT_EQ(ghost.track.size(), sent.track.size());
    float error_m = 0;
    for (std::size_t pose = 0; pose < sent.track.size(); ++pose) {
        for (const Vec3 side : {Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, 1), Vec3(-1, 0, -1)}) {
            const Vec3 corner = side * course.car_size / 2.0f;
            error_m = std::max(error_m,
                               glm::distance(ghost.track.at(pose).to_world(corner), sent.track[pose].to_world(corner)));
        }
    }
    std::printf("%s, %s: %zu characters, %.0f s, out by %.0f cm\n", course.map.id.c_str(), who,
                (link.size() * 4 + 2) / 3, static_cast<double>(sent.track.size()) / 10, error_m * 100);
    return error_m;
}

class LevelLink : public testing::TestWithParam<std::string> {};

TEST_P(LevelLink, FitsInAChatMessageWithAQuickGhostOrASlowOne) {
    const Course course(level_map(GetParam()));
    EXPECT_LE(error_after_sending(course, solve(course).value(), "solver"), 0.065f);
    EXPECT_LE(error_after_sending(course, hesitant_run(course), "hesitant"), 0.2f);
}

INSTANTIATE_TEST_SUITE_P(Campaign, LevelLink, testing::ValuesIn(level_files()), level_test_name);

}  // namespace
}  // namespace yard::test
