// A party's benches, with each player's own end of them.
#include <gmock/gmock.h>

#include "games/pc/online/party_games.h"
#include "games/pc/sim/party_client.h"
#include "games/pc/sim/prompts.h"
#include "support/post_box.h"
#include "support/present.h"

namespace yard::pc {
namespace {

std::string file_of(const Round& round) {
    ByteWriter file;
    round.write(file);
    return file.bytes();
}

class PartyBench : public testing::Test {
protected:
    struct Page {
        net::PlayerKey player;
        Round round{{}, 0};
        PartyClient client{round};
        News news;
    };

    /// The third only watches.
    void open(parties::Game chosen, const std::string& level_id = "", const std::string& save = "") {
        game = std::move(chosen);
        level = {level_id.empty() ? game.levels[0].id : level_id};
        match = game.start({level, entrants, seed, save, box, check});
        for (const Page* page : {&ada, &bob, &watcher}) {
            box.seat(page->player);
            match->join({page->player});
        }
        exchange();
    }

    void start(parties::Game chosen, const std::string& level_id = "", const std::string& save = "") {
        open(std::move(chosen), level_id, save);
        match->start();
        exchange();
    }

    void send(Page& page) {
        for (const std::string& bytes : page.client.take_outgoing()) EXPECT_TRUE(match->receive(page.player, bytes));
    }

    void hear(Page& page) {
        for (const std::string& bytes : box.take(page.player)) page.news = test::present(page.client.receive(bytes));
    }

    void exchange() {
        for (Page* page : {&ada, &bob, &watcher}) send(*page);
        match->tick();
        for (Page* page : {&ada, &bob, &watcher}) hear(*page);
    }

    Reply act(Page& page, const Move& move) {
        Reply reply = page.client.play(move);
        exchange();
        return reply;
    }

    static Part wanted(const Page& page) { return facts_of(test::present(page.round.bench().current_step())).part; }

    void fit_next(Page& page) {
        act(page, {Action::Pick, wanted(page)});
        while (page.round.chosen() || page.round.bench().fitting().loose.any())
            ASSERT_TRUE(act(page, choices_at(page.round.bench(), page.round.chosen()).all.front().move).is_work());
    }

    /// They take turns.
    void finish(Page& first, Page& second) {
        for (int turn = 0; turn < 50 && first.round.bench().current_step() != Step::PowerOn; ++turn)
            fit_next(turn % 2 == 0 ? first : second);
        ASSERT_EQ(act(first, {Action::PowerOn}).cue, Cue::Booted);
    }

    std::uint64_t seed = 7;
    parties::Game game;
    parties::Level level;
    const std::vector<net::Player> entrants{{1}, {2}};
    test::PostBox box;
    const parties::Check check;
    std::unique_ptr<parties::Match> match;
    Page ada{1};
    Page bob{2};
    Page watcher{3};
};

TEST_F(PartyBench, TwoBuildOneMachineAndBothFinish) {
    start(party_game_together());
    fit_next(ada);
    EXPECT_EQ(ada.news.reply.text, "");
    EXPECT_EQ(bob.news.mover, 1);
    EXPECT_EQ(bob.news.reply.cue, Cue::Screwed);
    EXPECT_FALSE(match->standings()[1].merit);
    finish(bob, ada);
    EXPECT_TRUE(watcher.round.has_booted());
    EXPECT_EQ(test::present(match->standings()[0].merit), match->standings()[1].merit);
}

TEST_F(PartyBench, NobodyPlaysBeforeTheStartAndAWatcherNever) {
    open(party_game_together());
    const std::string before = file_of(bob.round);
    const Move pick{Action::Pick, wanted(ada)};
    EXPECT_EQ(ada.client.play(pick).text, "You can only watch for now.");
    const auto force = [&](net::PlayerKey player) {
        for (const Move& move : {pick, Move{Action::Place}}) EXPECT_TRUE(match->receive(player, encode(move)));
    };
    force(1);
    EXPECT_EQ(match->save().bytes.substr(1), before);
    match->start();
    const std::string started = match->save().bytes;
    force(3);
    EXPECT_EQ(match->save().bytes, started);
    EXPECT_FALSE(match->receive(1, "\x7f"));
}

TEST_F(PartyBench, AHeldPartIsSeenByOthersAndTheirsOnlyOnceItsHolderHasGone) {
    start(party_game_together());
    act(ada, {Action::Pick, Card});
    EXPECT_THAT(bob.client.hands(), testing::ElementsAre(testing::FieldsAre(1, Card)));
    EXPECT_THAT(ada.client.hands(), testing::IsEmpty());
    act(bob, {Action::Pick, Supply});
    EXPECT_THAT(act(bob, {Action::Pick, Card}).text, testing::HasSubstr("someone else is holding that"));
    EXPECT_EQ(ada.round.chosen(), Card);
    EXPECT_EQ(bob.round.chosen(), Supply);
    EXPECT_EQ(watcher.round.chosen(), std::nullopt);

    match->leave(1);
    exchange();
    act(bob, {Action::Pick, Card});
    EXPECT_EQ(bob.round.chosen(), Card);
}

TEST_F(PartyBench, OfTwoWhoReachForAPartAtOnceTheSecondIsPutRightAndToldWhy) {
    start(party_game_together());
    for (Page* page : {&ada, &bob}) EXPECT_EQ(page->client.play({Action::Pick, Card}).cue, Cue::Picked);
    exchange();
    EXPECT_EQ(ada.round.chosen(), Card);
    EXPECT_EQ(bob.round.chosen(), std::nullopt);
    EXPECT_THAT(bob.news.reply.text, testing::HasSubstr("someone else is holding that"));
}

TEST_F(PartyBench, AMoveOnItsWayIsNotUndoneByAnOlderUpdateButOneThatWasLostIs) {
    start(party_game_together());
    bob.client.play({Action::Pick, Supply});
    ada.client.play({Action::Pick, Card});
    send(ada);
    match->tick();
    hear(bob);
    EXPECT_EQ(bob.round.chosen(), Supply);

    bob.client.lose_connection();
    EXPECT_EQ(bob.client.play({Action::PutDown}).text, "Wait for the connection.");
    match->leave(2);
    match->join({2});
    match->tick();
    hear(bob);
    EXPECT_EQ(bob.round.chosen(), std::nullopt);
    EXPECT_THAT(bob.news.reply.text, testing::HasSubstr("may not have counted"));
    act(bob, {Action::Pick, Supply});
    EXPECT_THAT(ada.client.hands(), testing::ElementsAre(testing::FieldsAre(2, Supply)));
}

TEST_F(PartyBench, AMoveFromBeforeAReconnectionDoesNotPutThePageOutOfStep) {
    start(party_game_together());
    bob.client.play({Action::Pick, Card});
    match->leave(2);
    match->join({2});
    exchange();
    fit_next(ada);
    EXPECT_EQ(bob.round.bench().fitted(), ada.round.bench().fitted());
    EXPECT_EQ(bob.round.bench().current_step(), ada.round.bench().current_step());
}

TEST_F(PartyBench, InARaceEachHasABenchAndTheQuickerWins) {
    start(party_game_race());
    act(ada, {Action::Pick, Card});
    EXPECT_THAT(bob.client.hands(), testing::IsEmpty());
    finish(bob, bob);
    EXPECT_THAT(match->standings()[0], testing::FieldsAre(1, std::nullopt, "0 fitted", true));
    for (int tick = 0; tick < 2 * net::ticks_per_second; ++tick) match->tick();
    finish(ada, ada);
    EXPECT_LT(test::present(match->standings()[0].merit), match->standings()[1].merit);
}

TEST_F(PartyBench, RacersHaveTheSameFaultsAndEveryFixIsAnnouncedHoweverWasteful) {
    const parties::Game race = party_game_race();
    seed = 1;  // Draws a fault that a reseat would mend.
    start(race, race.levels.back().id);
    ASSERT_EQ(file_of(ada.round), file_of(bob.round));
    int wasteful = 0;
    for (const Round::ActiveFault& active : std::vector(ada.round.faults())) {
        if (ada.round.chosen() != active.fault->part) act(ada, {Action::Pick, active.fault->part});
        box.is_save_due = false;
        wasteful += act(ada, {Action::Replace}).cue == Cue::Refused ? 1 : 0;
        EXPECT_TRUE(box.is_save_due);
    }
    EXPECT_GT(wasteful, 0);
    EXPECT_EQ(act(ada, {Action::PowerOn}).cue, Cue::Booted);
    EXPECT_THAT(match->standings()[1].text, testing::StartsWith("0 of "));
}

TEST_F(PartyBench, EveryBenchGoesOnFromASaveAndStartsAfreshFromADamagedOne) {
    start(party_game_race());
    for (int step = 0; step < 3; ++step) fit_next(bob);
    const PartSet fitted = bob.round.bench().fitted();
    const std::string save = match->save().bytes;
    start(party_game_race(), "", save);
    EXPECT_EQ(bob.round.bench().fitted(), fitted);
    EXPECT_NE(ada.round.bench().fitted(), fitted);
    finish(bob, bob);
    EXPECT_TRUE(match->standings()[1].merit);

    start(party_game_race(), "", save.substr(0, save.size() - 1));
    EXPECT_EQ(match->standings()[1].text, "0 fitted");
}

TEST_F(PartyBench, OnEveryLevelPagesAgreeAfterAnyMovesMadeAtOnce) {
    Random random(1);
    for (const parties::Level& each : party_game_together().levels) {
        SCOPED_TRACE(each.id);
        start(party_game_together(), each.id);
        EXPECT_EQ(ada.round.setup().name(), each.title);
        for (int turn = 0; turn < 150; ++turn) {
            Page& page = random.below(2) == 0 ? ada : bob;
            const auto any_action = static_cast<Action>(random.below(std::to_underlying(Action::Replace) + 1));
            page.client.play({std::array{any_action, any_action, Action::NextStep, Action::Place}[random.below(4)],
                              random.below(part_count + 1), random.below(4)});
            if (random.below(3) > 0) continue;
            exchange();
            for (Round round : {ada.round, bob.round}) {
                round.choose(std::nullopt);
                ASSERT_EQ(file_of(round), file_of(watcher.round));
            }
            if (ada.round.chosen() && ada.round.faults().empty()) ASSERT_NE(ada.round.chosen(), bob.round.chosen());
        }
    }
}

}  // namespace
}  // namespace yard::pc
