#include "server/pads/forwarder.h"

#include <array>
#include <set>

#include <gmock/gmock.h>

#include "server/pads/codes.h"
#include "server/pads/protocol.h"
#include "support/recording_socket.h"

namespace yard::pads {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using enum net::CloseReason;
using test::RecordingSocket;
using testing::ElementsAre;
using testing::IsEmpty;

const Forwarder::Time start{1h};
const Device tv{.code = "TV"};

Device phone(char letter, const std::string& code = "TV") { return {code, std::string(id_length, letter)}; }
net::CloseReason reason_of(const RecordingSocket& socket) { return static_cast<net::CloseReason>(socket.close_code); }

struct Pads : testing::Test {
    Pads() {
        forwarder.enter(screen, tv, start);
        forwarder.enter(ada, phone('a'), start);
    }

    Forwarder forwarder{{}};
    RecordingSocket screen;
    RecordingSocket ada;
    RecordingSocket other;
};

TEST_F(Pads, APressReachesOnlyItsOwnScreen) {
    forwarder.enter(other, {.code = "ELSEWHERE"}, start);
    forwarder.receive(ada, "xy", start);
    EXPECT_THAT(screen.certain, ElementsAre("\1aaaaaaaaxy"));
    EXPECT_THAT(other.certain, IsEmpty());
}

TEST_F(Pads, ANoteReachesOnlyTheScreensOwnPhone) {
    forwarder.enter(other, phone('b', "ELSEWHERE"), start);
    forwarder.receive(screen, "aaaaaaaaP1", start);
    forwarder.receive(screen, "bbbbbbbbP2", start);
    EXPECT_THAT(ada.certain, ElementsAre("\1P1"));
    EXPECT_THAT(other.certain, IsEmpty());
    EXPECT_EQ(screen.close_code, 0);
}

TEST_F(Pads, TheScreenHearsWhoComesAndGoes) {
    forwarder.enter(other, phone('b'), start);
    EXPECT_EQ(screen.latest, "\0aaaaaaaabbbbbbbb"s);
    forwarder.leave(ada);
    EXPECT_EQ(screen.latest, "\0bbbbbbbb"s);
}

TEST_F(Pads, PhonesWaitWhileTheScreenReloads) {
    forwarder.leave(screen);
    EXPECT_EQ(ada.latest, "\0\0"s);
    forwarder.receive(ada, "xy", start);
    forwarder.enter(other, tv, start);
    EXPECT_EQ(ada.latest, "\0\1"s);
    EXPECT_EQ(other.latest, "\0aaaaaaaa"s);
    EXPECT_THAT(other.certain, IsEmpty());
}

TEST_F(Pads, APhoneThatComesAgainTakesOverFromItsOldSocket) {
    forwarder.enter(other, phone('a'), start);
    EXPECT_EQ(reason_of(ada), TakenOver);
    forwarder.receive(ada, "no", start);
    forwarder.leave(ada);
    forwarder.receive(other, "xy", start);
    EXPECT_EQ(screen.latest, "\0aaaaaaaa"s);
    EXPECT_THAT(screen.certain, ElementsAre("\1aaaaaaaaxy"));
}

TEST_F(Pads, AScreenThatComesAgainTakesOverFromItsOldSocket) {
    forwarder.enter(other, tv, start);
    EXPECT_EQ(reason_of(screen), TakenOver);
    forwarder.leave(screen);
    forwarder.receive(ada, "xy", start);
    EXPECT_THAT(other.certain, ElementsAre("\1aaaaaaaaxy"));
}

TEST_F(Pads, AFifthPhoneGetsInOnlyInPlaceOfASilentOne) {
    std::array<RecordingSocket, 3> friends;
    for (char letter = 'b'; RecordingSocket & each : friends) forwarder.enter(each, phone(letter++), start + 1s);
    forwarder.enter(other, phone('e'), start + 4s);
    EXPECT_EQ(reason_of(other), RoomFull);

    forwarder.receive(ada, "xy", start + 5s);
    forwarder.receive(friends[0], "xy", start + 5s);
    forwarder.receive(friends[2], "xy", start + 5s);
    RecordingSocket later;
    forwarder.enter(later, phone('e'), start + 6s);
    EXPECT_EQ(reason_of(friends[1]), Idle);
    EXPECT_EQ(screen.latest, "\0aaaaaaaabbbbbbbbddddddddeeeeeeee"s);
}

TEST_F(Pads, GarbageClosesItsSenderAndReachesNobody) {
    for (const std::string& bytes : {""s, "x"s, "xyz"s}) {
        RecordingSocket sender;
        forwarder.enter(sender, phone('b'), start);
        forwarder.receive(sender, bytes, start);
        EXPECT_EQ(reason_of(sender), Misbehaved);
    }
    EXPECT_THAT(screen.certain, IsEmpty());
    for (const std::size_t size : {id_length, id_length + max_note_bytes + 1}) {
        RecordingSocket sender;
        forwarder.enter(sender, tv, start);
        forwarder.receive(sender, std::string(size, 'a'), start);
        EXPECT_EQ(reason_of(sender), Misbehaved);
    }
    EXPECT_THAT(ada.certain, IsEmpty());
}

TEST_F(Pads, QuickThumbsPassButAFloodIsClosed) {
    for (int press = 0; press < 1'000; ++press) forwarder.receive(ada, "xy", start + press * 25ms);
    EXPECT_EQ(screen.certain.size(), 1'000);
    for (int press = 0; press < 1'000; ++press) forwarder.receive(ada, "xy", start + 1min);
    EXPECT_EQ(reason_of(ada), Misbehaved);
    EXPECT_LT(screen.certain.size(), 1'200);
    EXPECT_EQ(screen.close_code, 0);
}

TEST(PadLimits, AFullServerTakesNoNewCodeUntilOneIsFree) {
    Forwarder forwarder({.max_screens = 1});
    std::array<RecordingSocket, 4> sockets;
    forwarder.enter(sockets[0], phone('a'), start);
    forwarder.enter(sockets[1], tv, start);
    forwarder.enter(sockets[2], {.code = "ELSEWHERE"}, start);
    EXPECT_EQ(sockets[1].close_code, 0);
    EXPECT_EQ(reason_of(sockets[2]), RoomFull);
    forwarder.leave(sockets[0]);
    forwarder.leave(sockets[1]);
    forwarder.enter(sockets[3], {.code = "ELSEWHERE"}, start);
    EXPECT_EQ(sockets[3].close_code, 0);
}

TEST(PadLimits, AnAddressAtItsLimitCanStillReconnect) {
    Forwarder forwarder({.max_sockets_per_client = 1});
    std::array<RecordingSocket, 3> sockets;
    forwarder.enter(sockets[0], phone('a'), start);
    forwarder.enter(sockets[1], phone('b'), start);
    forwarder.enter(sockets[2], phone('a'), start);
    EXPECT_EQ(reason_of(sockets[1]), RoomFull);
    EXPECT_EQ(sockets[2].close_code, 0);
}

TEST(PadCodes, EachKeyHasACodeOfItsOwn) {
    std::set<std::string> codes;
    for (int key = 0; key < 1'000; ++key) codes.insert(code_of_screen(std::to_string(key)));
    EXPECT_EQ(codes.size(), 1'000);
    EXPECT_TRUE(std::ranges::all_of(codes, is_code));
    EXPECT_TRUE(codes.contains(code_of_screen("7")));
    EXPECT_FALSE(is_code("BCDFGHJKLMN"));
    EXPECT_FALSE(is_code("BCDFGHJKLMNA"));
}

}  // namespace
}  // namespace yard::pads
