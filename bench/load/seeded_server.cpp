#include "seeded_server.h"

#include <format>

#include "server/auth/accounts.h"
#include "server/auth/cookies.h"
#include "server/storage/sqlite_store.h"

namespace yard::bench {
namespace {

/// Returns a sign-in token for each account. They have no usable password.
std::vector<std::string> seed(const std::filesystem::path& data, std::size_t account_count, std::size_t rooms) {
    const auto store = storage::open_sqlite_store(data);
    if (!store) throw std::runtime_error(store.error());
    const auth::Accounts accounts(**store);
    std::vector<std::string> tokens;
    while (tokens.size() < account_count) {
        const std::string name = "player-" + std::to_string(tokens.size());
        std::ignore = (*store)->add_account({.name = name, .display_name = name, .colour = 0xffffff}, std::nullopt);
        tokens.push_back(accounts.issue_token(accounts.find(name).value()).value_or(""));
    }
    for (std::size_t room = 0; room < rooms; ++room) (*store)->add_room(room_name(room), std::nullopt, {});
    return tokens;
}

}  // namespace

SeededServer::SeededServer(const std::string& program, std::size_t accounts, std::size_t rooms)
    : tokens_(seed(data_.path(), accounts, rooms)),
      server_({program, "serve", "--json", "--port", "0", "--data", data_.path()}) {}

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
