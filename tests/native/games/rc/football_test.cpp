// Football in split screen, from the shop's menu and back to it.
#include "games/rc/online/test_venues.h"
#include "games/rc/test_game.h"
#include "games/rc/view/pitch/pitch_scene.h"
#include "support/present.h"

namespace yard::rc {
namespace {

struct RcFootball : RcGame {
    RcFootball() {
        game.add_pitch([] { return Setting{open_goal(), pitch_scene()}; });
        plug({0, 1});
    }

    void score_until(int goals) {
        for (int tenths = 0; tenths < 900 && round().scoreline().goals[0] < goals; ++tenths) wait(0.1, {{0, throttle}});
        ASSERT_EQ(round().scoreline().goals[0], goals);
    }
};

TEST_F(RcGame, FootballIsOfferedOnlyWhereThereIsAPitch) {
    EXPECT_FALSE(game.offers(Mode::Football));
    EXPECT_FALSE(game.start(Mode::Football));
}

TEST_F(RcFootball, TwoPlayersTakeASideEachAndTheFirstToFiveWins) {
    start(Mode::Football);
    EXPECT_EQ(layout().size(), 2);
    EXPECT_EQ(game.session()->colour_of(0), team_colours[0]);
    EXPECT_EQ(game.session()->colour_of(1), team_colours[1]);

    score_until(4);
    EXPECT_FALSE(game.result());
    EXPECT_EQ(std::ranges::count(game.take_updates().cues, Event::Kind::Goal, &Cue::kind), 4);
    score_until(5);
    const RoundResult result = test::present(game.result());
    EXPECT_EQ(result.heading, "Orange wins!");
    EXPECT_THAT(result.figures, testing::ElementsAre(Figure{"Orange: P1", "5 goals"}, Figure{"Blue: P2", "0 goals"}));

    start(Mode::Football);
    EXPECT_FALSE(game.result());
    EXPECT_EQ(round().scoreline(), Scoreline{});
}

TEST_F(RcFootball, AnotherModeOrTheMenuIsBackInTheShop) {
    const PlayView* in_shop = &game.view();
    start(Mode::Football);
    ASSERT_NE(&game.view(), in_shop);
    score_until(1);
    start(Mode::Race);
    EXPECT_EQ(&game.view(), in_shop);
    EXPECT_EQ(&round().world().venue(), &game.venue());
    EXPECT_THAT(seating(), testing::ElementsAre(0, 1, -2, -2));

    start(Mode::Football);
    game.return_to_menu();
    wait(0.1);
    EXPECT_EQ(&game.view(), in_shop);
}

}  // namespace
}  // namespace yard::rc
