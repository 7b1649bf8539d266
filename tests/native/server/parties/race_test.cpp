#include <gmock/gmock.h>

#include "engine/net/race_client.h"
#include "server/parties/test_race.h"

namespace yard::parties {
namespace {

using checker::Fault;
using checker::RankBy;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::SizeIs;

checker::JobResult run_of(std::uint32_t score, std::uint32_t steps = 100) { return {.run = {score, steps}}; }

void send_run(TestRace& test, net::PlayerKey player, const std::string& run = "run") {
    EXPECT_TRUE(test.race.receive(player, encode(net::RunPart{run, true})));
    test.race.tick();
}

void start_with_both(TestRace& test) {
    test.join(1);
    test.join(2);
    test.race.start();
}

/// With no delay: a frame for each client, and a tick.
void exchange(TestRace& test, std::map<net::PlayerKey, net::RaceClient>& clients, int ticks = 5) {
    for (; ticks > 0; --ticks) {
        for (auto& [player, client] : clients) {
            for (const std::string& bytes : test.box.take(player)) EXPECT_TRUE(client.receive(bytes));
            client.advance(1.0 / net::ticks_per_second, {Vec3(player, 0, 0), rotation_about(y_axis, 1)});
            for (const std::string& bytes : client.take_outgoing()) EXPECT_TRUE(test.race.receive(player, bytes));
        }
        test.race.tick();
    }
}

TEST(Racing, EachSeesTheOthersWhoAreThereAndAWatcherIsNotSeen) {
    TestRace test(RankBy::Time, true);
    std::map<net::PlayerKey, net::RaceClient> clients;
    for (const net::PlayerKey player : {1, 2, 3}) {
        clients.emplace(player, "rod " + std::to_string(player));
        test.join(player);
    }
    exchange(test, clients);
    ASSERT_EQ(clients[1].rivals().size(), 1);
    const net::Rival bob = clients[1].rivals()[0];
    EXPECT_THAT(bob.racer, FieldsAre(2, 0x0000ff, "rod 2"));
    EXPECT_EQ(bob.pose.position, Vec3(2, 0, 0));
    EXPECT_LT(glm::distance(bob.pose.rotation * z_axis, rotation_about(y_axis, 1) * z_axis), 1e-3);
    EXPECT_EQ(clients[1].watched(), nullptr);
    ASSERT_NE(clients[3].watched(), nullptr);
    EXPECT_EQ(clients[3].watched()->racer.id, 1);
    clients[3].watch_next();
    EXPECT_EQ(clients[3].watched()->racer.id, 2);

    clients.erase(2);
    test.race.leave(2);
    exchange(test, clients);
    EXPECT_TRUE(clients[1].rivals().empty());
    EXPECT_EQ(clients[3].watched()->racer.id, 1);
}

TEST(Racing, ARunIsSentInPartsAndAgainOnlyUntilTheServerHasIt) {
    Replay run{.game = "toy"};
    for (std::uint32_t step = 0; step < 9000; ++step) run.record(step, {});
    TestRace test;
    start_with_both(test);
    std::map<net::PlayerKey, net::RaceClient> clients{{1, net::RaceClient()}};
    exchange(test, clients);
    clients[1].finish(run);
    const std::vector<std::string> parts = clients[1].take_outgoing();
    ASSERT_GT(parts.size(), 2);
    ASSERT_TRUE(test.race.receive(1, parts[0]));

    test.race.leave(1);
    test.join(1);
    exchange(test, clients);
    run.track.clear();
    ASSERT_THAT(test.asked, SizeIs(1));
    EXPECT_TRUE(test.asked[0].job.replay == encode(run));

    test.race.leave(1);
    test.join(1);
    ASSERT_TRUE(clients[1].receive(test.box.take(1).at(0)));
    EXPECT_THAT(clients[1].take_outgoing(), ElementsAre(encode(net::VehicleChoice{})));
}

TEST(Racing, ARunIsCheckedOnTheRoundsLevelOrElseInTheFirstVehicleChosen) {
    for (const bool has_own_vehicles : {false, true}) {
        TestRace test(RankBy::Score, has_own_vehicles);
        start_with_both(test);
        for (const char* vehicle : {"first", "second"})
            ASSERT_TRUE(test.race.receive(1, encode(net::VehicleChoice{vehicle})));
        send_run(test, 1);
        EXPECT_THAT(test.asked.at(0).job,
                    FieldsAre(checker::Task::VerifyRun, "toy", has_own_vehicles ? "first" : "the level", "run", ""));
    }
}

TEST(Racing, NoRunIsTakenBeforeTheStartFromAWatcherOrAfterOneHasCounted) {
    TestRace test;
    test.join(1);
    test.join(3);
    send_run(test, 1);
    test.race.start();
    send_run(test, 3);
    EXPECT_THAT(test.asked, IsEmpty());

    send_run(test, 1);
    EXPECT_FALSE(test.box.is_save_due);
    test.answer(run_of(500));
    EXPECT_TRUE(test.box.is_save_due);
    send_run(test, 1, "better");
    EXPECT_THAT(test.asked, IsEmpty());
    EXPECT_EQ(test.race.standings()[0].text, "500");
}

TEST(Racing, TheMainFigureDecidesAndTheOtherBreaksTies) {
    const auto first_beats_second = [](RankBy rank_by, const checker::JobResult& first,
                                       const checker::JobResult& second) {
        TestRace test(rank_by);
        start_with_both(test);
        send_run(test, 1);
        test.answer(first);
        send_run(test, 2);
        test.answer(second);
        return test.race.standings()[0].merit > test.race.standings()[1].merit;
    };
    EXPECT_TRUE(first_beats_second(RankBy::Score, run_of(501, 300'000), run_of(500, 1)));
    EXPECT_TRUE(first_beats_second(RankBy::Score, run_of(500, 99), run_of(500, 100)));
    EXPECT_TRUE(first_beats_second(RankBy::Time, run_of(0, 99), run_of(300'000, 100)));
    EXPECT_FALSE(first_beats_second(RankBy::Time, run_of(5, 100), run_of(5, 100)));
}

TEST(Racing, TheCheckerIsAskedOneThingAtATimeAndAgainIfItWasBusy) {
    TestRace test;
    start_with_both(test);
    send_run(test, 1, "Ada's");
    send_run(test, 2, "Bob's");
    ASSERT_THAT(test.asked, SizeIs(1));
    test.answer(checker::refusal(Fault::NotChecked, "Busy."));
    EXPECT_THAT(test.asked, IsEmpty());
    for (int tick = 0; tick < net::ticks_per_second; ++tick) test.race.tick();
    EXPECT_EQ(test.asked.at(0).job.replay, "Bob's");
    test.answer(run_of(2));
    EXPECT_TRUE(test.race.is_judging());
    test.answer(run_of(1));
    EXPECT_FALSE(test.race.is_judging());
    EXPECT_THAT(test.race.standings(),
                ElementsAre(FieldsAre(1, testing::_, "1", true), FieldsAre(2, testing::_, "2", true)));
}

TEST(Racing, OnePlayerCanCostOnlyAFewChecksAndSoManyBytes) {
    TestRace test;
    start_with_both(test);
    int checks = 0;
    for (send_run(test, 1); !test.asked.empty() && checks < 100; send_run(test, 1)) {
        test.answer(checker::refusal(Fault::Unacceptable, "Forged."));
        ++checks;
    }
    EXPECT_EQ(checks, 5);
    EXPECT_THAT(test.race.standings()[0], FieldsAre(1, std::nullopt, "Not counted. Forged.", true));

    EXPECT_TRUE(test.race.receive(2, encode(net::RunPart{std::string(200'000, 'x')})));
    EXPECT_FALSE(test.race.receive(2, encode(net::RunPart{"x", true})));
    EXPECT_FALSE(test.race.is_judging());
    EXPECT_FALSE(test.race.receive(1, "\xff"));
}

TEST(Racing, ASaveKeepsResultsAndOneThatCannotBeReadKeepsNone) {
    TestRace test(RankBy::Time);
    start_with_both(test);
    send_run(test, 1);
    test.answer(run_of(7));
    const std::string save = test.race.save().bytes;
    const auto unfinished = FieldsAre(testing::_, std::nullopt, "", true);
    EXPECT_THAT(TestRace(RankBy::Time, false, save).race.standings(),
                ElementsAre(FieldsAre(1, test.race.standings()[0].merit, "7", true), unfinished));
    EXPECT_THAT(TestRace(RankBy::Time, false, save.substr(0, 3)).race.standings(), ElementsAre(unfinished, unfinished));
}

}  // namespace
}  // namespace yard::parties
