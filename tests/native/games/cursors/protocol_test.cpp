#include "games/cursors/common/protocol.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/cursors/sim/room.h"
#include "support/present.h"

namespace yard::cursors {
namespace {

using namespace std::string_literals;

/// Eight players pull, shared among the level's bodies.
Room busy_room(std::uint32_t level = 1) {
    Room room(built_in_levels(), level);
    const std::vector<Placement> bodies = room.snapshot().bodies;
    for (AccountId account = 1; account <= 8; ++account) {
        const PlayerId id = room.join({account, "Zoë <b>", 0x123456});
        const Target body{.index = static_cast<std::uint32_t>(id % bodies.size())};
        const Vec2 block = bodies[body.index].position();
        room.receive(id, Grab{body, block + Vec2(account * 20 - 90, 60)});
        room.receive(id, Move{block + Vec2(500, account * 7.3)});
    }
    room.step();
    return room;
}

std::vector<std::string> every_kind_from_a_room() {
    Room room = busy_room();
    room.receive(0, Whistle{{1, 2}});
    room.receive(0, ProposeLevel{2});
    std::vector<std::string> messages{encode(room.snapshot()), encode(LevelLoaded{3}), encode(VoteFailed{})};
    for (const ServerMessage& message : room.greeting_for(5)) messages.push_back(encode(message));
    return messages;
}

TEST(Protocol, AClientsMessagesHaveTheBytesOfThisVersion) {
    ASSERT_EQ(protocol_version, 3);
    for (const auto& [message, bytes] : std::initializer_list<std::pair<ClientMessage, std::string>>{
             {Move{{1, -2}}, "\0\0\0\x80\x3f\0\0\0\xc0"s},
             {Grab{{Target::Kind::Wall, 2}, {0, 1}}, "\1\7\0\0\0\0\0\0\x80\x3f"s},
             {Release{}, "\2"},
             {Whistle{{0, 0}}, "\3\0\0\0\0\0\0\0\0"s},
             {ProposeReset{}, "\4"},
             {ProposeLevel{-1}, "\5\1"},
             {CastVote{true}, "\6\1"},
             {SetCollision{false}, "\7\0"s},
             {SetWrapping{true}, "\x08\1"}}) {
        EXPECT_EQ(encode(message), bytes);
        EXPECT_EQ(encode(yard::test::present(decode_client_message(bytes))), bytes);
    }
}

TEST(Protocol, AFailedVoteHasTheBytesOfThisVersion) {
    EXPECT_EQ(encode(VoteFailed{.level = 7, .yes = 2, .no = 0, .needed = 3, .has_timed_out = true}), "\5\7\2\0\3\1"s);
}

TEST(Protocol, WhatIsNotExactlyOneMessageIsNone) {
    for (const std::string& bytes : {""s, "\x09"s, "\2\0"s, "\0\0\0"s, "\6\2"s, std::string(100, '\xff')}) {
        EXPECT_FALSE(decode_client_message(bytes)) << testing::PrintToString(bytes);
    }
    for (const std::string& whole : every_kind_from_a_room()) {
        EXPECT_EQ(encode(yard::test::present(decode_server_message(whole))), whole);
        for (std::size_t size = 0; size < whole.size(); ++size)
            EXPECT_FALSE(decode_server_message(whole.substr(0, size)));
    }
}

TEST(Protocol, GeometryArrivesExactlyAndASnapshotToAQuarterOfAPixel) {
    const Room room = busy_room();
    const ServerMessage geometry = room.greeting_for(0).back();
    EXPECT_EQ(std::get<Geometry>(yard::test::present(decode_server_message(encode(geometry)))),
              std::get<Geometry>(geometry));

    const Snapshot sent = room.snapshot();
    const Snapshot received = std::get<Snapshot>(yard::test::present(decode_server_message(encode(sent))));
    EXPECT_LT(glm::distance(received.bodies.at(0).position(), sent.bodies[0].position()), 0.18f);
    for (std::size_t index = 0; index < 8; ++index) {
        EXPECT_LT(glm::distance(received.cursors.at(index).position, sent.cursors[index].position), 0.18f);
        EXPECT_LT(glm::distance(received.cursors[index].tether.at(0), sent.cursors[index].tether[0]), 0.18f);
        EXPECT_NEAR(received.cursors[index].pull, sent.cursors[index].pull, 0.007f);
    }
}

TEST(Protocol, ASnapshotOfEightPlayersPullingTakesAtMost100BytesOnEveryLevelWithABody) {
    for (std::uint32_t level = 1; level <= built_in_levels().size(); ++level) {
        if (built_in_levels()[level - 1].geometry.bodies.empty()) continue;
        Snapshot snapshot = busy_room(level).snapshot();
        snapshot.tick = 30 * 24 * 3600 * 30;  // A month of play.
        snapshot.completed_levels = 0x3fff;
        EXPECT_TRUE(std::ranges::all_of(snapshot.cursors, [](const auto& cursor) { return cursor.pull > 0; }));
        EXPECT_LE(encode(snapshot).size(), 100) << "level " << level;
    }
}

TEST(Protocol, ACursorHasTheBytesOfThisVersion) {
    const auto bytes_of = [](const CursorState& cursor) {
        const std::string bytes = encode(Snapshot{.cursors = {cursor}});
        return bytes.substr(8, bytes.size() - 11);
    };
    EXPECT_EQ(bytes_of({3, {1, 2}}), "\x0c\4\0\x08\0"s);
    EXPECT_EQ(bytes_of({3, {1, 2}, Target{Target::Kind::Body, 1}, {{1, -1}}, 1.5f}), "\x0e\4\0\x08\0\4\xc8\x7f\x78"s);
    EXPECT_EQ(bytes_of({3, {1, 2}, Target{Target::Kind::Wall, 1}, {{1, -1}}, 1.5f}),
              "\x0f\4\0\x08\0\4\1\4\0\xfc\xff\x78"s);
}

TEST(Protocol, EveryKindOfHoldArrivesWhole) {
    using enum Target::Kind;
    const std::vector<std::vector<Vec2>> tethers{
        {}, {{-510.75f, 510.75f}}, {{512, 0}}, {{0, -512.25f}}, {{100, 0.25f}, {100, -100}}};
    for (const Target target : {Target{Body, 0}, {Body, 1}, {Body, 2}, {Wall, 0}, {Wall, 999}, {WireEnd, 1}}) {
        for (const std::vector<Vec2>& tether : tethers) {
            const Snapshot sent{.cursors = {{max_players - 1, {0.25f, world_side_px}, target, tether, 0.75f}}};
            const CursorState cursor =
                std::get<Snapshot>(yard::test::present(decode_server_message(encode(sent)))).cursors.at(0);
            EXPECT_EQ(cursor.player, max_players - 1);
            EXPECT_EQ(cursor.position, sent.cursors[0].position);
            EXPECT_EQ(cursor.held, target);
            EXPECT_EQ(cursor.tether, tether);
            EXPECT_EQ(cursor.pull, 0.75f);
        }
    }
}

TEST(Protocol, AnyBytesFromAClientLeaveARoomWhoseSnapshotStillDecodes) {
    EXPECT_TRUE(rc::check([] {
        Room room = busy_room();
        for (int count = 0; count < 60; ++count) {
            constexpr std::array sizes{8, 9, 0, 8, 0, 1, 1, 1, 1};
            const int type = *rc::gen::resize(100, rc::gen::inRange(0, 9));
            const std::string content =
                *rc::gen::container<std::string>(sizes[type], rc::gen::resize(100, rc::gen::arbitrary<char>()));
            if (const auto message = decode_client_message(static_cast<char>(type) + content))
                room.receive(count % 9, *message);
            room.step();
            const Snapshot snapshot = room.snapshot();
            RC_ASSERT(decode_server_message(encode(snapshot)).has_value());
            for (const CursorState& cursor : snapshot.cursors)
                RC_ASSERT(cursor.position == clamped_to_world(cursor.position));
        }
    }));
}

}  // namespace
}  // namespace yard::cursors
