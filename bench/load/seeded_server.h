// seeded_server.h: the real program, serving a temporary database of signed-in accounts and of rooms.
#pragma once

#include <span>

#include "bot.h"
#include "server_process.h"
#include "support/temporary_folder.h"

namespace yard::bench {

[[nodiscard]] inline std::string room_name(std::size_t room) { return "room-" + std::to_string(room); }

class SeededServer {
public:
    SeededServer(const std::string& program, std::size_t accounts, std::size_t rooms);

    [[nodiscard]] const ServerProcess& server() const { return server_; }
    /// One for each account.
    [[nodiscard]] std::span<const std::string> tokens() const { return tokens_; }
    [[nodiscard]] JoinRequest join_request(std::size_t account, const std::string& room) const;

private:
    test::TemporaryFolder data_;
    std::vector<std::string> tokens_;
    ServerProcess server_;
};

/// A header line.
[[nodiscard]] std::string cookie_for(const std::string& sign_in_token);
/// A whole request, with its anti-forgery token.
[[nodiscard]] std::string signed_post(const std::string& sign_in_token, std::string_view path, std::string_view body);

}  // namespace yard::bench
