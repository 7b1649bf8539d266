// test_server.h: the whole server on a free local port, with a database and a clock of its own, and its clients.
#pragma once

#include <atomic>

#include "apps/serve/online.h"
#include "games/cursors/common/protocol.h"
#include "server/http/server.h"
#include "support/client.h"
#include "support/temporary_folder.h"
#include "support/waiting.h"

namespace yard::serve {

using test::wait_until;

inline const std::string password = "Pull-together-2";

class TestServer {
public:
    /// Its site has one level of Park: test::runway(), and one track: test::shop_oval().
    explicit TestServer(server::Options options = {}, std::filesystem::path checker = YARD_PROGRAM);
    /// One of several nodes, which run their rooms under leases. The first has no other to share a database with.
    struct Node {
        const TestServer* first = nullptr;
    };
    TestServer(server::Options options, Node node);
    ~TestServer() { stop(); }

    /// On the same database.
    void start();
    void stop();

    [[nodiscard]] std::uint16_t port() const { return server_->port(); }
    [[nodiscard]] storage::Store& store() const { return *store_; }
    [[nodiscard]] const std::filesystem::path& data() const { return data_; }
    /// As the command line has them: on a connection of their own.
    [[nodiscard]] const auth::Accounts& accounts() const { return accounts_; }
    [[nodiscard]] const parties::Service& parties() const { return online_->parties(); }
    [[nodiscard]] const std::vector<server::Route>& routes() const { return routes_; }
    void advance(std::chrono::seconds time) { now_ = now_.load() + time; }

private:
    TestServer(server::Options options, std::filesystem::path checker, std::optional<Node> node);

    bool is_node_;
    server::Options options_;
    std::filesystem::path checker_;
    server::Site site_;
    auth::Pages pages_;
    test::TemporaryFolder folder_;
    std::filesystem::path data_;
    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<storage::Store> servers_store_;
    std::atomic<storage::Time> now_{storage::Time(std::chrono::days(20'000))};
    auth::Accounts accounts_;
    std::unique_ptr<Online> online_;
    std::vector<server::Route> routes_;
    std::unique_ptr<server::Server> server_;
    std::jthread thread_;
};

using Fields = std::map<std::string, std::string>;

/// The anti-forgery token, from a page or from JSON.
[[nodiscard]] std::string token_in(const std::string& body);

/// Keeps cookies, and follows no redirect.
class Browser {
public:
    explicit Browser(const TestServer& host) : host_(host) {}
    /// Signed in to a new account.
    Browser(const TestServer& host, const std::string& name);

    test::Reply get(const std::string& target);
    test::Reply post(const std::string& target, const Fields& fields);
    /// Opens a form's page for its token, and sends it with the fields.
    test::Reply submit(const std::string& page, Fields fields);
    /// With the token that api/me gives.
    test::Reply act(const std::string& target, Fields fields = {});
    /// Likewise, but with the token in the query, and any bytes for a body.
    test::Reply upload(const std::string& target, const std::string& body);

    [[nodiscard]] const TestServer& host() const { return host_; }
    /// Whole lines.
    [[nodiscard]] std::string headers() const;

    std::string extra_headers;
    Fields cookies;

private:
    test::Reply post_bytes(const std::string& target, const std::string& body);
    test::Reply keep_cookies(test::Reply reply);

    const TestServer& host_;
};

/// A WebSocket. Its reads block, and answer pings.
class Socket {
public:
    Socket(const Browser& browser, const std::string& target, const std::string& more_headers = "");

    [[nodiscard]] const test::Reply& handshake() const { return handshake_; }
    [[nodiscard]] test::Client& wire() { return client_; }
    void send_bytes(const std::string& bytes) const;
    /// Nothing once the socket has closed.
    std::optional<std::string> next_bytes();
    /// Reads to the end. 0 if the connection just ended.
    unsigned close_code();

protected:
    [[noreturn]] void throw_closed() const;

private:
    test::Client client_;
    test::Reply handshake_;
    unsigned close_code_ = 0;
};

/// A socket to one of Cursors' rooms.
class Player : public Socket {
public:
    explicit Player(const Browser& browser, const std::string& room = "main", int version = cursors::protocol_version);

    void send(const cursors::ClientMessage& message) const { send_bytes(encode(message)); }
    /// Nothing once the socket has closed.
    std::optional<cursors::ServerMessage> next() { return next_bytes().and_then(cursors::decode_server_message); }
    /// Skips messages until one of this type is as wanted. Throws if the socket closes first.
    template <class Message>
    Message until(const std::function<bool(const Message&)>& is_wanted = nullptr) {
        while (const std::optional<cursors::ServerMessage> message = next()) {
            const Message* found = std::get_if<Message>(&*message);
            if (found && (!is_wanted || is_wanted(*found))) return *found;
        }
        throw_closed();
    }
};

[[nodiscard]] inline unsigned code(net::CloseReason reason) { return std::to_underlying(reason); }

}  // namespace yard::serve
