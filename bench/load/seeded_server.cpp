#include "seeded_server.h"

#include <format>

#include "games/cursors/common/messages.h"
#include "server/auth/accounts.h"
#include "server/auth/cookies.h"
#include "server/storage/sqlite.h"
#include "server/storage/sqlite_store.h"

namespace yard::bench {
namespace {

/// Returns a sign-in token for each account. They have no usable password.
std::vector<std::string> seed(const std::filesystem::path& data, std::size_t account_count) {
    const auto store = storage::open_sqlite_store(data);
    if (!store) throw std::runtime_error(store.error());
    const auth::Accounts accounts(**store);
    std::vector<std::string> tokens;
    while (tokens.size() < account_count) {
        const std::string name = "player-" + std::to_string(tokens.size());
        std::ignore = (*store)->add_account({.name = name, .display_name = name, .colour = 0xffffff}, std::nullopt);
        tokens.push_back(accounts.issue_token(accounts.find(name).value()).value_or(""));
    }
    return tokens;
}

}  // namespace

/// The program makes its own database and the rows are copied in, since an earlier build would refuse a newer one.
SeededServer::SeededServer(const std::string& program, std::size_t accounts, std::size_t rooms)
    : server_({program, "serve", "--json", "--port", "0", "--data", data_.path()}) {
    const test::TemporaryFolder seeds;
    tokens_ = seed(seeds.path(), accounts);
    storage::sqlite::Connection database(data_.path() / "tinkeryard.db");
    database.run("ATTACH ? AS seeds", (seeds.path() / "tinkeryard.db").string());
    for (const std::string_view table : {"accounts", "sign_ins"})
        database.execute(std::format("INSERT INTO main.{0} SELECT * FROM seeds.{0}", table));
    for (std::size_t room = 0; room < rooms; ++room)
        database.run("INSERT INTO main.rooms (name) VALUES (?)", room_name(room));
}

JoinRequest SeededServer::join_request(std::size_t account, const std::string& room) const {
    return {.port = server_.port(),
            .target = std::format("/api/cursors/socket?room={}&version={}", room, cursors::protocol_version),
            .headers = cookie_for(tokens_[account])};
}

std::string cookie_for(const std::string& sign_in_token) {
    return std::format("Cookie: {}={}\r\n", auth::sign_in_cookie.name, sign_in_token);
}

std::string signed_post(const std::string& sign_in_token, std::string_view path, std::string_view body) {
    return std::format("POST {}?token={} HTTP/1.1\r\nHost: localhost\r\n{}Content-Length: {}\r\n\r\n{}", path,
                       auth::form_token(sign_in_token), cookie_for(sign_in_token), body.size(), body);
}

}  // namespace yard::bench
