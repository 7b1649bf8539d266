#include "games/rc/sim/pitch/pitch.h"

#include <deque>

#include <gmock/gmock.h>

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/sim/car.h"

namespace yard::rc {
namespace {

constexpr float ball_radius_m = pitch::ball_diameter_m / 2;
constexpr Input flat_out{.pedal = 127};

/// The pitch with no rules, so that nothing is put back after a goal or a fall.
struct Kickabout {
    explicit Kickabout(std::size_t car_count) {
        for (std::size_t car = 0; car < car_count; ++car) cars.emplace_back(world, venue.starts[car]);
    }

    void step(const auto& input_for) {
        for (Car& car : cars) car.drive(input_for(car));
        world.step();
        for (Car& car : cars) car.settle();
    }

    void step() {
        step([](const Car&) { return flat_out; });
    }

    void shoot(Vec3 from, Vec3 velocity_mps) {
        world.physics().place(ball_body, {from});
        world.physics().set_velocity(ball_body, {velocity_mps});
    }

    [[nodiscard]] Vec3 ball() const { return world.pose_of_loose(0).position; }

    [[nodiscard]] bool is_ball_in(std::size_t goal) const {
        const Bounds bounds = pitch_venue().goals[goal];
        return glm::clamp(ball(), bounds.min, bounds.max) == ball();
    }

    [[nodiscard]] bool scores_within(float seconds, std::size_t goal) {
        for (int left = seconds * steps_per_second; left > 0 && !is_ball_in(goal); --left) step();
        return is_ball_in(goal);
    }

    Venue venue = pitch_venue();
    VenueWorld world{venue};
    physics::BodyId ball_body = static_cast<physics::BodyId>(venue.solids.size());
    std::deque<Car> cars;
};

bool is_on_pitch(Vec3 place) {
    using namespace pitch;
    const Vec3 out = glm::abs(place);
    if (place.y < 0) return false;
    if (out.z > length_m / 2)
        return out.x < goal_size.x / 2 && out.y < goal_size.y && out.z < length_m / 2 + goal_size.z;
    return out.x < width_m / 2 && out.y < ceiling_m && out.x + out.z < (width_m + length_m) / 2 - corner_m;
}

TEST(RcPitch, TheBallStaysInAtTwiceACarsTopSpeed) {
    Kickabout game(0);
    Random random(1);
    for (int shot = 0; shot < 200; ++shot) {
        const Vec3 aim{random.between(-1, 1), random.between(-0.6f, 0.6f), random.between(-1, 1)};
        game.shoot(game.ball(), glm::normalize(aim) * 2.0f * chassis::top_speed_mps);
        for (int step = 0; step < steps_per_second; ++step) {
            game.step();
            ASSERT_TRUE(is_on_pitch(game.ball())) << shot;
        }
    }
}

TEST(RcPitch, CarsThatAllChaseTheBallStayInAndSoDoesIt) {
    Kickabout game(pitch_venue().starts.size());
    Random random(2);
    for (int step = 0; step < 120 * steps_per_second; ++step) {
        game.step([&](const Car& car) {
            const float turn = heading_along(car.pose().to_local(game.ball())) + random.between(-0.3f, 0.3f);
            // Now and then they back off, or they would all end up against a wall.
            const bool is_backing = step % (6 * steps_per_second) > 5 * steps_per_second;
            return Input{static_cast<std::int8_t>(std::clamp(-300 * turn, -127.0f, 127.0f)),
                         static_cast<std::int8_t>(is_backing ? -127 : 127)};
        });
        ASSERT_TRUE(is_on_pitch(game.ball())) << step;
        for (const Car& car : game.cars) ASSERT_TRUE(is_on_pitch(car.pose().position)) << step;
    }
}

TEST(RcPitch, EachCarHasARivalInTheSamePlaceInTheOtherHalf) {
    const Venue venue = pitch_venue();
    for (std::size_t car = 0; car < venue.starts.size(); car += 2) {
        const Pose& own = venue.starts[car];
        const Pose& rival = venue.starts[car + 1];
        EXPECT_LT(own.position.z, -5);
        EXPECT_EQ(rival.position, -own.position);
        EXPECT_EQ(own.rotation * z_axis, z_axis);
        EXPECT_EQ(rival.rotation * z_axis, -z_axis);
    }
}

TEST(RcPitch, AllCanDriveOffFromTheirStartsWithoutTouching) {
    Kickabout game(pitch_venue().starts.size());
    for (int step = 0; step < steps_per_second; ++step) game.step();
    for (const Car& car : game.cars) {
        EXPECT_EQ(car.wheels_on_ground(), 4);
        EXPECT_GT(car.forward_mps(), 3);
    }
}

TEST(RcPitch, AKickOffSendsTheBallBouncingAheadOfTheCarAndIntoTheGoal) {
    Kickabout game(1);
    const Car& car = game.cars.front();
    float highest_m = 0;
    for (int step = 0; step < 5 * steps_per_second && game.ball().z < 4; ++step) {
        game.step();
        highest_m = std::max(highest_m, game.ball().y);
        ASSERT_GT(game.ball().z, car.pose().position.z);
        ASSERT_GT(car.up().y, 0.95f);
    }
    EXPECT_GT(highest_m, 3 * ball_radius_m);
    EXPECT_TRUE(game.scores_within(3, 1));
}

TEST(RcPitch, AShotJustInsideTheFrameScoresAndOneJustOutsideDoesNot) {
    constexpr Vec3 top_corner{pitch::goal_size.x / 2, pitch::goal_size.y, pitch::length_m / 2 - 1};
    const auto scores = [&](std::size_t goal, Vec3 offset) {
        const Vec3 toward_goal(1, 1, goal == 0 ? -1 : 1);
        Kickabout game(0);
        game.shoot((top_corner + offset) * toward_goal, z_axis * 12.0f * toward_goal);
        return game.scores_within(1, goal);
    };
    for (const std::size_t goal : {0, 1}) {
        EXPECT_TRUE(scores(goal, {-ball_radius_m - 0.02f, -ball_radius_m - 0.02f, 0}));
        EXPECT_FALSE(scores(goal, {0.1f, -1, 0}));
        EXPECT_FALSE(scores(goal, {-1, 0.1f, 0}));
    }
}

TEST(RcPitch, ACarCanDriveIntoAGoalAndBackOut) {
    Kickabout game(1);
    Car& car = game.cars.front();
    car.place({{1, chassis::ride_height_m, 10}});
    for (int step = 0; step < 3 * steps_per_second; ++step) game.step();
    EXPECT_GT(car.pose().position.z, pitch::length_m / 2 + 1);
    for (int step = 0; step < 3 * steps_per_second; ++step) game.step([](const Car&) { return Input{.pedal = -127}; });
    EXPECT_LT(car.pose().position.z, pitch::length_m / 2 - 1);
}

}  // namespace
}  // namespace yard::rc
