#include "games/cursors/common/protocol.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/cursors/sim/room.h"
#include "support/present.h"

namespace yard::cursors {
namespace {

using namespace std::string_literals;

/// Eight players pull on the first level's block.
Room busy_room() {
    Room room;
    const Vec2 block = room.snapshot().bodies.at(0).position();
    for (AccountId account = 1; account <= 8; ++account) {
        const PlayerId id = room.join({account, "Zoë <b>", 0x123456});
        room.receive(id, Grab{{}, block + Vec2(account * 20 - 90, 60)});
        room.receive(id, Move{block + Vec2(500, account * 7.3)});
    }
    room.step();
    return room;
}

std::vector<std::string> every_kind_from_a_room() {
    Room room = busy_room();
    room.receive(0, Whistle{{1, 2}});
    room.receive(0, ProposeLevel{2});
    std::vector<std::string> messages{encode(room.snapshot()), encode(LevelLoaded{3})};
    for (const ServerMessage& message : room.greeting_for(5)) messages.push_back(encode(message));
    return messages;
}

TEST(Protocol, AClientsMessagesHaveTheBytesOfThisVersion) {
    ASSERT_EQ(protocol_version, 1);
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
        EXPECT_EQ(encode(test::present(decode_client_message(bytes))), bytes);
    }
}

TEST(Protocol, WhatIsNotExactlyOneMessageIsNone) {
    for (const std::string& bytes : {""s, "\x09"s, "\2\0"s, "\0\0\0"s, "\6\2"s, std::string(100, '\xff')}) {
        EXPECT_FALSE(decode_client_message(bytes)) << testing::PrintToString(bytes);
    }
    for (const std::string& whole : every_kind_from_a_room()) {
        EXPECT_EQ(encode(test::present(decode_server_message(whole))), whole);
        for (std::size_t size = 0; size < whole.size(); ++size)
            EXPECT_FALSE(decode_server_message(whole.substr(0, size)));
    }
}

TEST(Protocol, GeometryArrivesExactlyAndASnapshotToAQuarterOfAPixel) {
    const Room room = busy_room();
    const ServerMessage geometry = room.greeting_for(0).back();
    EXPECT_EQ(std::get<Geometry>(test::present(decode_server_message(encode(geometry)))), std::get<Geometry>(geometry));

    const Snapshot sent = room.snapshot();
    const Snapshot received = std::get<Snapshot>(test::present(decode_server_message(encode(sent))));
    EXPECT_LT(glm::distance(received.bodies.at(0).position(), sent.bodies[0].position()), 0.18f);
    for (std::size_t index = 0; index < 8; ++index) {
        EXPECT_LT(glm::distance(received.cursors.at(index).position, sent.cursors[index].position), 0.18f);
        EXPECT_LT(glm::distance(received.cursors[index].tether.at(0), sent.cursors[index].tether[0]), 0.18f);
        EXPECT_NEAR(received.cursors[index].pull, sent.cursors[index].pull, 0.007f);
    }
}

TEST(Protocol, ASnapshotOfEightPlayersPullingIsSmall) { EXPECT_LE(encode(busy_room().snapshot()).size(), 160); }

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
