// Who is in a party, and who may do what.
#include "server/parties/test_party.h"

namespace yard::parties {
namespace {

using namespace std::chrono_literals;
using net::CloseReason;
using testing::IsEmpty;
using testing::SizeIs;
using Gathering = TestParty;

TEST_F(Gathering, TheFirstLeadsAndEachHasAColourAndNobodysKeyIsTold) {
    gather(3);
    EXPECT_EQ(reports(2, "welcome").at(0)["you"], 2);
    EXPECT_EQ(state()["leader"], 1);
    EXPECT_THAT(members("colour").get<std::set<std::string>>(), SizeIs(3));
    EXPECT_THAT(state().dump(), testing::Not(testing::HasSubstr(std::to_string(key_of(1)))));
}

TEST_F(Gathering, SomeoneWhoComesBackHasTheirNumberAndTheirName) {
    gather(2);
    drop(2);
    EXPECT_EQ(members("isHere"), (Json{true, false}));
    arrive(2, "Another name");
    EXPECT_EQ(reports(2, "welcome").at(0)["you"], 2);
    EXPECT_EQ(members("name"), (Json{"Guest 1", "Guest 2"}));
    EXPECT_EQ(members("isHere"), (Json{true, true}));
}

TEST_F(Gathering, ALeaderWhoIsAwayIsReplacedOnlyAfterHalfAMinuteAndBySomeoneWhoIsThere) {
    gather(4);
    drop(1);
    drop(2);
    pass(29s);
    EXPECT_EQ(state()["leader"], 1);
    pass(1s);
    EXPECT_EQ(state()["leader"], 3);
    arrive(1);
    EXPECT_EQ(state()["leader"], 3);
}

TEST_F(Gathering, ALeaderWhoLeavesIsReplacedAtOnce) {
    gather(2);
    say(1, "leave");
    EXPECT_EQ(dismissal(1), CloseReason::SignedOut);
    EXPECT_EQ(state()["leader"], 2);
    EXPECT_EQ(members("id"), Json::array({2}));
}

TEST_F(Gathering, TheLeadIsHandedOnlyToSomeoneWhoIsThere) {
    gather(3);
    drop(3);
    for (const int member : {3, 99, 0}) say(1, "handOver", {{"member", member}});
    EXPECT_EQ(state()["leader"], 1);
    say(1, "handOver", {{"member", 2}});
    EXPECT_EQ(state()["leader"], 2);
}

TEST_F(Gathering, OnlyTheLeaderLeads) {
    gather(3);
    const Json before = state();
    const Json fields{{"game", "contest"}, {"level", "one"}, {"title", "Mine"}, {"isLocked", true}, {"member", 3}};
    for (const char* type : {"start", "startOwn", "endRound", "lock", "remove", "handOver", "clearScores"}) {
        say(2, type, fields);
        EXPECT_EQ(reports(2, "refusal").at(0)["reason"], "Only the leader can do that.") << type;
    }
    EXPECT_EQ(state(), before);
    EXPECT_THAT(checks, IsEmpty());
}

TEST_F(Gathering, ALockKeepsOutOnlyNewcomers) {
    gather(2);
    say(1, "lock", {{"isLocked", true}});
    drop(2);
    arrive(2);
    arrive(3);
    EXPECT_EQ(dismissal(2), std::nullopt);
    EXPECT_EQ(dismissal(3), CloseReason::Locked);
    say(1, "lock", {{"isLocked", false}});
    arrive(3);
    EXPECT_EQ(members("id"), (Json{1, 2, 3}));
}

TEST_F(Gathering, ALockGoesWithTheLastMember) {
    gather(2);
    say(1, "lock", {{"isLocked", true}});
    say(1, "leave");
    drop(2);
    now += 59min;
    arrive(3);
    EXPECT_EQ(dismissal(3), CloseReason::Locked);
    now += 1min;
    arrive(3);
    EXPECT_EQ(members("id"), Json::array({3}));
    EXPECT_EQ(state()["leader"], 3);
}

TEST_F(Gathering, SomeoneWhoIsRemovedStaysOutWhetherTheyWereThereOrNot) {
    gather(3);
    drop(3);
    for (const int member : {1, 2, 3, 99}) say(1, "remove", {{"member", member}});
    EXPECT_EQ(dismissal(2), CloseReason::Removed);
    EXPECT_EQ(state()["isLocked"], true);
    EXPECT_FALSE(send(2, Channel::Party, R"({"type":"emote","index":0})"));
    say(1, "lock", {{"isLocked", false}});
    for (const int person : {2, 3}) {
        arrive(person);
        EXPECT_EQ(dismissal(person), CloseReason::Removed);
    }
    EXPECT_EQ(members("id"), Json::array({1}));
}

TEST_F(Gathering, ASeventeenthGetsOnlyThePlaceOfSomeoneLongGone) {
    gather(16);
    drop(5);
    pass(119s);
    arrive(17);
    EXPECT_EQ(dismissal(17), CloseReason::RoomFull);
    pass(1s);
    arrive(17);
    EXPECT_EQ(dismissal(17), std::nullopt);
    EXPECT_THAT(members("id"), SizeIs(16));
    arrive(5);
    EXPECT_EQ(dismissal(5), CloseReason::RoomFull);
}

TEST_F(Gathering, EmotesBeyondABurstAreDroppedForThatMemberAlone) {
    gather(2);
    for (int count = 0; count < 20; ++count) say(1, "emote", {{"index", 0}});
    EXPECT_THAT(reports(2, "emote"), SizeIs(4));
    say(2, "emote", {{"index", 5}});
    EXPECT_EQ(reports(2, "emote").at(0), (Json{{"type", "emote"}, {"member", 2}, {"emote", emotes[5]}}));
    pass(1s);
    say(1, "emote", {{"index", 0}});
    EXPECT_THAT(reports(2, "emote"), SizeIs(1));
}

TEST_F(Gathering, AFloodOfTheLeadersCommandsIsCutOffForAMoment) {
    gather(1);
    for (int count = 0; count < 200; ++count) say(1, "clearScores");
    EXPECT_THAT(reports(1, "refusal"), SizeIs(80));
    arrive(2);
    EXPECT_EQ(dismissal(2), std::nullopt);
    pass(1s);
    say(1, "clearScores");
    EXPECT_THAT(reports(1, "refusal"), IsEmpty());
}

TEST_F(Gathering, AFloodOfNewcomersOrOfOneMembersReturnsHindersNoOtherMember) {
    gather(3);
    for (int person = 4; person < 200; ++person) {
        arrive(person);
        arrive(3);
    }
    EXPECT_EQ(dismissal(199), CloseReason::Misbehaved);
    EXPECT_EQ(dismissal(3), CloseReason::Misbehaved);
    arrive(2);
    EXPECT_EQ(dismissal(2), std::nullopt);
    say(1, "lock", {{"isLocked", true}});
    EXPECT_EQ(state()["isLocked"], true);
    EXPECT_EQ(members("isHere")[2], false);
    pass(1s);
    arrive(3);
    EXPECT_EQ(dismissal(3), std::nullopt);
}

TEST_F(Gathering, WhatIsNoMessageIsRefused) {
    gather(1);
    for (const std::string& text : std::initializer_list<std::string>{
             "", "[]", "{", R"({"type":"chat"})", R"({"type":"emote"})", R"({"type":"emote","index":6})",
             R"({"type":"emote","index":-1})", R"({"type":"lock","isLocked":1})", R"({"type":"ready","round":0.5})",
             R"({"type":"leave"})" + std::string(1024, ' ')})
        EXPECT_FALSE(send(1, Channel::Party, text)) << text;
    EXPECT_FALSE(send(1, Channel::Snapshot, ""));
    EXPECT_FALSE(party->receive(key_of(1), ""));
    EXPECT_FALSE(party->receive(key_of(1), "\xff"));
}

TEST_F(Gathering, EveryoneHearsSomethingEverySecond) {
    gather(1);
    pass(5s);
    box.take(key_of(1));
    pass(1s);
    EXPECT_THAT(reports(1, "clock"), testing::Not(IsEmpty()));
}

TEST_F(Gathering, AllAreSentAwayAnHourAfterTheLastCommandOrNewcomer) {
    gather(1);
    now += 59min;
    say(1, "emote", {{"index", 0}});
    now += 59min;
    arrive(2);
    now += 59min;
    drop(2);
    arrive(2);
    EXPECT_EQ(members("isHere"), (Json{true, true}));
    now += 1min;
    EXPECT_EQ(members("isHere"), (Json{false, false}));
    for (const int person : {1, 2}) EXPECT_EQ(dismissal(person), CloseReason::Idle);
    arrive(2);
    EXPECT_EQ(members("isHere"), (Json{false, true}));
}

}  // namespace
}  // namespace yard::parties
