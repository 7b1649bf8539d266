#include <rapidcheck.h>

#include "games/cursors/common/protocol.h"
#include "games/cursors/test_room.h"
#include "support/files.h"

namespace yard::cursors::test {
namespace {

Room room_of(int players, std::uint32_t level = 1) {
    Room room(built_in_levels(), level);
    for (AccountId account = 1; account <= players; ++account) room.join({account, "Player"});
    std::ignore = room.take_messages();
    return room;
}

void run(Room& room, int ticks) {
    for (; ticks > 0; --ticks) room.step();
}

template <class Kind>
auto is_a() {
    return testing::VariantWith<Kind>(testing::_);
}

Geometry geometry_of(const Room& room) { return std::get<Geometry>(room.greeting_for(0).back()); }

TEST(Room, ASilentCursorGoesWithItsHoldAndComesBackWithItsNextMove) {
    Room room = room_of(1);
    room.receive(0, Grab{{}, room.snapshot().bodies[0].position()});
    run(room, 150);
    EXPECT_TRUE(room.snapshot().cursors.at(0).held);
    run(room, 50);
    EXPECT_TRUE(room.snapshot().cursors.empty());
    room.receive(0, Move{middle});
    EXPECT_FALSE(room.snapshot().cursors.at(0).held);
}

TEST(Room, AnAccountHasOneCursorWhichAlwaysStartsInTheSamePlace) {
    Room room = room_of(2);
    room.receive(0, SetCollision{false});
    room.leave(1);
    room.join({2, "Player"});
    const Vec2 entrance = room.snapshot().cursors.at(1).position;
    const Vec2 offset = glm::abs(entrance - geometry_of(room).start);
    EXPECT_TRUE(offset.x <= 400 && offset.y <= 300);
    room.receive(1, Grab{{}, middle});
    EXPECT_EQ(room.join({2, "Renamed"}), 1);
    EXPECT_EQ(room.snapshot().cursors.size(), 2);
    EXPECT_FALSE(room.snapshot().cursors[1].held);
    room.leave(1);
    room.join({2, "Player"});
    EXPECT_EQ(room.snapshot().cursors.at(1).position, entrance);
}

TEST(Room, AWhistleLastsThirtyTicksAndAPlayerGetsFiveASecond) {
    Room room = room_of(60);
    for (int count = 0; count < 9; ++count) room.receive(0, Whistle{middle});
    run(room, 30);
    EXPECT_EQ(room.snapshot().whistles.size(), 5);
    run(room, 1);
    EXPECT_TRUE(room.snapshot().whistles.empty());
    for (PlayerId count = 0; count < 300; ++count) room.receive(count % 60, Whistle{middle});
    EXPECT_EQ(room.snapshot().whistles.size(), 256);
}

TEST(Room, HeavyBodiesAreWeighedForTwoThirdsOfThoseThereAtTheStart) {
    for (const auto& [players, mass] : {std::pair{1, 2.0f}, {3, 2.0f}, {4, 3.5f}, {8, 8.0f}}) {
        Room room = room_of(players);
        room.load(2);
        EXPECT_EQ(geometry_of(room).bodies.at(0).mass, mass);
        room.load(1);
        EXPECT_EQ(geometry_of(room).bodies.at(0).mass, 1);
    }
}

TEST(Room, AGoalUnsolvesAndALevelIsCompleteOnlyAfterThirtyTicksSolved) {
    TestRoom test_room(Level{.geometry = {.bodies = {block(1)}, .goals = {{0, {middle, Vec2(20)}}}}});
    const PlayerId player = test_room.pull({90, 0}, {600, 0});
    test_room.run(1);
    EXPECT_EQ(test_room.room.snapshot().solved_goals, 1);
    test_room.run(60);
    EXPECT_EQ(test_room.room.snapshot().solved_goals, 0);
    EXPECT_FALSE(test_room.room.snapshot().is_complete);
    test_room.room.receive(player, ProposeReset{});
    test_room.run(29);
    EXPECT_EQ(test_room.room.completed_levels(), 0);
    test_room.run(1);
    EXPECT_EQ(test_room.room.completed_levels(), 1);
}

TEST(Room, AShapeGoalNeedsTheMiddleOfEveryPiece) {
    Solid pair = block(1, Vec2(100), Solid::Kind::Shape);
    pair.pieces.push_back({{100, 0}, Vec2(50)});
    for (const float half : {100, 101}) {
        TestRoom test_room(Level{.geometry = {.bodies = {pair}, .goals = {{0, {middle, Vec2(half)}}}}});
        test_room.run(1);
        EXPECT_EQ(test_room.room.snapshot().solved_goals, half > 100 ? 1 : 0);
    }
}

TEST(Voting, TwoThirdsPassItAndNoFewer) {
    for (const auto& [voters, needed] : {std::pair{1, 1}, {2, 2}, {3, 2}, {4, 3}, {5, 4}, {6, 4}}) {
        Room room = room_of(voters);
        room.receive(0, ProposeLevel{2});
        for (int yes = 1; yes < needed; ++yes) {
            EXPECT_EQ(room.level(), 1);
            room.receive(yes, CastVote{true});
        }
        EXPECT_EQ(room.level(), 2);
        EXPECT_THAT(room.take_messages(), testing::ElementsAre(is_a<Geometry>(), is_a<LevelLoaded>()));
        EXPECT_TRUE(room.take_messages().empty());
    }
}

TEST(Voting, ItFailsAtOnceWhenItCannotPassAndOtherwiseAtTick450) {
    Room room = room_of(2);
    room.receive(0, ProposeReset{});
    room.receive(1, CastVote{false});
    EXPECT_FALSE(room.snapshot().vote);
    EXPECT_THAT(
        room.take_messages(),
        testing::ElementsAre(testing::VariantWith<VoteFailed>(VoteFailed{.level = 0, .yes = 1, .no = 1, .needed = 2})));
    room.receive(0, ProposeLevel{5});
    run(room, 449);
    EXPECT_TRUE(room.snapshot().vote);
    run(room, 1);
    EXPECT_FALSE(room.snapshot().vote);
    EXPECT_THAT(room.take_messages(), testing::ElementsAre(testing::VariantWith<VoteFailed>(VoteFailed{
                                          .level = 5, .yes = 1, .no = 0, .needed = 2, .has_timed_out = true})));
    EXPECT_TRUE(room.take_messages().empty());
}

TEST(Voting, EveryoneAskingAtOnceIsOneVoteThatPasses) {
    for (const ClientMessage& proposal : std::initializer_list<ClientMessage>{ProposeLevel{2}, ProposeReset{}}) {
        for (int players = 2; players <= 6; ++players) {
            Room room = room_of(players);
            int starts = 0;
            for (int player = 0; player < players; ++player) {
                room.receive(player, proposal);
                run(room, 2);
                for (const ServerMessage& news : room.take_messages()) starts += std::holds_alternative<Geometry>(news);
            }
            EXPECT_EQ(starts, 1) << players;
            EXPECT_FALSE(room.snapshot().vote) << players;
        }
    }
}

TEST(Voting, AskingTwiceIsOneYesAndAskingASecondAfterItPassedIsANewVote) {
    Room room = room_of(3);
    room.receive(0, ProposeReset{});
    room.receive(0, ProposeReset{});
    EXPECT_THAT(room.snapshot().vote, testing::Optional(testing::Field(&VoteState::yes, 1)));
    room.receive(1, CastVote{true});
    run(room, 30);
    room.receive(2, ProposeReset{});
    EXPECT_TRUE(room.snapshot().vote);
}

TEST(Voting, LatecomersAndRivalProposalsDoNotCountButASecondBallotDoes) {
    Room room = room_of(3);
    for (const int level : {1, 0, -1, 15, 99}) room.receive(0, ProposeLevel{level});
    EXPECT_FALSE(room.snapshot().vote);
    room.receive(0, ProposeLevel{2});
    room.receive(1, ProposeLevel{3});
    room.receive(room.join({9, "Late"}), CastVote{true});
    room.receive(1, CastVote{false});
    EXPECT_EQ(room.level(), 1);
    room.receive(1, CastVote{true});
    EXPECT_EQ(room.level(), 2);
}

TEST(Voting, AResetEndsHoldsAndKeepsPlayersWhistlesAndToggles) {
    TestRoom test_room(block(1));
    const PlayerId player = test_room.pull({90, 0}, {800, 0});
    test_room.run(30);
    std::ignore = test_room.room.take_messages();
    for (const ClientMessage& message :
         std::initializer_list<ClientMessage>{Whistle{middle}, SetWrapping{true}, ProposeReset{}}) {
        test_room.room.receive(player, message);
    }
    EXPECT_THAT(test_room.room.take_messages(), testing::ElementsAre(is_a<Geometry>()));
    EXPECT_EQ(test_room.distance_moved(), 0);
    EXPECT_FALSE(test_room.cursor(player).held);
    EXPECT_EQ(test_room.room.snapshot().whistles.size(), 1);
    EXPECT_TRUE(test_room.room.snapshot().toggles.tethers_wrap);
}

class Circuit : public testing::Test {
protected:
    static constexpr int loose = -1;

    void carry(std::uint32_t end, Vec2 to) {
        room.receive(0, Grab{{Target::Kind::WireEnd, end}, middle});
        room.receive(0, Move{to});
        room.receive(0, Release{});
    }

    /// Terminals 0 and 1 are the battery's, 2 and 3 the resistor's, 4 and 5 the bulb's.
    bool lights(std::array<int, 6> terminals) {
        for (std::uint32_t end = 0; const int terminal : terminals) {
            carry(end++, terminal == loose ? Vec2(100) : geometry_of(room).terminal(terminal) + Vec2(0, 89));
        }
        room.step();
        return room.snapshot().is_lit;
    }

    Room room = room_of(2, 14);
};

TEST_F(Circuit, TheBulbLightsOnlyInSeriesWithTheResistor) {
    EXPECT_TRUE(lights({0, 2, 3, 4, 5, 1}));
    EXPECT_TRUE(lights({2, 1, 5, 0, 3, 4}));
    EXPECT_FALSE(lights({0, 2, 3, 4, 5, loose}));
    EXPECT_FALSE(lights({0, 4, 5, 1, loose, loose}));
    EXPECT_FALSE(lights({0, 4, 5, 1, 2, 3}));
    EXPECT_FALSE(lights({0, 2, 2, 4, 5, 1}));
    EXPECT_FALSE(lights({0, 2, 3, 1, 4, 5}));
}

TEST_F(Circuit, AHeldEndIsUnpluggedHasNoLeashAndCannotBeTaken) {
    ASSERT_TRUE(lights({0, 2, 3, 4, 5, 1}));
    const Target end{Target::Kind::WireEnd, 3};
    room.receive(0, Grab{end, middle});
    room.receive(1, Grab{end, middle});
    room.receive(0, Move{{100, 100}});
    room.step();
    EXPECT_FALSE(room.snapshot().is_lit);
    EXPECT_FALSE(room.snapshot().cursors.at(1).held);
    EXPECT_EQ(room.snapshot().wire_ends.at(3).position, Vec2(100));
    carry(2, geometry_of(room).terminal(3) + Vec2(0, 91));
    EXPECT_FALSE(room.snapshot().wire_ends.at(2).terminal);
}

/// Level 2, weighed for four, with its block dragged and turned, and level 14 completed.
Room played_room() {
    Room room = room_of(4, 14);
    for (std::uint32_t end = 0; const int terminal : {0, 2, 3, 4, 5, 1}) {
        room.receive(0, Grab{{Target::Kind::WireEnd, end++}, geometry_of(room).terminal(terminal)});
    }
    room.receive(0, Release{});
    run(room, 30);
    room.load(2);
    room.receive(0, SetWrapping{true});
    const Vec2 block = room.snapshot().bodies.at(0).position();
    for (PlayerId player = 0; player < 4; ++player) {
        room.receive(player, Grab{{}, block - 100.0f});
        room.receive(player, Move{block + Vec2(300, -100)});
    }
    run(room, 20);
    return room;
}

TEST(Saving, ARoomComesBackAsItWasAndAtRest) {
    const Room before = played_room();
    Room after;
    ASSERT_EQ(after.restore(before.save()).error_or(""), "");
    run(after, 30);
    EXPECT_EQ(after.level(), 2);
    EXPECT_EQ(after.completed_levels(), 1U << 13U);
    EXPECT_TRUE(after.snapshot().toggles.tethers_wrap);
    EXPECT_EQ(geometry_of(after).bodies.at(0).mass, 3.5);
    const Placement left = before.snapshot().bodies.at(0);
    EXPECT_NE(left.position(), built_in_levels()[1].geometry.bodies[0].placement.position());
    EXPECT_THAT(after.snapshot().bodies.at(0).position(), is_at(left.position().x, left.position().y));
    EXPECT_NEAR(after.snapshot().bodies[0].angle(), left.angle(), 1e-3);
    const std::string at_rest = after.save();
    run(after, 30);
    EXPECT_EQ(after.save(), at_rest);
}

TEST(Saving, ASaveOfTheFirstFormatOpens) {
    Room room;
    ASSERT_EQ(room.restore(yard::test::read_file(yard::test::checkout / "tests/fixtures/cursors/room-version-1.bin"))
                  .error_or(""),
              "");
    EXPECT_EQ(room.level(), 2);
    EXPECT_EQ(room.completed_levels(), 1U << 13U);
    EXPECT_EQ(geometry_of(room).bodies.at(0).mass, 3.5);
}

TEST(Saving, ADamagedSaveLeavesTheLevelAtItsStart) {
    const std::string whole = played_room().save();
    EXPECT_TRUE(rc::check([&] {
        std::string damaged = whole;
        const std::size_t at = *rc::gen::inRange(0UZ, whole.size());
        *rc::gen::arbitrary<bool>() ? damaged.resize(at) : void(damaged[at] ^= *rc::gen::inRange<char>(1, 127));
        Room room(built_in_levels(), 2);
        RC_ASSERT(!room.restore(damaged));
        RC_ASSERT(room.save() == Room(built_in_levels(), 2).save());
    }));
}

TEST(Saving, ALevelThatHasChangedRestartsButItsRoomKeepsItsProgress) {
    std::vector<Level> levels(built_in_levels().begin(), built_in_levels().end());
    ++levels[1].fingerprint;
    Room room(levels, 2);
    EXPECT_THAT(room.restore(played_room().save()).error_or(""), testing::HasSubstr("Level 2 has changed"));
    EXPECT_EQ(room.completed_levels(), 1U << 13U);
    EXPECT_EQ(room.snapshot().bodies.at(0), levels[1].geometry.bodies[0].placement);
}

}  // namespace
}  // namespace yard::cursors::test
