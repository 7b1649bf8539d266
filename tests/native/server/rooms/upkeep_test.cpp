// What a node asks of the database every second must not grow with its rooms and players.
#include <gtest/gtest.h>

#include "server/auth/socket_registry.h"
#include "server/rooms/lease_manager.h"
#include "server/storage/sql_store.h"
#include "server/storage/sqlite_database.h"
#include "server/storage/sqlite_store.h"
#include "support/temporary_folder.h"

namespace yard::rooms {
namespace {

namespace sql = storage::sql;
using namespace std::chrono_literals;

class CountingConnection final : public sql::Connection {
public:
    CountingConnection(sql::Connection& real, int& statements) : real_(real), statements_(statements) {}

    void execute(const std::string& script) override {
        ++statements_;
        real_.execute(script);
    }

    sql::Reply send(std::string_view statement, std::span<const sql::Parameter> parameters) override {
        ++statements_;
        return real_.send(statement, parameters);
    }

private:
    sql::Connection& real_;
    int& statements_;
};

/// The store sends the same statements to either kind of database.
class CountingDatabase final : public sql::Database {
public:
    CountingDatabase(const std::filesystem::path& file, int& statements) : real_(file), statements_(statements) {}

private:
    void transact(sql::Access /*access*/, const Work& work) override {
        real_.write([&](sql::Connection& connection) {
            CountingConnection counting(connection, statements_);
            work(counting);
        });
    }

    storage::sqlite::Database real_;
    int& statements_;
};

class Upkeep : public testing::TestWithParam<int> {
protected:
    test::TemporaryFolder folder;
    std::unique_ptr<storage::Store> uncounted = storage::open_sqlite_store(folder.path()).value();
    int statements = 0;
    sql::SqlStore store{std::make_unique<CountingDatabase>(storage::sqlite_file_in(folder.path()), statements)};
};

TEST_P(Upkeep, OneStatementRenewsLeasesAndOneGivesThemBack) {
    LeaseManager manager(store, "north", {.term = 2h, .local_term = 1h, .renewal_interval = 0s});
    std::vector<std::shared_ptr<Lease>> in_use;
    for (int room = 0; room < 2 * GetParam(); ++room) {
        store.add_room(std::to_string(room), std::nullopt, {});
        const auto grant = std::get<Grant>(manager.acquire(std::to_string(room)));
        grant.lease->set_players(3);
        if (room % 2 == 0) in_use.push_back(grant.lease);
    }
    statements = 0;
    manager.renew();
    EXPECT_EQ(statements, 2);
    const std::map<storage::RoomId, int> leased = store.leased_rooms();
    EXPECT_EQ(leased.size(), GetParam());
    for (const auto& [room, players] : leased) EXPECT_EQ(players, 3);
}

TEST_P(Upkeep, OneStatementChecksSignIns) {
    const auth::Accounts accounts(store);
    auth::SocketRegistry registry(accounts, {});
    std::vector<auth::SocketRegistry::Registration> sockets;
    int ended = 0;
    for (int player = 0; player < 3 * GetParam(); ++player) {
        const auth::SignIn unknown{{"hash " + std::to_string(player)}, {.id = player}};
        sockets.push_back(registry.admit(unknown, [&] { ++ended; }).value());
    }
    sockets.push_back(registry.admit(std::nullopt, [] { ADD_FAILURE() << "A guest has no sign-in to end."; }).value());
    statements = 0;
    registry.check();
    EXPECT_EQ(statements, 1);
    EXPECT_EQ(ended, 3 * GetParam());
}

INSTANTIATE_TEST_SUITE_P(Rooms, Upkeep, testing::Values(1, 60), testing::PrintToStringParamName());

}  // namespace
}  // namespace yard::rooms
