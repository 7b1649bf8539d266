// Clients and a room, with a network between them that takes its time.
#include "games/cursors/view/client.h"

#include <deque>

#include "engine/core/random.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/test_room.h"
#include "games/cursors/view/picture.h"
#include "support/present.h"

namespace yard::cursors::test {
namespace {

constexpr double frame_s = 1.0 / 60;

/// One direction of a stream: late, but in order.
class Pipe {
public:
    void put(std::string bytes, double due_s) { queue_.emplace_back(due_s, std::move(bytes)); }

    void drain(double now_s, const auto& take) {
        for (; !queue_.empty() && queue_.front().first <= now_s; queue_.pop_front()) take(queue_.front().second);
    }

private:
    std::deque<std::pair<double, std::string>> queue_;
};

class Clients : public testing::Test {
protected:
    struct Seat {
        Client client;
        PlayerId id = 0;
        Pipe up, down;
        bool is_drawing = true;
        std::vector<Cue> cues;
    };

    void start(std::uint32_t level, double delay_s = 0, double jitter_s = 0) {
        delay_s_ = delay_s;
        jitter_s_ = jitter_s;
        room.load(level);
        for (AccountId account = 1; Seat & seat : seats) {
            seat.client.camera().resize({1440, 900}, 0);
            seat.id = room.join({account++, "Player", 0x336699});
            for (const ServerMessage& message : room.greeting_for(seat.id)) seat.client.receive(encode(message));
        }
        run(150);
    }

    void run(int frames) {
        for (; frames > 0; --frames) {
            now_s += frame_s;
            for (Seat& seat : seats) exchange(seat);
            if (++frames_run_ % 2 != 0) continue;
            room.step();
            std::vector<ServerMessage> messages = room.take_messages();
            messages.emplace_back(room.snapshot());
            for (Seat& seat : seats) {
                for (const ServerMessage& message : messages) seat.down.put(encode(message), due_s());
            }
        }
    }

    [[nodiscard]] Contact at(const Client& client, Vec2 point, int finger = 0) const {
        return {finger, (point - client.camera().to_world({})) * client.camera().zoom(), finger != 0, now_s};
    }
    [[nodiscard]] Contact on_screen(Vec2 pixel, int finger = 0) const { return {finger, pixel, finger != 0, now_s}; }
    [[nodiscard]] Vec2 block_at() const { return room.snapshot().bodies.at(0).position(); }
    static long whistles(const Seat& seat) { return std::ranges::count(seat.cues, Cue::Kind::Whistle, &Cue::kind); }

    Room room;
    std::array<Seat, 2> seats;
    Client& ann = seats[0].client;
    Client& bob = seats[1].client;
    double now_s = 0;

private:
    double due_s() { return now_s + delay_s_ + random_.between(0, jitter_s_); }

    void exchange(Seat& seat) {
        seat.down.drain(now_s, [&](const std::string& bytes) { seat.client.receive(bytes); });
        if (seat.is_drawing) seat.client.advance(frame_s);
        for (std::string& bytes : seat.client.take_outgoing()) seat.up.put(std::move(bytes), due_s());
        seat.up.drain(now_s, [&](const std::string& bytes) {
            room.receive(seat.id, yard::test::present(decode_client_message(bytes)));
        });
        std::ranges::copy(seat.client.take_cues(), std::back_inserter(seat.cues));
    }

    double delay_s_ = 0;
    double jitter_s_ = 0;
    int frames_run_ = 0;
    Random random_{7};
};

TEST_F(Clients, WithLagAndJitterOnesOwnCursorIsImmediateAndAnothersSmooth) {
    start(1, 0.15, 0.06);
    ann.send(SetCollision{false});
    constexpr float px_per_frame = 5;
    Vec2 last_seen(0);
    for (int frame = 0; frame < 400; ++frame) {
        const Vec2 pointer(4000 + frame * px_per_frame, 5000);
        ann.move(at(ann, pointer));
        run(1);
        const Vec2 seen = bob.shown().cursors.front().position;
        if (frame > 100) {
            EXPECT_THAT(ann.shown().cursors.back().position, is_at(pointer.x, pointer.y));
            EXPECT_NEAR(seen.x - last_seen.x, px_per_frame, 0.7 * px_per_frame) << frame;
            EXPECT_LT(pointer.x - seen.x, 36 * px_per_frame);
        }
        last_seen = seen;
    }
}

TEST_F(Clients, ATetherAndItsLeashShowBeforeTheRoomHasHeardOfThem) {
    start(2, 0.15);
    ann.press(at(ann, block_at() + Vec2(90, 0)));
    ann.move(at(ann, block_at() + Vec2(600, 0)));
    run(1);
    EXPECT_FALSE(room.snapshot().cursors.at(0).held);
    EXPECT_THAT(picture_of(ann).cursors.back().position - block_at(), is_at(400, 0));
    run(40);
    EXPECT_NEAR(picture_of(bob).bodies.at(0).net_pull, 1.5, 0.01);
    EXPECT_FALSE(picture_of(bob).bodies[0].beats_its_mass);
    ann.let_go();
    run(20);
    EXPECT_FALSE(room.snapshot().cursors.at(0).held);
}

TEST_F(Clients, EveryoneHearsAWhistleOnceAndTheWhistlerAtOnce) {
    start(1, 0.15, 0.06);
    ann.press(on_screen({20, 20}));
    ann.lift(on_screen({24, 20}));
    run(1);
    EXPECT_EQ(whistles(seats[0]), 1);
    run(120);
    EXPECT_EQ(whistles(seats[0]), 1);
    EXPECT_EQ(whistles(seats[1]), 1);
}

TEST_F(Clients, ADragOrALongPressOnEmptySpaceIsNoWhistleAndADragPans) {
    start(1);
    const Vec2 under = ann.camera().to_world({20, 20});
    ann.press(on_screen({20, 20}));
    run(16);
    ann.lift(on_screen({20, 20}));
    ann.press(on_screen({20, 20}));
    ann.move(on_screen({25, 20}));
    ann.lift(on_screen({25, 20}));
    run(10);
    EXPECT_EQ(whistles(seats[1]), 0);
    EXPECT_THAT(ann.camera().to_world({25, 20}), is_at(under.x, under.y));
}

TEST_F(Clients, AFingerHasAWiderReachAndASecondOnePinchesWithoutDroppingTheHold) {
    start(2);
    const Vec2 beside = block_at() + Vec2(100 + 20 / ann.camera().zoom(), 0);
    ann.press(at(ann, beside));
    EXPECT_FALSE(ann.held());
    ann.let_go();
    const Contact first = at(ann, beside, 1);
    const float zoom = ann.camera().zoom();
    ann.press(first);
    ann.press(on_screen(first.pixel + Vec2(100, 0), 2));
    ann.move(on_screen(first.pixel + Vec2(200, 0), 2));
    ann.lift(on_screen(first.pixel + Vec2(200, 0), 2));
    run(6);
    EXPECT_NEAR(ann.camera().zoom(), 2 * zoom, 1e-4);
    EXPECT_EQ(room.snapshot().cursors.at(0).held, Target());
    EXPECT_EQ(whistles(seats[0]), 0);
}

TEST_F(Clients, TheViewFollowsAHeldBodyOnceSomeOfThePuzzleIsOutOfSight) {
    start(2);
    const Vec2 framed = ann.camera().centre();
    ann.press(at(ann, block_at()));
    run(30);
    EXPECT_THAT(ann.camera().centre(), is_at(framed.x, framed.y));
    ann.camera().zoom_by(100, at(ann, block_at()).pixel);
    EXPECT_EQ(ann.camera().zoom(), 4);
    const Vec2 before = ann.camera().centre();
    const Vec2 goal = (ann.shown().cursors.back().position + block_at()) / 2.0f;
    run(1);
    EXPECT_NEAR(glm::distance(ann.camera().centre(), goal) / glm::distance(before, goal), 0.88, 0.002);
}

TEST_F(Clients, OfTwoWhoReachForOneWireEndTheSlowerLetsGo) {
    start(14, 0.15);
    const Vec2 end = room.snapshot().wire_ends.at(0).position;
    ann.press(at(ann, end));
    run(2);
    bob.press(at(bob, end));
    EXPECT_TRUE(bob.held());
    run(30);
    EXPECT_TRUE(ann.held());
    EXPECT_FALSE(bob.held());

    const Vec2 terminal = ann.geometry().terminal(2);
    ann.lift(at(ann, terminal + 40.0f));
    for (int frame = 0; frame < 120; ++frame) {
        run(1);
        ASSERT_THAT(ann.shown().wire_ends.at(0).position, is_at(terminal.x, terminal.y)) << "It must not jump back.";
    }
}

TEST_F(Clients, ALostConnectionLeavesNothingHeldSlidingOrToVoteOn) {
    start(1);
    ann.press(at(ann, block_at() + Vec2(90, 0)));
    ann.move(at(ann, block_at() + Vec2(1000, 0)));
    bob.send(ProposeReset{});
    run(60);
    ASSERT_TRUE(ann.status().vote && picture_of(ann).bodies.at(0).is_moving);
    ann.lose_room();
    ann.advance(frame_s);
    EXPECT_FALSE(ann.held() || ann.status().vote || picture_of(ann).bodies.at(0).is_moving);
}

TEST_F(Clients, AFailedVoteIsHeardOnceAndShownForFiveSecondsOrUntilTheNext) {
    start(1);
    const auto turn_down = [&] {
        ann.send(ProposeLevel{4});
        run(6);
        EXPECT_FALSE(ann.status().failed_vote);
        bob.send(CastVote{false});
        run(6);
    };
    turn_down();
    for (const Seat& seat : seats) {
        EXPECT_EQ(seat.client.status().failed_vote, (VoteFailed{.level = 4, .yes = 1, .no = 1, .needed = 2}));
        EXPECT_EQ(std::ranges::count(seat.cues, Cue::Kind::VoteFailed, &Cue::kind), 1);
    }
    turn_down();
    run(280);
    EXPECT_TRUE(ann.status().failed_vote);
    run(20);
    EXPECT_FALSE(ann.status().failed_vote);
}

TEST_F(Clients, ALevelCountsOnceAndOnlyForThoseWhoSawItCompleted) {
    start(1);
    Snapshot done = room.snapshot();
    done.is_complete = true;
    Client latecomer;
    for (const ServerMessage& message : room.greeting_for(0)) latecomer.receive(encode(message));
    EXPECT_EQ(ann.take_completed_level(), 0U);

    for (Client* client : {&ann, &latecomer}) client->receive(encode(done));
    EXPECT_EQ(ann.take_completed_level(), 1U);
    EXPECT_EQ(latecomer.take_completed_level(), 0U);
    ann.receive(encode(done));
    EXPECT_EQ(ann.take_completed_level(), 0U);
    EXPECT_EQ(ann.puzzle_count(), built_in_levels().size());
}

TEST_F(Clients, ProposingThePresentLevelProposesARestart) {
    start(2);
    ann.propose_level(2);
    run(10);
    EXPECT_EQ(yard::test::present(bob.status().vote).level, 0U);
    bob.send(CastVote{false});
    run(10);
    ann.propose_level(3);
    run(10);
    EXPECT_EQ(yard::test::present(bob.status().vote).level, 3U);
}

TEST(Status, ARoomIsShortOfPlayersWhileItsCursorsCannotSlideABody) {
    const auto is_short = [](std::size_t cursors, bool is_complete) {
        const Snapshot snapshot{.is_complete = is_complete, .cursors = std::vector<CursorState>(cursors)};
        return status_of(snapshot, {.bodies = {block(2)}}, 0).is_short_of_players;
    };
    EXPECT_TRUE(is_short(1, false));
    EXPECT_FALSE(is_short(2, false));
    EXPECT_FALSE(is_short(0, false));
    EXPECT_FALSE(is_short(1, true));
}

TEST_F(Clients, ATabThatWasInTheBackgroundComesBackToThePresent) {
    start(1);
    seats[1].is_drawing = false;
    ann.press(at(ann, block_at() + Vec2(90, 0)));
    ann.move(at(ann, block_at() + Vec2(1000, 0)));
    run(7200);
    EXPECT_EQ(room.snapshot().cursors.size(), 1);
    bob.advance(120);
    EXPECT_THAT(bob.shown().bodies.at(0).position(), is_at(block_at().x, block_at().y));
    seats[1].is_drawing = true;
    run(6);
    EXPECT_EQ(room.snapshot().cursors.size(), 2);
    EXPECT_LE(room.snapshot().tick - bob.shown().tick, 3);
}

}  // namespace
}  // namespace yard::cursors::test
