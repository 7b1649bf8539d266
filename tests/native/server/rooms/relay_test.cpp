// A relay whose owner is a plain server on loopback that answers as each test has it.
#include "server/rooms/relay.h"

#include <gmock/gmock.h>

#include "server/http/link.h"
#include "server/http/server.h"
#include "server/rooms/counting_game.h"
#include "server/rooms/fake_socket.h"
#include "support/waiting.h"

namespace yard::rooms {
namespace {

const RelayTicket ticket{"counting", "den", "1", "ada", UINT64_MAX, "A & B"};

/// Several pass while a relay waits out a silence.
constexpr std::chrono::milliseconds ping_interval{600};

/// Sends a greeting and a snapshot, and takes any message as its cue to close the socket.
struct Owner final : server::SocketHandler {
    Owner(server::EventLoop& given_loop, std::optional<cipher::Channel> given_link)
        : home(given_loop), link(std::move(given_link)) {}

    [[nodiscard]] server::EventLoop& loop() const override { return home; }
    [[nodiscard]] std::uint16_t abuse_code() const override { return 0; }
    [[nodiscard]] cipher::Channel* channel() override { return link ? &*link : nullptr; }
    void on_open(server::Socket& opened) override {
        socket = &opened;
        socket->send(server::make_body("welcome"));
        socket->send(server::make_body("snapshot"));
    }
    void on_message(std::string_view /*bytes*/) override {
        socket->close(std::to_underlying(net::CloseReason::RoomFull));
    }
    void on_drop(server::Drop /*reason*/) override { ADD_FAILURE() << "a ping went unanswered"; }
    void on_close() override {}

    server::EventLoop& home;
    std::optional<cipher::Channel> link;
    server::Socket* socket = nullptr;
};

class Relayed : public testing::Test {
protected:
    ~Relayed() override {
        loop.post([this] { std::exchange(relay, nullptr)->on_close(); });  // Its uplink must not outlive the loop.
        listening.stop();
    }

    void open_with(const std::string& key) {
        const storage::LeaseHolder owner{to_string(listening.node_address()), key};
        relay = std::make_shared<Relay>(counting, ticket, owner, stopping.get_token(), loop, metrics);
        loop.post([this] { relay->on_open(player); });
    }

    [[nodiscard]] int close_code() const {
        test::wait_until([&] { return player.close_code != 0; });
        return player.close_code;
    }

    server::Answer answer(const server::Request& request) {
        auto link = accept_link(request, acceptor);
        if (!link) return link.error();
        EXPECT_THAT(read_ticket(link->note), testing::FieldsAre("counting", "den", "1", "ada", UINT64_MAX, "A & B"));
        std::optional<cipher::Channel> channel;
        if (is_encrypting) channel = std::move(link->channel);
        return server::Response{.status = server::Status::SwitchingProtocols,
                                .socket_handler = std::make_shared<Owner>(loop, std::move(channel))};
    }

    cipher::Acceptor acceptor{"key"};
    std::atomic<bool> is_encrypting = true;
    RoomMetrics metrics;
    FakeSocket player;
    std::stop_source stopping;
    std::shared_ptr<Relay> relay;
    server::EventLoop loop;
    server::Server listening = server::Server::listen({.port = 0, .sockets = {.timeout = ping_interval}},
                                                      std::bind_front(&Relayed::answer, this))
                                   .value();
    std::jthread serving{[this] { listening.run(); }};
};

TEST_F(Relayed, ASlowPlayerMaySkipOnlySnapshotsAndHearsTheOwnersCloseCode) {
    open_with("key");
    test::wait_until([&] { return player.snapshots == 1; });
    EXPECT_EQ(player.certain_messages, 1);
    loop.post([this] { relay->on_message("anything"); });
    EXPECT_EQ(close_code(), std::to_underlying(net::CloseReason::RoomFull));
}

TEST_F(Relayed, NothingPassesFromAServerThatLacksTheOwnersKey) {
    open_with("another key");
    EXPECT_EQ(close_code(), server::try_again_later);
    EXPECT_EQ(player.certain_messages, 0);
}

TEST_F(Relayed, NothingPassesThatIsNotSealed) {
    is_encrypting = false;
    open_with("key");
    EXPECT_EQ(close_code(), server::try_again_later);
    EXPECT_EQ(player.certain_messages, 0);
}

TEST_F(Relayed, AnEmptyMessageIsMisbehaviourAsItIsInARoom) {
    open_with("key");
    loop.post([this] { relay->on_message(""); });
    EXPECT_EQ(close_code(), std::to_underlying(net::CloseReason::Misbehaved));
}

TEST_F(Relayed, AnOwnerThatFallsSilentSendsThePlayerToReconnect) {
    open_with("key");
    EXPECT_EQ(close_code(), server::try_again_later);
    EXPECT_EQ(metrics.failed_relays, 1);
}

TEST_F(Relayed, ANodeThatStopsSendsThePlayerAway) {
    open_with("key");
    stopping.request_stop();
    EXPECT_EQ(close_code(), server::going_away);
}

}  // namespace
}  // namespace yard::rooms
