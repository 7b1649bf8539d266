// A round from the leader's choice to its points.
#include "server/parties/test_party.h"

namespace yard::parties {
namespace {

using namespace std::chrono_literals;

class Rounds : public TestParty {
protected:
    void choose(const std::string& game = "contest") { say(1, "start", {{"game", game}, {"level", "one"}}); }
    void load(int person) { say(person, "ready", {{"round", state()["round"]["number"]}}); }
    void finish(int person, char merit) { EXPECT_TRUE(send(person, Channel::Match, {&merit, 1})); }

    void begin_with(int count, const std::string& game = "contest") {
        choose(game);
        for (int person = 1; person <= count; ++person) load(person);
        pass(4s);
        ASSERT_EQ(phase(), "playing");
    }

    /// A digit for each member, or a space for one who does not finish.
    void play(const std::string& merits, const std::string& game = "contest") {
        begin_with(static_cast<int>(merits.size()), game);
        int person = 0;
        for (const char merit : merits) finish(++person, merit);
        say(1, "endRound");
        ASSERT_EQ(phase(), "lobby");
    }

    int seconds_until(const std::string& wanted) {
        int ticks = 1;
        for (; phase() != wanted && ticks < 300 * net::ticks_per_second; ++ticks) {
            if (ticks % net::ticks_per_second == 0) now += 1s;
        }
        return static_cast<int>(std::lround(static_cast<double>(ticks) / net::ticks_per_second));
    }

    std::string last_refusal() { return reports(1, "refusal").at(0)["reason"]; }
};

TEST_F(Rounds, TheCountdownWaitsForEveryPageAndThenTakesThreeSeconds) {
    gather(2);
    choose();
    load(1);
    say(2, "ready", {{"round", 2}});
    pass(10s);
    EXPECT_EQ(phase(), "loading");
    load(2);
    EXPECT_EQ(phase(), "countdown");
    EXPECT_EQ(seconds_until("playing"), 3);
    EXPECT_EQ(seconds_until("lobby"), 120);
}

TEST_F(Rounds, APageThatIsSlowToLoadIsLeftBehindAndCanStillPlay) {
    gather(2);
    choose();
    load(1);
    EXPECT_EQ(seconds_until("playing"), 28);
    finish(2, '5');
    EXPECT_EQ(state()["round"]["entrants"][0]["hasFinished"], false);
    load(2);
    finish(2, '5');
    EXPECT_EQ(state()["round"]["entrants"][0],
              (Json{{"id", 2}, {"isReady", true}, {"hasFinished", true}, {"text", ""}}));
}

TEST_F(Rounds, OnlyAKnownLevelStartsAndOnlyFromTheLobby) {
    gather(1);
    for (const Json& choice :
         {Json{{"game", "chess"}, {"level", "one"}}, Json{{"game", "contest"}, {"level", "two"}}}) {
        say(1, "start", choice);
        EXPECT_EQ(last_refusal(), "This server has no such level.");
    }
    choose();
    choose("together");
    EXPECT_EQ(last_refusal(), "A round is already being played.");
    EXPECT_EQ(state()["game"], "contest");
}

TEST_F(Rounds, PointsGoByPlaceAndTiesShareTheBetter) {
    gather(10);
    play("9886 54321");
    EXPECT_EQ(members("points"), (Json{10, 8, 8, 5, 0, 4, 3, 2, 1, 1}));
    EXPECT_EQ(members("rank"), (Json{1, 2, 2, 4, 10, 5, 6, 7, 8, 8}));
    EXPECT_EQ(members("placing")[4], (Json{{"place", 0}, {"points", 0}, {"text", ""}}));
}

TEST_F(Rounds, PointsAddUpUntilTheLeaderClearsThem) {
    gather(3);
    play("12 ");
    play("123");
    play("111", "together");
    EXPECT_EQ(members("points"), (Json{19, 23, 15}));
    EXPECT_EQ(state()["members"][0]["id"], 2);
    say(1, "clearScores");
    EXPECT_EQ(members("points"), (Json{0, 0, 0}));
}

TEST_F(Rounds, TheFirstToFinishGivesTheOthersALastCall) {
    gather(2);
    begin_with(2);
    finish(1, '1');
    EXPECT_EQ(seconds_until("lobby"), 20);
    EXPECT_EQ(members("points"), (Json{10, 0}));
}

TEST_F(Rounds, ItEndsSoonAfterAllHaveFinishedOrLeft) {
    gather(3);
    begin_with(3);
    finish(1, '1');
    finish(2, '2');
    say(3, "leave");
    EXPECT_EQ(seconds_until("lobby"), 3);
}

TEST_F(Rounds, SomeoneWhoHasJustGoneNeitherHoldsUpTheStartNorSharesInTheSuccess) {
    gather(2);
    drop(2);
    begin_with(1, "together");
    pass(30s);
    for (const int person : {2, 1}) {
        arrive(person);
        load(person);
        finish(person, '1');
    }
    drop(2);
    now += 30s;
    EXPECT_EQ(seconds_until("lobby"), 7);
    EXPECT_EQ(members("points"), (Json{5, 0}));
}

TEST_F(Rounds, SomeoneWhoDropsIsWaitedForAndKeepsTheirPlaceInIt) {
    gather(2);
    begin_with(2, "together");
    finish(1, '1');
    drop(2);
    pass(29s);
    arrive(2);
    load(2);
    EXPECT_THAT(heard(2, Channel::Match), testing::ElementsAre("hello"));
    pass(10s);
    EXPECT_EQ(phase(), "playing");
    drop(2);
    EXPECT_EQ(seconds_until("lobby"), 37);
}

TEST_F(Rounds, ALateJoinerWatchesUntilTheNextAndSomeoneLongGoneIsNotEntered) {
    gather(2);
    drop(2);
    pass(30s);
    begin_with(1);
    arrive(3);
    load(3);
    EXPECT_THAT(heard(3, Channel::Match), testing::ElementsAre("hello"));
    EXPECT_EQ(state()["round"]["entrants"].size(), 1);
    finish(3, '9');
    finish(1, '1');
    EXPECT_EQ(seconds_until("lobby"), 3);
    EXPECT_EQ(members("points"), (Json{10, 0, 0}));
    choose();
    EXPECT_EQ(state()["round"]["entrants"][1]["id"], 3);
}

TEST_F(Rounds, AResultThatIsBeingJudgedIsWaitedForButNotForEver) {
    gather(1);
    is_judging = true;
    begin_with(1);
    say(1, "endRound");
    EXPECT_EQ(seconds_until("lobby"), 30);

    begin_with(1);
    say(1, "endRound");
    pass(10s);
    finish(1, '1');
    is_judging = false;
    EXPECT_EQ(members("points"), Json::array({10}));
}

TEST_F(Rounds, OneThatIsEndedWhileLoadingScoresNothing) {
    gather(1);
    choose();
    say(1, "endRound");
    EXPECT_EQ(phase(), "lobby");
    EXPECT_EQ(members("points"), Json::array({0}));
    EXPECT_TRUE(send(1, Channel::Match, "from a page that has not heard yet"));
}

TEST_F(Rounds, TheLevelIsSentOnceToEachSocket) {
    gather(1);
    say(1, "fetchLevel");
    choose();
    say(1, "fetchLevel");
    say(1, "fetchLevel");
    EXPECT_THAT(heard(1, Channel::Level), testing::ElementsAre("source of one"));
    arrive(1);
    say(1, "fetchLevel");
    EXPECT_THAT(heard(1, Channel::Level), testing::ElementsAre("source of one"));
}

TEST_F(Rounds, TheLeadersOptionOutlastsARestartAndARematchAndIsOtherwiseTheFirst) {
    gather(1);
    say(1, "start", {{"game", "contest"}, {"level", "one"}, {"option", "fast"}});
    restart();
    arrive(1);
    say(1, "rematch");
    EXPECT_EQ(state()["round"]["number"], 2);
    EXPECT_EQ(state()["round"]["page"], "one/fast");

    say(1, "endRound");
    ASSERT_EQ(phase(), "lobby");
    say(1, "start", {{"game", "contest"}, {"level", "one"}, {"option", "sideways"}});
    EXPECT_EQ(state()["round"]["page"], "one/slow");
}

TEST_F(Rounds, TheLeadersOwnLevelHoldsOnlyWhatTheyHaveJustSent) {
    const Json own{{"game", "contest"}, {"title", " "}};
    gather(2);
    ASSERT_TRUE(send(1, Channel::Level, "cut off by a reload"));
    arrive(1);
    ASSERT_TRUE(send(1, Channel::Level, "my "));
    ASSERT_TRUE(send(2, Channel::Level, "not "));
    ASSERT_TRUE(send(1, Channel::Level, "map"));
    say(1, "startOwn", own);
    say(1, "startOwn", own);
    EXPECT_EQ(last_refusal(), "The last map is still being checked.");
    EXPECT_EQ(phase(), "lobby");
    checks.at(0).set_value(checker::JobResult{});
    EXPECT_EQ(state()["title"], "Untitled");
    say(2, "fetchLevel");
    EXPECT_THAT(heard(2, Channel::Level), testing::ElementsAre("my map"));
}

TEST_F(Rounds, AnOwnLevelIsRefusedIfTheGameOrTheCheckerWillNotHaveItOrItIsTooLarge) {
    gather(1);
    say(1, "startOwn", {{"game", "together"}, {"title", "Mine"}});
    EXPECT_EQ(last_refusal(), "That game has only its own levels.");
    say(1, "startOwn", {{"game", "contest"}, {"title", "Mine"}});
    checks.at(0).set_value(checker::refusal(checker::Fault::Unreadable, "It is no map."));
    EXPECT_EQ(phase(), "lobby");
    EXPECT_EQ(last_refusal(), "It is no map.");
    EXPECT_TRUE(send(1, Channel::Level, std::string(max_level_bytes, 'x')));
    EXPECT_FALSE(send(1, Channel::Level, "x"));
}

TEST_F(Rounds, OneInProgressGoesOnFromASaveWithItsResultsAndAboutItsClock) {
    gather(2);
    play("12");
    begin_with(2);
    finish(2, '1');
    pass(10s);
    restart();
    arrive(2);
    EXPECT_EQ(members("isHere"), (Json{false, true}));
    EXPECT_EQ(state()["leader"], 1);
    EXPECT_EQ(state()["round"]["number"], 2);
    EXPECT_EQ(seconds_until("lobby"), 15);
    EXPECT_EQ(members("points"), (Json{8, 20}));
}

TEST_F(Rounds, OneThatWasCountingDownLoadsAgainAndOneOfAnUnknownGameIsDropped) {
    gather(1);
    choose();
    load(1);
    ASSERT_EQ(phase(), "countdown");
    restart();
    arrive(1);
    EXPECT_EQ(phase(), "loading");

    services.games[0].id = "renamed";
    restart();
    arrive(1);
    EXPECT_EQ(phase(), "lobby");
}

TEST_F(Rounds, TheMatchIsToldOnceHowLongTheCountdownWillBe) {
    gather(2);
    choose();
    load(1);
    pass(2s);
    EXPECT_THAT(heard(1, Channel::Match), testing::ElementsAre("hello"));
    load(2);
    pass(5s);
    EXPECT_THAT(heard(1, Channel::Match), testing::ElementsAre("in 90"));
}

TEST_F(Rounds, ARematchScoresTheRoundAndStartsItsLevelAgainJustOnce) {
    gather(2);
    begin_with(2);
    finish(2, '5');
    say(1, "rematch");
    EXPECT_EQ(phase(), "loading");
    EXPECT_EQ(state()["round"]["number"], 2);
    EXPECT_EQ(members("points"), (Json{0, 10}));
    say(1, "fetchLevel");
    EXPECT_THAT(heard(1, Channel::Level), testing::ElementsAre("source of one"));
    say(1, "endRound");
    EXPECT_EQ(phase(), "lobby");
}

TEST_F(Rounds, OnlyTheLeaderGetsARematchAndOnlyDuringARound) {
    gather(2);
    say(1, "rematch");
    EXPECT_EQ(phase(), "lobby");
    begin_with(2);
    say(2, "rematch");
    EXPECT_EQ(phase(), "playing");
    say(1, "endRound");
    EXPECT_EQ(phase(), "lobby");
}

TEST_F(Rounds, TheMatchIsToldOfThoseWhoHaveGoneForGoodAndNotOfThoseWhoHaveDropped) {
    gather(4);
    begin_with(4);
    heard(1, Channel::Match);
    drop(2);
    say(3, "leave");
    say(1, "remove", {{"member", 4}});
    EXPECT_THAT(heard(1, Channel::Match), testing::ElementsAre("gone 3", "gone 4"));
}

TEST_F(Rounds, AStandingThatDoesNotCountGivesNoPlacing) {
    gather(3);
    play("5 -");
    const Json placings = members("placing");
    EXPECT_FALSE(placings[0].is_null());
    EXPECT_FALSE(placings[1].is_null());
    EXPECT_TRUE(placings[2].is_null());
}

TEST_F(Rounds, WhenThereAreTooManyThoseWhoWatchedPlayNextAndAllGetAsManyTurns) {
    services.games[0].max_entrants = 4;
    constexpr int people = 5;
    gather(people);
    for (const char merit : {'1', '-'}) {
        std::map<int, int> turns;
        std::set<int> watchers;
        for (int round = 0; round < people; ++round) {
            begin_with(people);
            std::set<int> left_out{1, 2, 3, 4, 5};
            for (const Json& entrant : Json(state()["round"]["entrants"])) {
                ++turns[entrant["id"]];
                left_out.erase(entrant["id"].get<int>());
                watchers.erase(entrant["id"].get<int>());
                finish(entrant["id"], merit);
            }
            EXPECT_THAT(std::exchange(watchers, left_out), testing::IsEmpty());
            say(1, "endRound");
            ASSERT_EQ(phase(), "lobby");
        }
        EXPECT_THAT(turns, testing::AllOf(testing::SizeIs(people), testing::Each(testing::Pair(testing::_, 4))));
    }
}

TEST_F(Rounds, WhatMustSurviveAKillIsSavedAtOnceAndTimeAloneSeldomChangesTheSave) {
    const auto is_saved_by = [&](const auto& action) {
        box.is_save_due = false;
        action();
        party->tick();
        return box.is_save_due;
    };
    EXPECT_TRUE(is_saved_by([&] { arrive(1); }));
    EXPECT_TRUE(is_saved_by([&] { choose(); }));
    EXPECT_TRUE(is_saved_by([&] { load(1); }));
    EXPECT_TRUE(is_saved_by([&] { pass(4s); }));
    const std::string before = party->save().bytes;
    EXPECT_FALSE(is_saved_by([&] { pass(10s); }));
    EXPECT_EQ(party->save().bytes, before);
    EXPECT_TRUE(is_saved_by([&] { finish(1, '1'); }));
    EXPECT_TRUE(is_saved_by([&] { pass(4s); }));
}

}  // namespace
}  // namespace yard::parties
