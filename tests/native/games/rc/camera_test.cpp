#include "games/rc/sim/racing_line.h"
#include "games/rc/test_game.h"
#include "games/rc/test_shop_game.h"
#include "support/files.h"

namespace yard::rc {
namespace {

constexpr std::array frame_shapes{16.0f / 9, 844.0f / 390, 390.0f / 844};

bool is_in_view(const Camera& camera, Vec3 point) {
    const Vec4 clip = camera.projection_matrix() * camera.view_matrix() * Vec4(point, 1);
    return std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w;
}

/// From one rear wheel's outer face to the other's, as a share of the view's width.
float width_seen(const Camera& camera, const Pose& car) {
    const auto edge = [&](float side) { return camera.to_screen(car.to_world({side * 0.12f, -0.03f, -0.17f})).x; };
    return std::abs(edge(1) - edge(-1)) / 2;
}

/// In every shape of frame, alone and in half of it. A quarter has the shape of the whole.
std::vector<Camera> cameras_of(const Shot& shot) {
    std::vector<Camera> cameras;
    for (const float aspect : frame_shapes) {
        for (const float height : {1.0f, 0.5f})
            cameras.push_back(view_of(shot, {.size = {1, height}}, {aspect}).camera);
    }
    return cameras;
}

struct RcCamera : testing::Test {
    void hold(Input input, float seconds) {
        for (int left = std::lround(seconds * steps_per_second); left > 0; --left) {
            drive.step({input});
            camera.follow(drive.car(), drive.round.world());
            for (const Camera& seen : cameras_of(camera.shot())) ASSERT_TRUE(is_in_view(seen, drive.position()));
        }
    }
    Vec3 eye() { return camera.shot().eye - drive.position(); }

    Drive drive{floor_with({{{2, 4, 2}, {{50, 2, -1.5f}}}, {{4, 1, 4}, {{80, 0.85f, 0}}}})};
    ChaseCamera camera{drive.car(), drive.round.world()};
};

TEST_F(RcCamera, ItKeepsItsPlaceBehindAndAboveTheCarAtAnySpeed) {
    for (const Input input : {coast, throttle}) {
        hold(input, 4);
        EXPECT_LT(glm::distance(eye(), {0, 0.395f, -0.86f}), 0.01);
    }
}

TEST_F(RcCamera, ItFollowsTheDirectionOfTravelButNotForAShortReverse) {
    hold(reverse, 0.5f);
    EXPECT_LT(eye().z, -0.8);
    hold(reverse, 3);
    EXPECT_GT(eye().z, 0.8);
}

TEST_F(RcCamera, ItLooksIntoATurn) {
    hold(throttle, 2);
    hold(steering(throttle, 127), 1);
    EXPECT_LT(cameras_of(camera.shot()).front().to_screen(drive.position()).x, -0.15);
}

TEST_F(RcCamera, ItMovesInRatherThanLookThroughAWall) {
    drive.car().place({{50, chassis::ride_height_m, 0}});
    hold(coast, 2);
    EXPECT_GT(camera.shot().eye.z, -0.45);
}

TEST_F(RcCamera, ItDucksUnderALowShelf) {
    drive.car().place({{80, chassis::ride_height_m, 0}});
    hold(coast, 2);
    EXPECT_LT(camera.shot().eye.y, 0.35);
}

TEST_F(RcGame, AtTopSpeedEachCarIsAnEighthOfItsViewsWidthAndWhollyInIt) {
    std::vector<int> pads;
    std::vector<Command> commands;
    for (int pad = 0; pad < 4; ++pad) {
        pads.push_back(pad);
        commands.push_back({pad, throttle});
        plug(pads);
        start(Mode::Together);
        wait(6, commands);
        for (const float aspect : frame_shapes) {
            game.advance(0, commands, {aspect});
            ASSERT_EQ(game.view().views().size(), pads.size());
            for (std::size_t player = 0; const View& view : game.view().views()) {
                SCOPED_TRACE(testing::Message() << pads.size() << " players at " << aspect);
                ASSERT_GT(car(player).speed_mps(), 10.4);
                const Pose pose = game.session()->car_pose(player++);
                EXPECT_GE(width_seen(view.camera, pose), 1.0f / 8);
                EXPECT_TRUE(is_in_view(view.camera, pose.to_world({0.12f, -chassis::ride_height_m, -0.21f})));
                EXPECT_TRUE(is_in_view(view.camera, pose.to_world({0, 1, 30})));
            }
        }
    }
}

TEST_F(RcGame, SpeedWidensAndBlursTheLensAndRaisesDustAndSparksUnlessMotionIsReduced) {
    start(Mode::Free);
    const float resting_m = game.view().views()[0].camera.half_height_m;
    wait(5, {{keyboard, throttle}});
    EXPECT_GT(game.view().views()[0].speed_blur, 0.9);
    EXPECT_GT(game.view().views()[0].camera.half_height_m, 1.08 * resting_m);
    EXPECT_GT(std::ranges::count(game.view().scene().sprites, Sprite::Shape::Puff, &Sprite::shape), 5);

    const std::array<Command, 1> skidding{{{keyboard, steering(throttle, 127, true)}}};
    const auto is_spark = [](const Sprite& sprite) { return sprite.glow > 0; };
    EXPECT_EQ(std::ranges::count_if(game.view().scene().sprites, is_spark), 0);
    game.advance(0.1, skidding, {});
    EXPECT_GT(std::ranges::count_if(game.view().scene().sprites, is_spark), 5);
    for (int frame = 0; frame < 6; ++frame) game.advance(0.1, skidding, {.reduced_motion = true});
    EXPECT_EQ(game.view().views()[0].speed_blur, 0);
    EXPECT_EQ(game.view().views()[0].camera.half_height_m, resting_m);
    EXPECT_THAT(game.view().scene().sprites, testing::IsEmpty());
}

/// Calls `look` with the car and its shot after each step of a recorded win, which must come out as it was recorded.
void watch_recorded(Mode mode, const auto& look) {
    const std::string name = std::string(rules_of(mode).id) + ".replay";
    const Replay run = decode_replay(test::read_file(test::checkout / "tests/fixtures/rc" / name)).value();
    Drive drive(shop().venue, mode);
    Recorder recorder(drive.round);
    ChaseCamera camera(drive.car(), drive.round.world());
    for (const Replay::Hold& hold : run.inputs) {
        for (std::uint32_t step = 0; step < hold.steps; ++step) {
            recorder.record(drive.round, Input::unpacked(hold.input));
            drive.step({Input::unpacked(hold.input)});
            camera.follow(drive.car(), drive.round.world());
            if (drive.round.steps_played() % 6 == 0) look(drive.car(), camera.shot());
        }
    }
    EXPECT_EQ(recorder.finish(drive.round).outcome, run.outcome);
}

/// Where the racing line turns by over 20 degrees.
std::vector<Vec3> course_corners() {
    const std::vector<Vec3>& line = shop().venue.racing_line;
    std::vector<Vec3> corners;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const float arriving = heading_along(line[at] - line[(at + line.size() - 1) % line.size()]);
        const float leaving = heading_along(line[(at + 1) % line.size()] - line[at]);
        if (std::abs(wrapped(leaving - arriving)) > radians(20)) corners.push_back(line[at]);
    }
    return corners;
}

TEST(RcCameraInTheShop, OnARecordedWinTheCarStaysLargeAndTheNextCornerIsInViewAboveIt) {
    const std::vector<Vec3> corners = course_corners();
    int looks = 0;
    watch_recorded(Mode::Clock, [&](const Car& car, const Shot& shot) {
        const Vec3 place = car.pose().position;
        std::optional<Vec3> corner;
        for (int half_metres = 0; half_metres < 40 && !corner; ++half_metres) {
            const Vec3 ahead = along_line(shop().venue.racing_line, on_ground(place), half_metres / 2.0f);
            const auto found = std::ranges::find_if(corners, [&](Vec3 at) { return glm::distance(at, ahead) < 0.3f; });
            if (found != corners.end()) corner = *found;
        }
        // Nearer than this, the car is in the corner.
        if (corner && glm::distance(*corner, place) < 3) corner.reset();
        for (const Camera& camera : cameras_of(shot)) {
            SCOPED_TRACE(testing::Message()
                         << "at " << place.x << ", " << place.y << ", " << place.z << " in " << camera.aspect);
            if (car.speed_mps() > 10 && car.wheels_on_ground() == 4)
                EXPECT_GE(width_seen(camera, car.pose()), 1.0f / 8);
            if (!corner) continue;
            ++looks;
            EXPECT_TRUE(is_in_view(camera, *corner));
            if (place.y < 0.2f)
                EXPECT_GT(camera.to_screen(*corner).y, camera.to_screen(car.pose().to_world({0, 0.09f, 0})).y + 0.1f);
        }
    });
    EXPECT_GT(looks, 2000);
}

TEST(RcCameraInTheShop, ThroughJumpsFlipsAndCornersUnderShelvesTheCarIsAlwaysInView) {
    for (const Mode mode : {Mode::Stunts, Mode::Treasure}) {
        watch_recorded(mode, [](const Car& car, const Shot& shot) {
            for (const Camera& camera : cameras_of(shot)) ASSERT_TRUE(is_in_view(camera, car.pose().position));
        });
    }
}

TEST(RcCameraInTheShop, InTheLoopItKeepsTheCarInSightAndTheTyresMarkTheTrack) {
    Venue venue = shop().venue;
    venue.starts[0] = {{-27, 0, 26.6f}, facing(pi / 2)};
    ShopRace race(1, venue, {});
    float highest_m = 0;
    while (race.car(0).pose().position.x < -5) {
        ASSERT_LT(race.round().steps_played(), 10 * steps_per_second);
        race.game.advance(1.0 / 60, std::array{Command{0, throttle}}, {});
        const Shot shot = race.game.session()->shot(0);
        highest_m = std::max(highest_m, shot.focus.y);
        for (const Camera& camera : cameras_of(shot)) {
            const Vec3 sight = camera.target + camera.offset - shot.focus;
            ASSERT_TRUE(is_in_view(camera, shot.focus));
            ASSERT_FALSE(race.round().world().physics().cast(shot.focus, glm::normalize(sight), glm::length(sight),
                                                             VenueWorld::scenery));
        }
    }
    EXPECT_GT(highest_m, 6);
    int up_the_side = 0;
    for (const Sprite& mark : race.game.view().scene().tyre_marks.ring()) {
        const Vec3 normal = glm::normalize(glm::cross(mark.along, mark.across));
        const auto under = race.round().world().physics().cast(mark.centre, -normal, 0.05f, VenueWorld::scenery);
        EXPECT_TRUE(under);
        if (mark.centre.y > 2) ++up_the_side;
    }
    EXPECT_GT(up_the_side, 20);
}

}  // namespace
}  // namespace yard::rc
