#include "apps/serve/test_server.h"

#include "games/rc/track/track_file.h"
#include "server/auth/cookies.h"
#include "server/storage/sqlite_store.h"
#include "support/runs.h"
#include "support/track_runs.h"

namespace yard::serve {
namespace {

using test::Opcode;
using test::Reply;

server::Site sample_site(const server::Options& options) {
    const std::string form = R"(token="{{ token }}" name="{{ name }}" return="{{ return_to }}" {{ problem }})"
                             "{% if has_player %}signed in as {{ player }}{% endif %}"
                             "{% if has_no_accounts %}no accounts{% endif %}";
    server::FileContents contents{{"404.html", R"(<base href="/">lost)"}, {"index.html", "hub"},
                                  {"_login/index.html", "login " + form}, {"_invite/index.html", "invite " + form},
                                  {"cursors/index.html", "lobby"},        {"cursors/index.html.br", "lobby, brotli"},
                                  {"cursors/_room/index.html", "room"},   {"cursors/practice/index.html", "practice"}};
    contents["_filled/park-levels.txt"] = "/assets/level.json\n";
    contents["assets/level.json"] = maps::write_map(test::runway());
    contents["_filled/rc-tracks.txt"] = "oval /assets/oval.json\n";
    contents["assets/oval.json"] = rc::write_track(test::shop_oval());
    return server::Site::from_contents(std::move(contents), options.public_url.value_or(server::PublicUrl{}).sub_path)
        .value();
}

}  // namespace

std::string token_in(const std::string& body) {
    const std::size_t start = body.find('"', body.find("token") + std::string_view("token=").size()) + 1;
    return body.substr(start, body.find('"', start) - start);
}

TestServer::TestServer(server::Options options, std::filesystem::path checker)
    : TestServer(std::move(options), std::move(checker), std::nullopt) {}

TestServer::TestServer(server::Options options, Node node) : TestServer(std::move(options), YARD_PROGRAM, node) {}

TestServer::TestServer(server::Options options, std::filesystem::path checker, std::optional<Node> node)
    : is_node_(node.has_value()),
      options_(std::move(options)),
      checker_(std::move(checker)),
      site_(sample_site(options_)),
      pages_(auth::Pages::load(site_).value()),
      data_(node && node->first ? node->first->data() : folder_.path()),
      store_(storage::open_sqlite_store(data()).value()),
      accounts_(*store_, [this] { return now_.load(); }) {
    options_.port = 0;
    options_.rooms.threads = 2;
    start();
}

void TestServer::start() {
    servers_store_ = storage::open_sqlite_store(data()).value();
    const auto handler = [this](const server::Request& request) { return route(site_, routes_, request); };
    const auto test = [this](const server::Request& request) { return is_upload(site_, routes_, request); };
    server_ = std::make_unique<server::Server>(server::Server::listen(options_, handler, test).value());
    const server::Endpoint address{server::parse_address(options_.host).value(), port()};
    online_ =
        std::make_unique<Online>(options_, site_, pages_, *servers_store_, checker_,
                                 is_node_ ? std::optional(address) : std::nullopt, [this] { return now_.load(); });
    routes_ = online_->routes();
    thread_ = std::jthread([this] { server_->run(); });
}

void TestServer::stop() {
    if (!server_) return;
    server_->stop();
    thread_.join();
    online_->stop();
    server_.reset();
    routes_.clear();
    online_.reset();
}

Browser::Browser(const TestServer& host, const std::string& name) : host_(host) {
    const auth::Account account = host.accounts().add({.name = name, .password = password}).value();
    cookies[auth::sign_in_cookie.name] = host.accounts().issue_token(account).value_or("");
}

Reply Browser::get(const std::string& target) { return keep_cookies(test::Client(host_).get(target, headers())); }

Reply Browser::post(const std::string& target, const Fields& fields) {
    std::string body;
    for (const auto& [name, value] : fields)
        body.append(name).append("=").append(server::percent_encoded(value)).append("&");
    return post_bytes(target, body);
}

Reply Browser::upload(const std::string& target, const std::string& body) {
    const Reply me = get("/api/me");
    return post_bytes(
        target + (target.contains('?') ? "&" : "?") + "token=" + (me.status == 200 ? token_in(me.body) : ""), body);
}

Reply Browser::post_bytes(const std::string& target, const std::string& body) {
    test::Client client(host_);
    client.send("POST " + target + " HTTP/1.1\r\nHost: localhost\r\n" + headers() +
                "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
    return keep_cookies(client.read_reply());
}

Reply Browser::submit(const std::string& page, Fields fields) {
    fields["token"] = token_in(get(page).body);
    return post(page.substr(0, page.find('?')), fields);
}

Reply Browser::act(const std::string& target, Fields fields) {
    fields["token"] = token_in(get("/api/me").body);
    return post(target, fields);
}

std::string Browser::headers() const {
    std::string line = "Cookie: ";
    for (const auto& [name, value] : cookies) line.append(name).append("=").append(value).append("; ");
    return line + "\r\n" + extra_headers;
}

Reply Browser::keep_cookies(Reply reply) {
    for (const auto& [name, value] : reply.headers) {
        if (name != "Set-Cookie") continue;
        const std::string cookie = value.substr(0, value.find(';'));
        cookies[cookie.substr(0, cookie.find('='))] = cookie.substr(cookie.find('=') + 1);
    }
    return reply;
}

Socket::Socket(const Browser& browser, const std::string& target, const std::string& more_headers)
    : client_(browser.host()),
      handshake_(client_.get(target, browser.headers() + test::upgrade_headers + more_headers)) {}

void Socket::send_bytes(const std::string& bytes) const { client_.send(bytes_of(test::Frame{.payload = bytes})); }

std::optional<std::string> Socket::next_bytes() {
    while (const std::optional<test::Frame> frame = client_.read_frame()) {
        if (frame->opcode == Opcode::Binary) return frame->payload;
        if (frame->opcode == Opcode::Close) close_code_ = test::big_endian_16(frame->payload);
        std::ignore = client_.try_send(
            test::bytes_of({frame->opcode == Opcode::Ping ? Opcode::Pong : Opcode::Close, frame->payload}));
    }
    return std::nullopt;
}

unsigned Socket::close_code() {
    while (next_bytes()) {
    }
    client_.hang_up();
    return close_code_;
}

void Socket::throw_closed() const {
    throw std::runtime_error("The socket closed with code " + std::to_string(close_code_));
}

Player::Player(const Browser& browser, const std::string& room, int version)
    : Socket(browser, "/api/cursors/socket?room=" + room + "&version=" + std::to_string(version)) {}

}  // namespace yard::serve
