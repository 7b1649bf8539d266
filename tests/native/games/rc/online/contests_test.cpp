// Each mode played online, to its result and the party's standings.
#include "games/rc/online/party_games.h"
#include "games/rc/online/test_rounds.h"
#include "games/rc/online/town_verifier.h"
#include "games/rc/sim/standings.h"
#include "games/rc/town/town_plan.h"
#include "kits/town/maps/map_file.h"
#include "support/maps.h"

namespace yard::rc {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST(RcOnlineRace, ItGoesOnAfterItIsWonUntilEveryoneHasAPlace) {
    Underway bed(2, sprint(), Mode::Race);
    bed.screen(2).hold(flat_out);
    bed.run(5);
    EXPECT_FALSE(bed.match->round().has_ended());
    EXPECT_TRUE(bed.post.is_save_due);
    EXPECT_THAT(bed.match->standings(), ElementsAre(FieldsAre(1, std::nullopt, "0 of 4 stars", true),
                                                    FieldsAre(2, -1, HasSubstr("0:0"), true)));

    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_to_end(5));
    bed.run(0.5);
    EXPECT_EQ(bed.match->standings()[0].merit, -2);
    for (const auto& [member, screen] : bed.screens) {
        EXPECT_THAT(running_order(screen->session.round()), ElementsAre(1, 0));
        EXPECT_EQ(screen->count(Event::Kind::Won, 1), 1);
    }
}

TEST(RcOnlineRace, ThoseWhoAreStillDrivingAtTheEndHaveTheSamePlacesOnEveryScreen) {
    Venue venue = sprint();
    venue.starts[2].position.z = -10;
    Underway bed(3, venue, Mode::Race);
    bed.screen(1).hold(flat_out);
    const Round& round = bed.match->round();
    ASSERT_TRUE(bed.run_until([&] { return round.has_clock() && round.steps_left() < 2 * steps_per_second; }, 40));
    // It rolls past the second car after the end.
    bed.screen(3).hold(flat_out);
    ASSERT_TRUE(bed.run_to_end(3));
    const int place = round.place_of(2);
    ASSERT_LT(bed.place_of(2).z, bed.place_of(1).z);
    bed.run(4);
    ASSERT_GT(bed.place_of(2).z, bed.place_of(1).z + 0.5);
    EXPECT_EQ(round.place_of(2), place);
    for (const auto& [member, screen] : bed.screens) EXPECT_EQ(screen->session.round().place_of(2), place);
}

TEST(RcOnlineHunt, EachPrizeGoesToOneCarAndTheMostWins) {
    Underway bed(2, sprint(), Mode::Hunt);
    for (const int member : {1, 2}) bed.screen(member).hold(flat_out);
    ASSERT_TRUE(bed.run_to_end(6));
    bed.run(0.5);
    EXPECT_THAT(bed.match->standings(),
                ElementsAre(FieldsAre(1, -1, "2 prizes", true), FieldsAre(2, -2, "1 prize", true)));
    for (const auto& [member, screen] : bed.screens)
        EXPECT_EQ(screen->session.round().tally(), bed.match->round().tally());
    EXPECT_EQ(bed.screen(1).count(Event::Kind::Prize, 0), 2);
    EXPECT_EQ(bed.screen(2).count(Event::Kind::Prize, 1), 1);
}

TEST(RcOnlineFootball, AGoalIsToldOnceAndThenEveryoneLinesUp) {
    Underway bed(2, open_goal(), Mode::Football);
    const Round& round = bed.match->round();
    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return round.scoreline().goals[0] == 1; }, 10));
    ASSERT_TRUE(bed.run_until([&] { return round.scoreline().is_lining_up(round.steps_played()); }, 3));
    bed.run(1.5);
    for (const auto& [member, screen] : bed.screens) {
        const OnlineSession& session = screen->session;
        EXPECT_EQ(screen->count(Event::Kind::Goal), 1);
        EXPECT_THAT(session.round().scoreline().goals, ElementsAre(1, 0));
        EXPECT_LT(glm::length(on_ground(session.loose_pose(0).position)), 0.01);
        EXPECT_LT(glm::distance(session.car_pose(0).position, bed.venue->starts[0].position), 0.15);
    }
    bed.run(1.5);
    EXPECT_GT(bed.racer(0).car.speed_mps(), 2);
}

TEST(RcOnlineFootball, TheFirstToFiveWinsAndTheWholeTeamSharesThePlace) {
    Underway bed(3, open_goal(), Mode::Football);
    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_to_end(90));
    bed.run(0.5);
    EXPECT_THAT(bed.screen(2).session.round().scoreline().goals, ElementsAre(5, 0));
    EXPECT_THAT(bed.match->standings(), ElementsAre(FieldsAre(1, -1, "Orange", true), FieldsAre(2, -3, "Blue", true),
                                                    FieldsAre(3, -1, "Orange", true)));
}

TEST(RcOnlineFootball, LevelAfterThreeMinutesIsADraw) {
    Underway bed(2, open_goal(), Mode::Football);
    bed.screen(2).is_hidden = true;
    ASSERT_TRUE(bed.run_to_end(181));
    bed.run(0.5);
    EXPECT_EQ(bed.match->round().steps_played(), 180 * steps_per_second);
    EXPECT_TRUE(bed.screen(1).session.round().has_ended());
    EXPECT_EQ(bed.screen(1).session.round().winner(), std::nullopt);
    EXPECT_THAT(bed.match->standings(), ElementsAre(FieldsAre(1, -1, _, true), FieldsAre(2, -1, _, true)));
}

TEST(RcOnlineTown, CarsKnockItsPropsAboutForNoPoints) {
    maps::Map map = test::open_ground();
    test::place(map, "cone", {0, 0, 30});
    Venue venue = town_venue(map);
    venue.loose.at(0).pose.position.x = venue.starts[0].position.x;
    Underway bed(2, venue);
    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return bed.place_of(0).z > 6; }, 5));
    bed.run(0.3);
    EXPECT_GT(glm::distance(bed.screen(2).session.loose_pose(0).position, venue.loose[0].pose.position), 0.5);
    EXPECT_THAT(bed.match->standings(), testing::Each(FieldsAre(_, std::nullopt, "", false)));
}

TEST(RcPartyGames, EachLevelStartsItsOwnModeInItsOwnVenue) {
    const std::vector<net::Player> entrants{{1, "Ada"}};
    test::PostBox post;
    const auto start = [&](const parties::Game& game, const parties::Level& level) {
        return game.start({level, entrants, 1, "", post, {}});
    };
    const parties::Game game = party_game();
    for (const parties::Level& level : game.levels) {
        const auto match = start(game, level);
        const Round& round = static_cast<const Match&>(*match).round();
        EXPECT_EQ(round.rules().id, level.id);
        EXPECT_EQ(round.world().venue().goals.empty(), level.id != "football");
    }
    const maps::Map map = test::open_ground();
    const auto town = start(party_game_in_towns({}), {.source = maps::write_map(map)});
    EXPECT_EQ(static_cast<const Match&>(*town).round().world().venue().fingerprint(), town_venue(map).fingerprint());
}

std::string refusal_of_town(std::string_view file) {
    const auto level = town_verifier.load_level(file);
    return level ? "" : level.error().message;
}

/// In rows of 25.
std::string town_of_cones(int cones, double apart_m) {
    maps::Map map = test::open_ground();
    for (int cone = 0; cone < cones; ++cone) {
        const DVec2 at = apart_m * DVec2(glm::ivec2(cone % 25, cone / 25));
        test::place(map, "cone", {at.x - 80, 0, at.y - 80});
    }
    return maps::write_map(map);
}

TEST(RcTownVerifier, RefusesWhatIsNoMapAndWhatWouldSlowTheServer) {
    EXPECT_EQ(refusal_of_town(town_of_cones(500, 2)), "");
    EXPECT_THAT(refusal_of_town("{}"), HasSubstr("The map is refused."));
    EXPECT_THAT(refusal_of_town(town_of_cones(501, 2)), HasSubstr("has 501 props"));
    EXPECT_THAT(refusal_of_town(town_of_cones(200, 0.01)), HasSubstr("heaped together"));
}

TEST(RcTownVerifier, RefusesAStackOfFloorsButNotAsManySideBySide) {
    const auto town_of_floors = [](double apart_m) {
        maps::Map map = test::open_ground();
        for (int floor = 0; floor < 200; ++floor) {
            const DVec2 at = apart_m * DVec2(glm::ivec2(floor % 15, floor / 15)) - 80.0;
            map.surfaces.push_back(
                {printed("floor%d", floor), at_height(at, 0), {4, 0.2, 4}, 0, "#808080", true, true});
        }
        return maps::write_map(map);
    };
    EXPECT_EQ(refusal_of_town(town_of_floors(4)), "");
    EXPECT_THAT(refusal_of_town(town_of_floors(0.01)), HasSubstr("in one place"));
}

TEST(RcTownVerifier, RunsNothing) { EXPECT_FALSE(town_verifier.load_level(town_of_cones(1, 2)).value()->rerun({})); }

}  // namespace
}  // namespace yard::rc
