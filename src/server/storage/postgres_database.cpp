#include "server/storage/postgres_database.h"

#include <algorithm>
#include <random>
#include <thread>
#include <utility>

#include "server/storage/postgres_schema.h"

namespace yard::storage::postgres {
namespace {

using namespace std::chrono_literals;
using std::chrono::microseconds;
using std::chrono::steady_clock;

constexpr auto retry_period = 3s;
constexpr auto backoff = 1s;
constexpr microseconds first_pause = 2ms;
constexpr microseconds longest_pause = 100ms;

/// At random, so that transactions that collided do not collide again.
void pause_for_up_to(microseconds limit) {
    std::random_device random;
    std::this_thread::sleep_for(
        microseconds(std::uniform_int_distribution<microseconds::rep>(0, limit.count())(random)));
}

const char* begin_statement(sql::Access access) {
    switch (access) {
        // A reader needs only a snapshot, and so neither causes a conflict nor suffers one.
        case sql::Access::Read: return "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        case sql::Access::Write: return "BEGIN ISOLATION LEVEL SERIALIZABLE";
        case sql::Access::Update: return "BEGIN ISOLATION LEVEL READ COMMITTED";
    }
    std::unreachable();
}

}  // namespace

void Database::transact(sql::Access access, const Work& work) {
    const auto deadline = steady_clock::now() + retry_period;
    for (microseconds pause = first_pause;; pause = std::min(pause * 2, longest_pause)) {
        // Any other failure closes the connection, whatever state that has left it in.
        std::unique_ptr<Connection> connection = begin(access);
        try {
            work(*connection);
            connection->execute("COMMIT");
            return give_back(std::move(connection));
        } catch (const Conflict&) {
            if (steady_clock::now() > deadline) throw;
            connection->execute("ROLLBACK");
            give_back(std::move(connection));
        }
        pause_for_up_to(pause);
    }
}

std::unique_ptr<Connection> Database::begin(sql::Access access) {
    const std::string statement = begin_statement(access);
    std::unique_ptr<Connection> connection = take_idle();
    try {
        if (connection) begin_checked(*connection, statement);
    } catch (const Disconnected&) {
        connection.reset();  // It may only date from before a restart.
    }
    if (connection) return connection;
    connection = connect();
    begin_checked(*connection, statement);
    return connection;
}

std::unique_ptr<Connection> Database::connect() {
    const auto began = steady_clock::now();
    if (began < retry_after_.load()) throw Disconnected("PostgreSQL was not answering a moment ago");
    try {
        return std::make_unique<Connection>(url_);
    } catch (const StoreError&) {
        if (const auto now = steady_clock::now(); now - began > backoff) retry_after_ = now + backoff;
        throw;
    }
}

std::unique_ptr<Connection> Database::take_idle() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return nullptr;
    std::unique_ptr<Connection> connection = std::move(idle_.back());
    idle_.pop_back();
    return connection;
}

void Database::give_back(std::unique_ptr<Connection> connection) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(connection));
}

}  // namespace yard::storage::postgres
