// What a page sends to a showdown.
#include <gmock/gmock.h>

#include "games/park/view/game.h"
#include "support/present.h"
#include "support/runs.h"

namespace yard::park {
namespace {

TEST(Showdown, TheFirstRunThatParksIsSentOnceAndCannotBeDrivenAgain) {
    Game game(std::make_shared<Course>(test::runway()));
    net::RaceClient& race = game.join_race();
    ASSERT_TRUE(race.receive(encode(net::RaceWelcome{1})));
    const auto hold = [&](Input input, int seconds) {
        for (int frame = 0; frame < 10 * seconds; ++frame) game.advance(0.1, input, {});
    };
    game.restart();
    EXPECT_EQ(game.player().phase(), Phase::Briefing);
    game.play();
    hold(test::reverse, 1);
    game.restart();
    hold(test::forward, 3);
    EXPECT_FALSE(race.has_finished());
    hold(test::brake, 6);
    game.restart();
    EXPECT_EQ(game.player().phase(), Phase::Parked);

    std::string sent;
    for (const std::string& bytes : race.take_outgoing()) {
        const net::RacerMessage message = test::present(net::decode_racer_message(bytes));
        if (const auto* part = std::get_if<net::RunPart>(&message)) sent += part->bytes;
    }
    const Replay run = decode_replay(sent).value();
    EXPECT_EQ(run.inputs, game.player().attempt().replay().inputs);
    EXPECT_EQ(run.outcome, game.player().attempt().replay().outcome);
    EXPECT_THAT(run.track, testing::IsEmpty());
}

}  // namespace
}  // namespace yard::park
