#include "server/storage/postgres_server.h"

#include <array>

#include <fcntl.h>
#include <unistd.h>

#include "engine/core/text.h"
#include "server/storage/postgres.h"

namespace yard::test {

PostgresServer& PostgresServer::shared() {
    static PostgresServer server;
    return server;
}

PostgresServer::PostgresServer() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    const auto [reading, writing] = ends;
    fcntl(writing, F_SETFD, FD_CLOEXEC);  // If the script held it too, its input would never end.
    orders_.reset(fdopen(writing, "w"));
    answers_.reset(popen(printed("exec '%s/tests/postgres.sh' </dev/fd/%d", YARD_ROOT, reading).c_str(), "re"));
    close(reading);
    url_ = next_line() + "postgres";
}

std::string PostgresServer::new_database() {
    const std::string name = printed("test%d", ++databases_);
    storage::postgres::Connection(url_).execute("CREATE SCHEMA " + name);
    return url_ + "?options=-csearch_path%3D" + name;
}

void PostgresServer::order(const char* command) {
    std::fprintf(orders_.get(), "%s\n", command);
    std::fflush(orders_.get());
    next_line();
}

std::string PostgresServer::next_line() {
    std::array<char, 256> line{};
    if (!answers_ || std::fscanf(answers_.get(), "%255s", line.data()) != 1)
        throw std::runtime_error("PostgreSQL failed");
    return line.data();
}

}  // namespace yard::test
