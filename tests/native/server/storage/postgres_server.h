// postgres_server.h: a real PostgreSQL, which the tests of one program share. tests/postgres.sh runs it.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace yard::test {

class PostgresServer {
public:
    /// Started on first use, and removed when the program ends.
    [[nodiscard]] static PostgresServer& shared();

    /// A URL at which there is nothing yet. It leads to a schema, since a real database is hundreds of files.
    [[nodiscard]] std::string new_database();
    /// One of the script's commands. Returns when it is done.
    void order(const char* command);

private:
    using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    PostgresServer();
    std::string next_line();

    Stream answers_{nullptr, pclose};
    Stream orders_{nullptr, std::fclose};  ///< Closed first, which ends the script.
    std::string url_;
    int databases_ = 0;
};

}  // namespace yard::test
