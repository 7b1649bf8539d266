#include "server/storage/postgres_store.h"

#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "server/storage/data_folder.h"
#include "server/storage/postgres.h"
#include "server/storage/postgres_schema.h"
#include "server/storage/postgres_server.h"
#include "server/storage/sqlite.h"
#include "server/storage/sqlite_store.h"
#include "server/storage/transfer.h"
#include "support/files.h"
#include "support/temporary_folder.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class Postgres : public testing::Test {
protected:
    [[nodiscard]] std::unique_ptr<Store> open() const { return open_postgres_store(url).value(); }

    void write_first_format(const std::string& more = "") const {
        create_private_file(file);
        sqlite::Connection(file).execute(test::read_file(test::checkout / "tests/fixtures/database-version-1.sql") +
                                         more);
    }

    test::PostgresServer& server = test::PostgresServer::shared();
    std::string url = server.new_database();
    test::TemporaryFolder folder;
    std::filesystem::path file = sqlite_file_in(folder.path());
};

TEST_F(Postgres, NodesThatStartTogetherAllOpenAnEmptyDatabase) {
    std::vector<std::future<Result<std::unique_ptr<Store>>>> nodes;
    while (nodes.size() < 6) nodes.push_back(std::async(std::launch::async, open_postgres_store, url, OpenOptions{}));
    for (auto& node : nodes) EXPECT_EQ(node.get().error_or(""), "");
}

TEST_F(Postgres, ANewerFormatIsRefused) {
    std::ignore = open();
    postgres::Connection(url).execute("INSERT INTO migrations SELECT max(format) + 1 FROM migrations");
    EXPECT_THAT(open_postgres_store(url).error_or(""), HasSubstr("from a newer Tinkeryard"));
}

TEST_F(Postgres, TablesThatAreMigratedOrDroppedWhileOpenTakeNoMore) {
    const std::unique_ptr<Store> store = open();
    const auto write = [&] { store->set_site_url("too late"); };
    write();
    postgres::Connection other(url);
    other.execute("INSERT INTO migrations SELECT max(format) + 1 FROM migrations");
    EXPECT_THAT(write, ThrowsMessage<StoreError>(HasSubstr("changed from format")));
    other.execute("DROP SCHEMA " + other.evaluate("SELECT current_schema()") + " CASCADE");
    EXPECT_THAT(write, ThrowsMessage<StoreError>(HasSubstr("dropped")));
}

TEST_F(Postgres, AnotherProgramsTablesAreNotTakenForOurs) {
    postgres::Connection(url).execute("CREATE TABLE migrations (name text); INSERT INTO migrations VALUES ('theirs')");
    EXPECT_THAT(open_postgres_store(url).error_or(""), HasSubstr("column \"format\" does not exist"));
}

TEST_F(Postgres, AnOlderFormatIsMigratedOnlyOnceItsServerHasStopped) {
    postgres::Connection database(url + "&application_name=renamed");
    postgres::migrate(database, 0, 2);
    {
        // All that a released server does while nobody plays.
        const std::jthread older_server([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(1s))
                EXPECT_NO_THROW(database.execute("SELECT value FROM facts WHERE name = 'site_url'"));
        });
        EXPECT_THAT(open_postgres_store(url).error_or(""), HasSubstr("an older server is using it"));
    }
    EXPECT_EQ(database.number("SELECT count(*) FROM migrations"), 2);

    std::string news;
    ASSERT_TRUE(open_postgres_store(url, {.notify = [&](const std::string& message) { news = message; }}));
    EXPECT_THAT(news, HasSubstr("from format 2 to"));
    EXPECT_EQ(database.number("SELECT count(*) FROM migrations"), postgres::latest_format());
}

TEST_F(Postgres, MapsFromBeforeTheyHadAGameAreParks) {
    postgres::Connection database(url);
    postgres::migrate(database, 0, 2);
    database.execute(
        "INSERT INTO accounts VALUES (1, 'ada', 'Ada', 0, '', 0, NULL);"
        "INSERT INTO maps VALUES (1, 1, 'Quay', 'quay', 'ada', 0, 0, 5, 7, '<svg/>', '{}')");
    EXPECT_EQ(open()->find_map("park", 1, 1).value_or(Listing()).name, "Quay");
}

TEST_F(Postgres, AMigrationThatFailsChangesNothing) {
    postgres::Connection database(url);
    postgres::migrate(database, 0, 1);
    database.execute("CREATE TABLE unread_saves ()");
    EXPECT_THAT(open_postgres_store(url).error_or(""), HasSubstr("already exists"));
    EXPECT_EQ(database.number("SELECT count(*) FROM migrations"), 1);
    EXPECT_THROW(database.execute("SELECT fence FROM rooms"), StoreError);
}

TEST_F(Postgres, EveryMigrationKeepsEveryValueThatWasThere) {
    postgres::Connection database(url);
    for (std::size_t format = 1; format < postgres::latest_format(); ++format) {
        postgres::migrate(database, format - 1, format);
        // Of one row in each table, so that every reference is to 1. Nothing may depend on a later table.
        std::map<std::string, std::string> values;
        for (const sql::Row& table : database.rows(
                 "SELECT relname, string_agg(attname, ',' ORDER BY attnum), "
                 "string_agg(CASE WHEN atttypid = 'bytea'::regtype THEN quote_literal(attname) ELSE '1' END, ',' "
                 "ORDER BY attnum) FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid WHERE relkind = 'r' AND "
                 "attnum > 0 AND relnamespace = current_schema()::regnamespace AND relname != 'migrations' "
                 "GROUP BY pg_class.oid, relname ORDER BY pg_class.oid")) {
            const std::string& name = table.bytes(0);
            database.execute("INSERT INTO " + name + " VALUES (" + table.bytes(2) + ") ON CONFLICT DO NOTHING");
            const std::string query = "SELECT array_agg(row(" + table.bytes(1) + ")) FROM " + name;
            values[query] = database.evaluate(query);
        }
        ASSERT_GE(values.size(), 11);
        database.execute("BEGIN");
        postgres::migrate(database, format, postgres::latest_format());
        for (const auto& [query, before] : values) EXPECT_EQ(database.evaluate(query), before) << query;
        database.execute("ROLLBACK");
    }
}

TEST_F(Postgres, ALeaseThatTheDatabaseHasLostCannotSaveOverTheNext) {
    const std::unique_ptr<Store> store = open();
    store->add_room("den", std::nullopt, {});
    RoomSave lost = std::get<RoomSave>(store->take_lease("den", {"north", "north"}, 1h));
    postgres::Connection(url).execute("UPDATE rooms SET fence = 0, lease_ends = 0");  // As a replica that lags has it.
    ASSERT_TRUE(std::holds_alternative<RoomSave>(store->take_lease("den", {"south", "south"}, 1h)));
    lost.level = 2;
    store->save_rooms({&lost, 1});
    EXPECT_EQ(store->rooms().at(0).level, 1);
}

TEST_F(Postgres, CallsFailWhileTheServerIsAwayAndNotAfterwards) {
    const std::unique_ptr<Store> busy = open();
    const std::unique_ptr<Store> quiet = open();
    busy->set_site_url("before");
    ASSERT_EQ(quiet->site_url(), "before");
    server.order("crash");
    EXPECT_THROW(busy->set_site_url("during"), StoreError);
    server.order("start");
    EXPECT_EQ(busy->site_url(), "before");
    EXPECT_EQ(quiet->site_url(), "before");
}

TEST_F(Postgres, AFrozenServerIsGivenUpOn) {
    const std::unique_ptr<Store> connected = open();
    const std::unique_ptr<Store> unconnected = open();
    connected->set_site_url("before");
    server.order("freeze");
    {
        const std::jthread writer([&] { EXPECT_THROW(connected->set_site_url("during"), StoreError); });
        const auto read = [&] { return unconnected->site_url(); };
        EXPECT_THAT(read, ThrowsMessage<StoreError>(HasSubstr("timeout")));
        EXPECT_THAT(read, ThrowsMessage<StoreError>(HasSubstr("a moment ago")));
    }
    server.order("thaw");
    EXPECT_EQ(connected->site_url(), "before");
}

TEST_F(Postgres, AFrozenNodeLosesItsLocksAndItsTransaction) {
    const std::unique_ptr<Store> store = open();
    postgres::Connection frozen(url);
    frozen.execute("BEGIN; INSERT INTO facts VALUES ('site_url', 'stale')");
    store->set_site_url("fresh");
    EXPECT_THROW(frozen.execute("COMMIT"), StoreError);
    EXPECT_EQ(store->site_url(), "fresh");
}

TEST_F(Postgres, TheHostsOwnSessionSettingsApply) {
    postgres::Connection connection(url + "%20-cstatement_timeout%3D7s", {.statement = {}});
    EXPECT_EQ(connection.bytes("SELECT current_setting('statement_timeout')"), "7s");
    EXPECT_EQ(connection.bytes("SELECT current_setting('idle_in_transaction_session_timeout')"), "2s");
    EXPECT_NO_THROW(connection.execute("SELECT pg_sleep(1.1)"));
}

TEST_F(Postgres, ALeaseThatAFailoverLostIsFencedOff) {
    using namespace std::chrono_literals;
    const std::unique_ptr<Store> store = open();
    store->add_room("den", std::nullopt, {});
    const auto lost = std::get<RoomSave>(store->take_lease("den", {"north", "north's key"}, 1min));
    postgres::Connection(url).execute("UPDATE rooms SET fence = 0, lease_ends = 0");
    ASSERT_TRUE(std::holds_alternative<RoomSave>(store->take_lease("den", {"south", "south's key"}, 1min)));
    EXPECT_THAT(store->renew_leases({{{.room = lost.room, .fence = lost.fence}}}, 1min), testing::IsEmpty());
}

TEST_F(Postgres, NoFailureShowsThePassword) {
    const std::size_t host_start = url.find('@') + 1;
    const std::string host = url.substr(host_start, url.rfind(':') - host_start);
    const auto failure_of = [&](const std::string& credentials) {
        return open_postgres_store("postgresql://" + credentials + "/postgres?host=" + host).error_or("");
    };
    EXPECT_THAT(failure_of("tinkeryard:hunter2@"),
                AllOf(HasSubstr("authentication failed"), Not(HasSubstr("hunter2"))));
    for (const char* mistyped : {"a:x@hunter2@", "a:hunter2/x@", "a:1/hunter2@", "a:hunter2%zz@", "a:hunter2"})
        EXPECT_THAT(failure_of(mistyped), AllOf(HasSubstr("malformed"), Not(HasSubstr("hunter2"))));
}

TEST_F(Postgres, ADatabaseOfTheFirstFormatIsCopiedAndLeftAsItWas) {
    write_first_format();
    const std::string before = test::read_file(file);
    ASSERT_EQ(transfer_to_postgres(folder.path(), url).error_or(""), "");
    EXPECT_THAT(open()->load_room("den"), testing::Optional(testing::FieldsAre(2, 2, "\x01\x02\xff", 0)));
    EXPECT_EQ(test::read_file(file), before);
}

TEST_F(Postgres, ACopyHasThePartiesAndThePlayersSaves) {
    write_first_format();
    {
        const std::unique_ptr<Store> source = open_sqlite_store(folder.path()).value();
        ASSERT_EQ(source->add_party({"123456789", "party:a", "Ada"}, {1, 1}, {}), PartyOutcome::Added);
        ASSERT_TRUE(source->replace_player_saves(1, "", {"first", "\xff"}));
    }
    ASSERT_EQ(transfer_to_postgres(folder.path(), url).error_or(""), "");
    const std::unique_ptr<Store> store = open();
    EXPECT_THAT(store->party_of("Ada"), testing::Optional(testing::FieldsAre("123456789", "party:a", "Ada")));
    EXPECT_THAT(store->player_saves(1), testing::FieldsAre("first", "\xff"));
}

TEST_F(Postgres, MapsThatAreCopiedFromBeforeTheyHadAGameAreParks) {
    write_first_format(test::read_file(test::checkout / "tests/fixtures/database-version-2.sql"));
    ASSERT_EQ(transfer_to_postgres(folder.path(), url).error_or(""), "");
    EXPECT_EQ(open()->find_map("park", 1, 1).value_or(Listing()).best_score, 812);
}

TEST_F(Postgres, ACopyKeepsEachMapsGame) {
    write_first_format();
    ASSERT_TRUE(open_sqlite_store(folder.path()).value()->add_map({.game = "rc"}, {.run = {.account = 1}}, {1, 1}));
    ASSERT_EQ(transfer_to_postgres(folder.path(), url).error_or(""), "");
    EXPECT_TRUE(open()->find_map("rc", 1, 1));
}

TEST_F(Postgres, ACopyThatFailsLeavesNothing) {
    write_first_format("INSERT INTO rooms (name, maker) VALUES ('of nobody', 99)");
    EXPECT_THAT(transfer_to_postgres(folder.path(), url).error_or(""), HasSubstr("foreign key"));
    EXPECT_FALSE(open()->has_accounts());
}

}  // namespace
}  // namespace yard::storage
