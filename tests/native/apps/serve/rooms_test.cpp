#include <gmock/gmock.h>

#include "apps/serve/test_server.h"
#include "engine/core/checksum.h"
#include "games/cursors/sim/room.h"
#include "server/storage/sqlite.h"

namespace yard::serve {
namespace {

using namespace std::chrono_literals;
using cursors::Geometry;
using cursors::Roster;
using cursors::Snapshot;
using net::CloseReason;
using test::Frame;
using test::Opcode;
using testing::HasSubstr;

constexpr const char* rooms_api = "/api/cursors/rooms";

int create(Browser& maker, const std::string& name) { return maker.act(rooms_api, {{"name", name}}).status; }
int remove(Browser& asker, const std::string& name) {
    return asker.act("/api/cursors/rooms/delete", {{"name", name}}).status;
}

void wait_for_members(Player& player, std::size_t count) {
    player.until<Roster>([&](const Roster& roster) { return roster.members.size() == count; });
}

/// Drags the first body some way, and returns where it comes to rest.
Vec2 move_the_block(Player& player) {
    const Vec2 start = player.until<Snapshot>().bodies[0].position();
    player.send(cursors::Grab{.press = start + Vec2{500, 0}});
    player.until<Snapshot>([&](const Snapshot& snapshot) {
        player.send(cursors::Move{start + Vec2{500, 0}});
        return snapshot.bodies[0].position().x > start.x + 30;
    });
    player.send(cursors::Release{});
    Vec2 last = start;
    player.until<Snapshot>([&](const Snapshot& snapshot) {
        return std::exchange(last, snapshot.bodies[0].position()) == snapshot.bodies[0].position();
    });
    return last;
}

TEST(Lobby, ListsMainWithItsPlayersAndItsLevel) {
    const TestServer host;
    Browser ada(host, "ada");
    EXPECT_EQ(ada.get(rooms_api).body, R"({"rooms":[{"canDelete":false,"level":1,"levelTitle":")" +
                                           cursors::built_in_levels()[0].geometry.sign.title +
                                           R"(","name":"main","players":0}]})");
    Player player(ada);
    player.send(cursors::ProposeLevel{2});
    player.until<cursors::LevelLoaded>();
    EXPECT_THAT(ada.get(rooms_api).body, HasSubstr(R"("players":1)"));
    wait_until([&] { return ada.get(rooms_api).body.contains(R"("level":2)"); });
}

TEST(Lobby, ItsPageIsCompressedAndNeverCached) {
    const TestServer host;
    Browser ada(host, "ada");
    ada.extra_headers = "Accept-Encoding: br\r\nIf-None-Match: *\r\n";
    const test::Reply reply = ada.get("/cursors");
    EXPECT_EQ(reply.body, "lobby, brotli");
    EXPECT_EQ(header_value(reply.headers, "Cache-Control"), "no-store");
}

TEST(Lobby, ARoomNeedsAPlainNewName) {
    const TestServer host;
    Browser ada(host, "ada");
    for (const std::string name : {"", "ab", "Den", "a b c", "_room", "../up", "practice"})
        EXPECT_EQ(create(ada, name), 400) << name;
    EXPECT_EQ(create(ada, std::string(33, 'a')), 400);
    EXPECT_EQ(create(ada, "main"), 409);
    EXPECT_THAT(ada.get("/cursors/den-2"), testing::FieldsAre(404, testing::_, "room"));
    EXPECT_EQ(create(ada, "den-2"), 201);
    EXPECT_THAT(ada.get("/cursors/den-2"), testing::FieldsAre(200, testing::_, "room"));
}

TEST(Lobby, EachLimitOnRoomsHasItsMessage) {
    const TestServer host({.rooms = {.max_rooms = 2, .max_rooms_per_account = 1}});
    Browser ada(host, "ada");
    ASSERT_EQ(create(ada, "one"), 201);
    EXPECT_THAT(ada.act(rooms_api, {{"name", "two"}}).body, HasSubstr("your limit of rooms, which is 1"));
    EXPECT_THAT(Browser(host, "bob").act(rooms_api, {{"name", "two"}}).body,
                HasSubstr("its limit of rooms, which is 2"));
}

TEST(Lobby, OnlyItsMakerDeletesARoomAndOnlyWhenItIsEmpty) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    ASSERT_EQ(create(ada, "den"), 201);
    EXPECT_EQ(remove(ada, "main"), 403);
    EXPECT_EQ(remove(bob, "den"), 403);
    {
        Player player(bob, "den");
        player.until<Snapshot>();
        EXPECT_EQ(remove(ada, "den"), 409);
    }
    wait_until([&] { return ada.get(rooms_api).body.contains(R"("canDelete":true)"); });
    EXPECT_EQ(remove(ada, "den"), 200);
    EXPECT_EQ(remove(ada, "den"), 404);
    EXPECT_EQ(Player(bob, "den").close_code(), code(CloseReason::NoSuchRoom));
}

TEST(Lobby, AnyoneDeletesTheRoomOfAnAccountThatWasRemoved) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    ASSERT_EQ(create(ada, "den"), 201);
    ASSERT_TRUE(host.accounts().remove("ada"));
    EXPECT_THAT(bob.get(rooms_api).body, HasSubstr(R"("canDelete":true)"));
    EXPECT_EQ(remove(bob, "den"), 200);
    EXPECT_EQ(remove(bob, "main"), 403);
}

TEST(Socket, GreetsBeforeTheFirstSnapshot) {
    const TestServer host;
    Player player(Browser(host, "ada"));
    EXPECT_THAT(player.next(), testing::Optional(testing::VariantWith<cursors::Welcome>(testing::_)));
    EXPECT_THAT(player.next(), testing::Optional(testing::VariantWith<Roster>(testing::_)));
    EXPECT_THAT(player.next(), testing::Optional(testing::VariantWith<Geometry>(testing::_)));
    EXPECT_EQ(player.until<Snapshot>().cursors.size(), 1);
}

TEST(Socket, OnlyTheSitesOwnPagesMayOpenIt) {
    const TestServer host({.public_url = server::PublicUrl{"https://Example.org:443", ""}});
    Browser ada(host, "ada");
    for (const auto& [origin, status] : {std::pair{"http://localhost", 101},
                                         {"https://example.org", 101},
                                         {"http://localhost:81", 403},
                                         {"https://localhost", 403},
                                         {"https://example.org.example.test", 403},
                                         {"null", 403}}) {
        ada.extra_headers = std::string("X-Forwarded-Proto: https\r\nOrigin: ") + origin + "\r\n";
        EXPECT_EQ(Player(ada).handshake().status, status) << origin;
    }
}

TEST(Socket, SaysWhyItCannotJoin) {
    const TestServer host({.rooms = {.max_players_per_room = 1}});
    const Browser ada(host, "ada");
    EXPECT_EQ(Player(ada, "main", cursors::protocol_version + 1).close_code(), code(CloseReason::Reload));
    Player first(ada);
    first.until<Snapshot>();
    Player late(Browser(host, "bob"));
    EXPECT_FALSE(late.next());
    EXPECT_EQ(late.close_code(), code(CloseReason::RoomFull));
}

TEST(Socket, HasLimitsOfItsOwnAndLeavesHttpItsConnections) {
    const TestServer host(
        {.limits = {.max_connections = 1}, .sockets = {.max_sockets = 2, .max_sockets_per_account = 1}});
    const Browser ada(host, "ada");
    const Player first(ada);
    const Player second(Browser(host, "bob"));
    EXPECT_EQ(second.handshake().status, 101);
    EXPECT_THAT(Player(Browser(host, "cyd")).handshake().body, HasSubstr("The server is full."));
}

TEST(Socket, OneAccountCannotTakeThemAll) {
    const TestServer host({.sockets = {.max_sockets_per_account = 1}});
    const Browser ada(host, "ada");
    const Player first(ada);
    EXPECT_THAT(Player(ada).handshake().body, HasSubstr("too many rooms"));
}

TEST(Socket, ASecondConnectionTakesOverTheCursorEvenInAFullRoom) {
    const TestServer host({.rooms = {.max_players_per_room = 1}});
    const Browser ada(host, "ada");
    Player first(ada);
    first.until<Snapshot>();
    Player second(ada);
    EXPECT_EQ(first.close_code(), code(CloseReason::TakenOver));
    second.send(cursors::SetWrapping{true});
    EXPECT_EQ(
        second.until<Snapshot>([](const Snapshot& snapshot) { return snapshot.toggles.tethers_wrap; }).cursors.size(),
        1);
}

TEST(Socket, ClosingRemovesTheCursorWithTheNextTick) {
    const TestServer host;
    Player ada(Browser(host, "ada"));
    {
        const Player bob(Browser(host, "bob"));
        wait_for_members(ada, 2);
    }
    wait_for_members(ada, 1);
    EXPECT_EQ(ada.until<Snapshot>().cursors.size(), 1);
}

TEST(Socket, NoMessageCrossesRooms) {
    const TestServer host;
    Browser browser(host, "ada");
    ASSERT_EQ(create(browser, "den"), 201);
    Player ada(browser, "den");
    Player bob(Browser(host, "bob"));
    bob.send(cursors::Whistle{{5000, 5000}});
    bob.send(cursors::ProposeLevel{2});
    bob.until<cursors::LevelLoaded>();

    ada.send(cursors::SetWrapping{true});
    ada.until<Snapshot>([](const Snapshot& snapshot) {
        EXPECT_EQ(snapshot.level, 1);
        EXPECT_LE(snapshot.cursors.size(), 1);
        EXPECT_TRUE(snapshot.whistles.empty());
        return snapshot.toggles.tethers_wrap;
    });
    bob.send(cursors::SetCollision{false});
    EXPECT_FALSE(bob.until<Snapshot>([](const Snapshot& snapshot) { return !snapshot.toggles.cursors_collide; })
                     .toggles.tethers_wrap);
}

TEST(Socket, ClosesWhenItsSignInEnds) {
    const TestServer host;
    Browser browser(host, "ada");
    Player leaving(browser);
    Player changed(Browser(host, "bob"));
    Player removed(Browser(host, "cyd"));
    Player staying(Browser(host, "dee"));
    wait_for_members(staying, 4);
    browser.act("/logout");
    ASSERT_TRUE(host.accounts().set_password("bob", "Another-one-3"));
    ASSERT_TRUE(host.accounts().remove("cyd"));
    for (Player* player : {&leaving, &changed, &removed}) EXPECT_EQ(player->close_code(), code(CloseReason::SignedOut));
    wait_for_members(staying, 1);
}

TEST(Socket, TakesTheBacklogOfATenSecondStallAndAMessageInPieces) {
    const TestServer host;
    Player player(Browser(host, "ada"));
    for (int move = 0; move < 400; ++move) player.send(cursors::Move{{5000, 5000}});
    const std::string last = encode(cursors::SetWrapping{true});
    player.wire().send(test::bytes_of({Opcode::Binary, last.substr(0, 1), false}) +
                       test::bytes_of({Opcode::Continuation, last.substr(1)}));
    EXPECT_NO_THROW(player.until<Snapshot>([](const Snapshot& snapshot) { return snapshot.toggles.tethers_wrap; }));
}

/// Ada plays on while Bob does what a test has him do.
class BadNeighbour : public testing::Test {
protected:
    void SetUp() override { wait_for_members(ada, 2); }

    /// Until Bob has gone, and a little longer.
    void expect_ada_to_miss_no_tick() {
        std::uint32_t tick = 0;
        for (int ticks_alone = 0, members = 2; ticks_alone < 5;) {
            const std::optional<cursors::ServerMessage> message = ada.next();
            if (!message) FAIL() << "Ada was dropped too.";
            if (const auto* roster = std::get_if<Roster>(&*message)) members = static_cast<int>(roster->members.size());
            if (const auto* snapshot = std::get_if<Snapshot>(&*message)) {
                EXPECT_TRUE(tick == 0 || snapshot->tick == tick + 1);
                tick = snapshot->tick;
                ticks_alone += members == 1 ? 1 : 0;
            }
        }
    }

    void expect_expelled_for(const Frame& frame, int times = 1) {
        std::string bytes;
        while (times-- > 0) bytes += bytes_of(frame);
        bob.wire().send(bytes);
        EXPECT_EQ(bob.close_code(), code(CloseReason::Misbehaved));
        expect_ada_to_miss_no_tick();
    }

    TestServer host{{.sockets = {.timeout = 2s}}};
    Player ada{Browser(host, "ada")};
    Player bob{Browser(host, "bob")};
};

TEST_F(BadNeighbour, StopsReading) { expect_ada_to_miss_no_tick(); }
TEST_F(BadNeighbour, Floods) { expect_expelled_for({.payload = encode(cursors::Move{})}, 5'000); }
TEST_F(BadNeighbour, SendsWhatIsNoMessage) { expect_expelled_for({.payload = "\xff\xff\xff"}); }
TEST_F(BadNeighbour, SendsText) { expect_expelled_for({Opcode::Text, "hello"}); }
TEST_F(BadNeighbour, NeverEndsALargeMessage) {
    expect_expelled_for({Opcode::Binary, std::string(8 * 1024 + 1, 'x'), false});
}

TEST_F(BadNeighbour, SendsWhatIsNoFrame) {
    bob.wire().send(std::string(100, '\xff'));
    EXPECT_EQ(bob.close_code(), 1002);
    expect_ada_to_miss_no_tick();
}

TEST(Saving, ARestartKeepsThePoseAndTheToggles) {
    TestServer host({.limits = {.shutdown_timeout = 100ms}});
    const Browser ada(host, "ada");
    Player before(ada);
    before.send(cursors::SetWrapping{true});
    const Vec2 position = move_the_block(before);
    host.stop();
    EXPECT_EQ(before.close_code(), server::going_away);

    host.start();
    const auto after = Player(ada).until<Snapshot>();
    EXPECT_LE(glm::distance(after.bodies[0].position(), position), 1);
    EXPECT_TRUE(after.toggles.tethers_wrap);
}

TEST(Saving, ARoomInPlayIsWrittenWithoutWaitingForAnyoneToLeave) {
    const TestServer host;
    Player player(Browser(host, "ada"));
    const Vec2 position = move_the_block(player);
    EXPECT_NO_THROW(player.until<Snapshot>([&](const Snapshot&) {
        cursors::Room stored;
        return stored.restore(host.store().load_room("main").value_or(storage::RoomSave{}).bytes) &&
               glm::distance(stored.snapshot().bodies[0].position(), position) <= 1;
    }));
}

TEST(Saving, SomeoneWhoComesStraightBackFindsTheRoomAsItWas) {
    const TestServer host;
    Browser ada(host, "ada");
    Player before(ada);
    const Vec2 position = move_the_block(before);
    before.wire().hang_up();
    wait_until([&] { return ada.get(rooms_api).body.contains(R"("players":0)"); });
    EXPECT_LE(glm::distance(Player(ada).until<Snapshot>().bodies[0].position(), position), 1);
}

TEST(Saving, AnUnreadableSaveRestartsItsLevelAndIsLoggedAndKept) {
    TestServer host;
    host.store().save_rooms({{{.room = host.store().rooms()[0].id, .level = 2, .bytes = "damaged"}}});
    testing::internal::CaptureStderr();
    EXPECT_EQ(Player(Browser(host, "ada")).until<Snapshot>().level, 2);
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                HasSubstr("Room main starts level 2 again. The save is damaged."));
    host.stop();
    storage::sqlite::Connection database(host.data() / "tinkeryard.db");
    EXPECT_NE(database.bytes("SELECT save FROM rooms"), "damaged");
    EXPECT_EQ(database.bytes("SELECT save FROM unread_saves"), "damaged");
}

TEST(Saving, ARoomOfALaterReleaseSaysSoAndIsLeftAsItWas) {
    for (const auto& [level, content] : {std::pair(2U, "\x02 a later format"), std::pair(30U, "\x01\x1e")}) {
        TestServer host;
        Browser ada(host, "ada");
        const storage::RoomSave save{
            .room = host.store().rooms()[0].id, .level = level, .bytes = with_checksum(content)};
        host.store().save_rooms({&save, 1});
        Player player(ada);
        ASSERT_FALSE(player.next());
        EXPECT_EQ(player.close_code(), std::to_underlying(CloseReason::NewerSave));
        EXPECT_THAT(ada.get(rooms_api).body, HasSubstr("\"level\":" + std::to_string(level) + ','));
        host.stop();
        EXPECT_THAT(host.store().load_room("main"),
                    testing::Optional(testing::FieldsAre(save.room, level, save.bytes, 0)));
    }
}

}  // namespace
}  // namespace yard::serve
