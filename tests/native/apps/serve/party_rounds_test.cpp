// Rounds through the whole server, with the real checker.
#include <gmock/gmock.h>

#include "apps/serve/guest.h"
#include "engine/core/numerals.h"
#include "engine/net/race_client.h"
#include "games/rc/track/track_file.h"
#include "games/rod/test_rod.h"
#include "support/present.h"
#include "support/runs.h"
#include "support/track_runs.h"

namespace yard::serve {
namespace {

using parties::Channel;
using testing::HasSubstr;

/// Says that the page has loaded the round, and takes the race's welcome.
net::RaceClient enter_race(Guest& guest, std::string vehicle = "") {
    guest.say({{"type", "ready"},
               {"round", guest.state([](const Json& party) { return party.contains("round"); })["round"]["number"]}});
    net::RaceClient race(std::move(vehicle));
    for (bool is_welcome = false; !is_welcome;) {
        const std::string bytes = guest.next_on(Channel::Match);
        is_welcome = std::holds_alternative<net::RaceWelcome>(test::present(net::decode_race_message(bytes)));
        EXPECT_TRUE(race.receive(bytes));
    }
    return race;
}

void hand_in(const Guest& guest, net::RaceClient& race, const Replay& run) {
    race.finish(run);
    for (const std::string& bytes : race.take_outgoing()) guest.send_bytes(framed(Channel::Match, bytes));
}

void wait_for_verdicts(Guest& guest, std::ptrdiff_t count) {
    guest.state([&](const Json& party) {
        const auto is_judged = [](const Json& entrant) { return entrant["text"] != ""; };
        const Json& entrants = party["round"]["entrants"];
        return std::count_if(entrants.begin(), entrants.end(), is_judged) == count;
    });
}

/// Gives the members by name.
Json end_round(Guest& leader) {
    leader.say({{"type", "endRound"}});
    const Json party = leader.state_in_lobby();
    Json members;
    for (const Json& member : party["members"]) members[member["name"].get<std::string>()] = member;
    return members;
}

class PartyRound : public testing::Test {
protected:
    /// The first leads.
    void invite(std::initializer_list<const char*> names) {
        guests.clear();
        for (const char* name : names) guests.emplace_back(Browser(host), pass, name).report("welcome");
    }

    std::vector<net::RaceClient> start_race(const Json& command) {
        guests[0].say(command);
        std::vector<net::RaceClient> races;
        for (Guest& guest : guests) races.push_back(enter_race(guest));
        guests[0].state_in_phase("playing");
        return races;
    }

    const Json on_the_runway{{"type", "start"}, {"game", "park"}, {"level", "test"}};
    const Json on_own_map{{"type", "startOwn"}, {"game", "park"}, {"title", "Mine\u202e"}};
    TestServer host{open_to_anyone};
    std::string pass = start_party(Browser(host)).pass;
    std::deque<Guest> guests;
};

TEST_F(PartyRound, ParkIsScoredFromInputsAndNotFromClaims) {
    const Replay quick = test::run_on_runway(test::runway());
    const Replay slow = test::run_on_runway(test::runway(), 4);
    ASSERT_GT(quick.outcome.score, slow.outcome.score);
    Replay inflated = slow;
    inflated.outcome.score = quick.outcome.score + 1;
    const std::array runs{slow, quick, inflated, test::run_on_runway(test::runway(50))};

    invite({"Slow", "Quick", "Inflated", "Elsewhere"});
    std::vector<net::RaceClient> races = start_race(on_the_runway);
    for (std::size_t at = 0; at < runs.size(); ++at) hand_in(guests[at], races[at], runs[at]);
    wait_for_verdicts(guests[0], 4);
    Json members = end_round(guests[0]);
    EXPECT_EQ(
        members["Quick"]["placing"],
        (Json{{"place", 1}, {"points", 10}, {"text", "Scored " + with_commas(static_cast<int>(quick.outcome.score))}}));
    EXPECT_EQ(members["Slow"]["points"], 8);
    for (const char* name : {"Inflated", "Elsewhere"}) {
        EXPECT_EQ(members[name]["points"], 0);
        EXPECT_THAT(members[name]["placing"]["text"].get<std::string>(), testing::StartsWith("Not counted. "));
    }
}

TEST_F(PartyRound, PointsAndARoundInProgressOutlastTheServer) {
    invite({"Ada", "Bob"});
    std::vector<net::RaceClient> races = start_race(on_the_runway);
    hand_in(guests[1], races[1], test::run_on_runway(test::runway(), 4));
    wait_for_verdicts(guests[0], 1);
    const auto restart = [&] {
        guests.clear();
        host.stop();
        host.start();
        invite({"Ada", "Bob"});
    };

    restart();
    net::RaceClient adas = enter_race(guests[0]);
    hand_in(guests[0], adas, test::run_on_runway(test::runway()));
    wait_for_verdicts(guests[0], 2);
    const Json before = end_round(guests[0]);
    EXPECT_EQ(before["Ada"]["points"], 10);
    EXPECT_EQ(before["Bob"]["points"], 8);

    restart();
    EXPECT_EQ(guests[1].state()["members"], Json::array({before["Ada"], before["Bob"]}));
}

TEST_F(PartyRound, ALeadersOwnMapIsCheckedAndThenPlayed) {
    invite({"Ada"});
    Guest& ada = guests[0];
    for (const std::string bad : {"", "{", R"({"version":1})"}) {
        ada.upload_level(bad);
        ada.say(on_own_map);
        EXPECT_NE(ada.report("refusal")["reason"], "");
    }

    const maps::Map map = test::runway(50);
    ada.upload_level(maps::write_map(map));
    std::vector<net::RaceClient> races = start_race(on_own_map);
    hand_in(ada, races[0], test::run_on_runway(map));
    wait_for_verdicts(ada, 1);
    ada.say({{"type", "endRound"}});
    Json party = ada.state_in_lobby();
    EXPECT_EQ(party["title"], "Mine");
    EXPECT_EQ(party["members"][0]["points"], 10);
}

TEST_F(PartyRound, ALeadersOwnTrackIsCheckedAndThenRacedOnItsVenuesPage) {
    invite({"Ada"});
    Guest& ada = guests[0];
    const Json on_own_track{{"type", "startOwn"}, {"game", "rc-track"}, {"title", "Mine"}, {"option", "hard"}};
    rc::Track track = test::shop_oval();
    track.is_closed = false;
    ada.upload_level(rc::write_track(track));
    ada.say(on_own_track);
    EXPECT_THAT(ada.report("refusal")["reason"].get<std::string>(), HasSubstr("has a fault"));

    ada.upload_level(rc::write_track(test::shop_oval()));
    ada.say(on_own_track);
    EXPECT_EQ(ada.state_in_phase("loading")["round"]["page"], "party/rc-shop");
}

TEST_F(PartyRound, TheQuickerLapWinsAndCountsOnlyInTheRodThatDroveIt) {
    const std::string stock(rod::stock_code);
    const std::string blown = "1-62333304-3f7f86-055";
    const auto lap_in = [](const std::string& rod_code) {
        rod::Session session;
        session.edit_garage() = rod::garage_of(rod_code);
        drive_a_lap(session);
        return test::present(session.best()).replay;
    };
    const std::array laps{lap_in(stock), lap_in(blown), lap_in(blown), lap_in(stock)};
    const std::array rods{stock, blown, stock, std::string("no rod")};

    invite({"Stock", "Blown", "Swapped", "Walking"});
    guests[0].say({{"type", "start"}, {"game", "rod"}, {"level", "yard"}});
    std::vector<net::RaceClient> races;
    for (Guest& guest : guests) races.push_back(enter_race(guest, rods.at(races.size())));
    guests[0].state_in_phase("playing");
    for (std::size_t at = 0; at < laps.size(); ++at) hand_in(guests[at], races[at], laps[at]);
    wait_for_verdicts(guests[0], 4);
    Json members = end_round(guests[0]);
    EXPECT_EQ(members["Blown"]["points"], 10);
    EXPECT_EQ(members["Stock"]["points"], 8);
    EXPECT_THAT(members["Stock"]["placing"]["text"].get<std::string>(), testing::MatchesRegex(R"([0-9]+\.[0-9]{2} s)"));
    EXPECT_EQ(members["Swapped"]["points"], 0);
    EXPECT_THAT(members["Walking"]["placing"]["text"].get<std::string>(), HasSubstr("The rod is refused."));
}

TEST(PartyOnTwoNodes, TheLargestMapCrossesBothWaysAndThePartyMovesWhenItsNodeStops) {
    TestServer north(open_to_anyone, TestServer::Node{});
    const TestServer south(open_to_anyone, TestServer::Node{&north});
    const std::string pass = start_party(Browser(south)).pass;
    std::string map = maps::write_map(test::runway());
    map.resize(parties::max_level_bytes, ' ');
    {
        Guest ada(Browser(north), pass, "Ada");
        ada.state();
        Guest relayed(Browser(south), pass, "Zoë & co");
        ada.say({{"type", "handOver"}, {"member", relayed.report("welcome")["you"]}});
        relayed.state([](const Json& party) { return party["leader"] == 2; });
        relayed.upload_level(map);
        relayed.say({{"type", "startOwn"}, {"game", "park"}, {"title", "Large"}});
        relayed.state_in_phase("loading");
        relayed.say({{"type", "fetchLevel"}});
        EXPECT_TRUE(relayed.next_on(Channel::Level) == map);
    }
    north.stop();
    Guest back(Browser(south), pass, "Zoë & co");
    EXPECT_EQ(back.report("welcome")["you"], 2);
    Json party = back.state();
    EXPECT_EQ(party["members"][1]["name"], "Zoë & co");
    EXPECT_EQ(party["round"]["number"], 1);
}

}  // namespace
}  // namespace yard::serve
