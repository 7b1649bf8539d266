#include <gmock/gmock.h>

#include "games/rc/rivals/test_lap.h"
#include "games/rc/sim/local_session.h"
#include "games/rc/track/test_race.h"
#include "games/rc/track/test_tracks.h"

namespace yard::rc::test {
namespace {

/// Rivals are tuned on seeds under 1,000, and judged on those from here.
constexpr std::uint64_t unseen_seeds = 50'000;

TEST(Rivals, TheBestFinishesNineteenInTwentyOfTracksThatItHasNotSeen) {
    int finished = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed)
        finished += drive_test_lap(in_hall(generated_track(unseen_seeds + seed))).failure ? 0 : 1;
    RecordProperty("finished", finished);
    EXPECT_GE(finished, 190);
}

TEST(Rivals, NoneIsStuckForTenSecondsAndEachLevelIsQuicker) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const RaceTrack track = in_hall(generated_track(unseen_seeds + seed));
        int slower_steps = std::numeric_limits<int>::max();
        for (const Skill skill : {Skill::Easy, Skill::Medium, Skill::Hard}) {
            const RaceReport report = race_rivals(track, skill);
            EXPECT_EQ(report.finishers, 8) << seed;
            EXPECT_LT(report.longest_stall_steps, 10 * steps_per_second) << seed;
            EXPECT_LT(report.winning_steps, std::exchange(slower_steps, report.winning_steps)) << seed;
        }
    }
}

/// A rival in racer 0, and whatever else the test adds.
struct Chase {
    explicit Chase(const Track& drawn, DrivingStyle style = {}) : track(in_hall(drawn)), rival(routes, style, 1) {
        round.add_car(0);
    }

    void run(const auto& other_input) {
        while (round.laps_done(*round.racer(0)) == 0 && round.steps_played() < 90 * steps_per_second) {
            for (const Event& event : round.step({rival.drive(round, 0), other_input()})) {
                if (event.racer == 0 && (event.kind <= Event::Kind::Knock || event.kind == Event::Kind::Recovered))
                    ++mishaps;
            }
        }
    }

    RaceTrack track;
    Round round{track.venue, Mode::Rivals};
    RouteBook routes{track.circuit};
    Rival rival;
    int mishaps = 0;
};

TEST(Rivals, OneGoesRoundAParkedCarACrateAndAHeapOfToys) {
    Track track = oval();
    track.props = {{"crate", {16, 0, 6}}, {"cubes", {15.2f, 0, -8}}};
    Chase chase(track);
    chase.round.add_car(1);
    const Route& route = chase.routes.by(0, chase.round.world());
    chase.round.racer(1)->car.place({route[28].position() + y_axis * 0.1f});
    chase.run([] { return Input(); });
    EXPECT_EQ(chase.mishaps, 0);
    EXPECT_LT(chase.round.steps_played(), 15 * steps_per_second);
}

TEST(Rivals, OneOvertakesASlowerCarWithoutTouchingIt) {
    Chase chase(oval());
    chase.round.add_car(1);
    chase.round.racer(1)->car.place({{0, 0.1f, -5}});
    Rival slow(chase.routes, {.throttle = 0.6f}, 2);
    chase.run([&] { return slow.drive(chase.round, 1); });
    EXPECT_EQ(chase.round.place_of(0), 1);
    EXPECT_EQ(chase.mishaps, 0);
}

TEST(Rivals, OneThatFacesARailOrTheWrongWayGetsGoingByItself) {
    for (const float heading : {pi / 2, pi}) {
        Chase chase(oval());
        chase.round.racer(0)->car.place({{1.75f, 0.1f, 0}, facing(heading)});
        chase.run([] { return Input(); });
        EXPECT_LT(chase.round.steps_played(), 16 * steps_per_second);
    }
}

TEST(Rivals, MistakesCostTime) {
    const auto lap_steps = [](std::optional<float> lapses_s) {
        Chase chase(oval(4), {.lapses_s = lapses_s});
        chase.run([] { return Input(); });
        return chase.round.steps_played();
    };
    EXPECT_GT(lap_steps(1), lap_steps({}) + steps_per_second / 10);
}

TEST(Rivals, AShortcutIsTakenOnlyIfItIsQuicker) {
    Track track{.points = {{{0, 0, -20}, 0},
                           {{0, 0, -8}, 0},
                           {{0, 0, 4}, 0},
                           {{16, 0, 4}, 180},
                           {{16, 0, -8}, 180},
                           {{16, 0, -20}, 180}},
                .shortcuts = {{1, 4}}};
    RaceTrack race = in_hall(track);
    EXPECT_LT(drive_test_lap(race).run.outcome.steps + steps_per_second, drive_test_lap(race, 0).run.outcome.steps);
    track.shortcuts[0].points = {{{-8, 0, 20}}, {{24, 0, 20}}};
    race = in_hall(track);
    EXPECT_EQ(drive_test_lap(race).run.outcome.steps, drive_test_lap(race, 0).run.outcome.steps);
}

TEST(Rivals, ATestLapSaysWhereItFails) {
    Track track = oval();
    track.props = {{"barrier", {16, 0, 0}}};
    const TestLap lap = drive_test_lap(in_hall(track));
    EXPECT_TRUE(lap.failure);
    EXPECT_FALSE(lap.run.outcome.won);
    EXPECT_EQ(lap.piece, 3);
    EXPECT_LT(glm::distance(lap.place, Vec3(16, 0, 0)), 3);
}

TEST(Rivals, TheyFillEmptySeatsAndHandACarOverToWhoeverJoins) {
    const RaceTrack track = in_hall(oval());
    RaceField field(track, {.cars = 6});
    ControllerRegistry controllers;
    controllers.set_pads({{0, 1, "Pad"}});
    LocalSession session(track.venue, Mode::Versus, controllers, &field);
    for (int frame = 0; frame < 6 * 60; ++frame) session.advance(1.0 / 60, {});
    const Round& round = session.round();
    EXPECT_EQ(round.racer(6), nullptr);
    EXPECT_EQ(round.place_of(0), 6);
    EXPECT_FALSE(session.racer_of(1));
    EXPECT_EQ(session.liveries()[1].label, rival_name(1));

    const Vec3 place = round.racer(1)->car.pose().position;
    controllers.set_pads({{0, 1, "Pad"}, {1, 2, "Other pad"}});
    session.reseat();
    EXPECT_EQ(session.racer_of(1), 1);
    EXPECT_EQ(round.racer(1)->car.pose().position, place);
    EXPECT_EQ(session.liveries()[1].label, "P2");

    session.drop(1);
    EXPECT_TRUE(round.racer(1)->is_rival);
}

TEST(Rivals, ARaceWaitsForItsPlayerAndForNobodyElse) {
    Track drawn = oval();
    drawn.laps = 1;
    const RaceTrack track = in_hall(drawn);
    RaceField field(track, {.cars = 3, .skill = Skill::Hard});
    ControllerRegistry controllers;
    LocalSession session(track.venue, Mode::Rivals, controllers, &field);
    session.play();
    const auto play = [&](float pedal) {
        const std::array commands{Command{.input = Input::from_shares(pedal, 0)}};
        for (int frame = 0; frame < 60 * 60 && !session.round().has_ended(); ++frame)
            session.advance(1.0 / 60, commands);
    };
    play(0);
    EXPECT_TRUE(session.round().racer(1)->finished_at);
    EXPECT_FALSE(session.round().has_ended());
    play(1);
    EXPECT_TRUE(session.round().has_ended());
    EXPECT_EQ(session.round().place_of(0), 3);
}

}  // namespace
}  // namespace yard::rc::test
