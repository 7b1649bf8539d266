#include "storage/postgres_store.h"

#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "storage/data_folder.h"
#include "storage/postgres.h"
#include "storage/postgres_server.h"
#include "storage/sqlite.h"
#include "storage/sqlite_store.h"
#include "storage/transfer.h"
#include "support/files.h"
#include "support/temporary_folder.h"

namespace yard::storage {
namespace {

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
    while (nodes.size() < 6) nodes.push_back(std::async(std::launch::async, open_postgres_store, url));
    for (auto& node : nodes) EXPECT_EQ(node.get().error_or(""), "");
}

TEST_F(Postgres, ANewerFormatIsRefused) {
    std::ignore = open();
    postgres::Connection(url).execute("INSERT INTO migrations SELECT max(format) + 1 FROM migrations");
    EXPECT_THAT(open_postgres_store(url).error_or(""), HasSubstr("from a newer Tinkeryard"));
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

TEST_F(Postgres, ACopyThatFailsLeavesNothing) {
    write_first_format("INSERT INTO rooms (name, maker) VALUES ('of nobody', 99)");
    EXPECT_THAT(transfer_to_postgres(folder.path(), url).error_or(""), HasSubstr("foreign key"));
    EXPECT_FALSE(open()->has_accounts());
}

}  // namespace
}  // namespace yard::storage
