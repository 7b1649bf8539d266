#include "server/storage/sqlite_store.h"

#include <thread>

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/storage/data_folder.h"
#include "server/storage/sqlite.h"
#include "server/storage/sqlite_schema.h"
#include "support/files.h"
#include "support/temporary_folder.h"

namespace yard::storage {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class SqliteFile : public testing::Test {
protected:
    void write_database(const std::string& script) const {
        create_private_file(file);
        sqlite::Connection(file).execute(script);
    }

    [[nodiscard]] fs::path only_file_labelled(const std::string& label) const {
        std::vector<fs::path> found;
        for (const fs::path& path : fs::directory_iterator(folder.path())) {
            if (path.filename().string().starts_with("tinkeryard." + label)) found.push_back(path);
        }
        EXPECT_EQ(found.size(), 1);
        return found.at(0);
    }

    test::TemporaryFolder folder;
    fs::path file = folder.path() / "tinkeryard.db";
};

TEST_F(SqliteFile, ADatabaseOfTheFirstFormatOpensWhole) {
    write_database(test::read_file(test::checkout / "tests/fixtures/database-version-1.sql"));
    const std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
    constexpr Time then{1'800'000'000s};
    EXPECT_THAT(store->accounts(),
                ElementsAre(FieldsAre(1, "Ada", "Åda L", 0xff6b6b, testing::StartsWith("$argon2id$"), then, then)));
    EXPECT_TRUE(store->find_sign_in("sign-in-hash", then));
    EXPECT_TRUE(store->has_invite("invite-hash", then));
    EXPECT_EQ(store->count_attempt({.key = "name-hash", .has_account = true}, then), 4);
    EXPECT_THAT(store->rooms(), ElementsAre(FieldsAre(1, "main", std::nullopt, 1), FieldsAre(2, "den", 1, 2)));
    EXPECT_THAT(store->load_room("den"), testing::Optional(FieldsAre(2, 2, "\x01\x02\xff", 0)));
    EXPECT_EQ(store->site_url(), "https://example.org/games/");
    EXPECT_TRUE(store->add_map({}, {.run = {.account = 1}}, {1, 1}));
}

TEST_F(SqliteFile, ADatabaseOfTheSecondFormatOpensWhole) {
    write_database(test::read_file(test::checkout / "tests/fixtures/database-version-1.sql") +
                   test::read_file(test::checkout / "tests/fixtures/database-version-2.sql"));
    const std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
    constexpr Time then{1'800'000'000s};
    EXPECT_THAT(store->search_maps({.game = "park", .key = "åda", .simulation_version = 1}).maps,
                ElementsAre(FieldsAre(1, "Quay", 1, "Åda L", then, 2, UINT64_MAX, 1, 812, 2400)));
    EXPECT_EQ(store->renew_keys([](std::string_view name) { return name == "Quay" ? "quay" : "ada l"; }), 1);
    EXPECT_EQ(store->search_maps({.game = "park", .key = "ada"}).total, 1);
    EXPECT_EQ(store->map_file(1), "{}");
    EXPECT_EQ(store->map_preview(1), "<svg/>");
    EXPECT_THAT(store->maps_with_other_catalogue("park", 7), testing::IsEmpty());
    EXPECT_THAT(store->boards_of({"park/map", 1}), ElementsAre(FieldsAre(1, BoardVersion{1, UINT64_MAX}, 1)));
    EXPECT_THAT(store->boards_of({"rc/clock"}), ElementsAre(FieldsAre(2, BoardVersion{1, 5}, 1)));
    EXPECT_THAT(store->standings(1, {}, {}).entries, ElementsAre(FieldsAre(1, 1, 1, "Åda L", FieldsAre(812, 2400, 3))));
    EXPECT_EQ(store->ghost_of(2), "\x03\xff");
    EXPECT_FALSE(store->count_submission(1, {.limit = 2}, then));
}

TEST_F(SqliteFile, ADatabaseOfTheFourthFormatOpensWholeAndTakesPartiesAndSaves) {
    std::string script;
    for (const std::string format : {"1", "2", "4"})
        script += test::read_file(test::checkout / ("tests/fixtures/database-version-" + format + ".sql"));
    write_database(script);
    const std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
    EXPECT_EQ(store->add_party({"123456789", "party:a", "Ada"}, {1, 1}, {}), PartyOutcome::Added);
    EXPECT_TRUE(store->replace_player_saves(1, "", {"first", "{}"}));
    EXPECT_THAT(store->rooms(), ElementsAre(FieldsAre(1, "main", std::nullopt, 1), FieldsAre(2, "den", 1, 2)));
    EXPECT_THAT(store->load_room("den"), testing::Optional(FieldsAre(2, 2, "\x01\x02\xff", 7)));
    EXPECT_EQ(store->address_attempts("address-hash"), 3);
    EXPECT_EQ(store->find_map("park", 1, 1).value_or(Listing()).best_score, 812);
    EXPECT_EQ(store->map_file(1), "{}");
    EXPECT_EQ(store->ghost_of(2), "\x03\xff");
}

TEST_F(SqliteFile, AnOlderFormatIsMigratedOnlyUnderTheLockAndAfterACopy) {
    write_database(test::read_file(test::checkout / "tests/fixtures/database-version-1.sql"));
    const auto format_of = [](const fs::path& path) { return sqlite::Connection(path).number("PRAGMA user_version"); };
    {
        const FolderLock older_server = lock_data_folder(folder.path()).value();
        EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr("another server is using"));
        EXPECT_EQ(format_of(file), 1);
    }
    std::string news;
    ASSERT_TRUE(open_sqlite_store(folder.path(), {.notify = [&](const std::string& message) { news = message; }}));
    const fs::path copy = only_file_labelled("format-1");
    EXPECT_THAT(news, HasSubstr(copy.string()));
    EXPECT_EQ(format_of(copy), 1);
    EXPECT_EQ(format_of(file), sqlite::latest_format());
}

TEST_F(SqliteFile, AMigrationThatFailsChangesNothingAndLeavesNoCopy) {
    write_database(test::read_file(test::checkout / "tests/fixtures/database-version-1.sql") +
                   "CREATE TABLE address_attempts (in_the_way)");
    EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr("already exists"));
    EXPECT_EQ(sqlite::Connection(file).number("PRAGMA user_version"), 1);
    for (const fs::path& path : fs::directory_iterator(folder.path())) EXPECT_FALSE(path.string().contains("format-"));
}

TEST_F(SqliteFile, OneThatIsMissingOrEmptiedIsNotTakenForNew) {
    EXPECT_THAT(open_sqlite_store(folder.path() / "typo", {.may_create = false}).error_or(""),
                HasSubstr("typo/tinkeryard.db: there is no database"));
    EXPECT_FALSE(exists(folder.path() / "typo"));

    create_private_file(file);
    EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr("emptied"));
    EXPECT_THAT(back_up_sqlite_store(folder.path(), folder.path() / "copy.db").error_or(""), HasSubstr("emptied"));
    EXPECT_FALSE(exists(folder.path() / "copy.db"));
    EXPECT_EQ(file_size(file), 0);
}

TEST_F(SqliteFile, OneThatIsDeletedWhileOpenTakesNoMoreAndIsRescued) {
    for (const char* deleted : {"tinkeryard.db", "tinkeryard.db-wal", ""}) {
        SCOPED_TRACE(deleted);
        fs::remove_all(folder.path());
        std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
        store->set_site_url("acknowledged");
        fs::remove_all(folder.path() / deleted);
        EXPECT_THROW(store->set_site_url("too late"), StoreError);
        EXPECT_THROW(std::ignore = store->site_url(), StoreError);
        store.reset();

        const fs::path rescued = only_file_labelled("rescued");
        if (!exists(file)) EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr(rescued.string()));
        ASSERT_TRUE(restore_sqlite_store(folder.path(), rescued));
        EXPECT_EQ(open_sqlite_store(folder.path()).value()->site_url(), "acknowledged");
    }
}

TEST_F(SqliteFile, OneThatIsCopiedOverWhileOpenTakesNoMoreAndLeavesTheCopyWhole) {
    open_sqlite_store(folder.path() / "other").value()->set_site_url("copied");
    open_sqlite_store(folder.path()).value()->set_site_url("copied");
    ASSERT_TRUE(back_up_sqlite_store(folder.path(), folder.path() / "backup.db"));
    for (const char* source : {"tinkeryard.db", "backup.db", "other/tinkeryard.db"}) {
        for (const bool is_used_again : {true, false}) {
            SCOPED_TRACE(source);
            open_sqlite_store(folder.path()).value()->set_site_url("copied");
            const std::string copy = test::read_file(folder.path() / source);
            open_sqlite_store(folder.path()).value()->set_site_url("since");
            std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
            store->add_room("den", std::nullopt, {});
            std::ofstream(file, std::ios::binary) << copy;
            if (is_used_again) {
                EXPECT_THAT([&] { store->set_site_url("too late"); },
                            ThrowsMessage<StoreError>(HasSubstr("copied over")));
                EXPECT_THROW(std::ignore = store->site_url(), StoreError);
            }
            store.reset();
            EXPECT_TRUE(test::read_file(file) == copy);
            store = open_sqlite_store(folder.path()).value();
            EXPECT_EQ(store->site_url(), "copied");
            EXPECT_THAT(store->rooms(), testing::IsEmpty());
        }
    }
}

TEST_F(SqliteFile, OneThatIsEmptiedWhileOpenTakesNoMoreAndKeepsItsLog) {
    std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
    store->set_site_url("acknowledged");
    resize_file(file, 0);
    EXPECT_THAT([&] { store->set_site_url("too late"); }, ThrowsMessage<StoreError>(HasSubstr("emptied")));
    EXPECT_THROW(std::ignore = store->site_url(), StoreError);
    store.reset();
    EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr("emptied"));
    EXPECT_THAT(test::read_file(folder.path() / "tinkeryard.db-wal"), HasSubstr("acknowledged"));
}

TEST_F(SqliteFile, CheckpointsAmongReadsAndWritesAreNotTakenForACopy) {
    const std::unique_ptr<Store> server = open_sqlite_store(folder.path()).value();
    const std::unique_ptr<Store> command = open_sqlite_store(folder.path()).value();
    const std::jthread reader([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) ASSERT_NO_THROW(std::ignore = server->site_url());
    });
    const std::jthread other_program([&](const std::stop_token& stop) {
        sqlite::Connection database(file);
        while (!stop.stop_requested()) database.execute("PRAGMA wal_checkpoint(PASSIVE)");
    });
    for (int round = 0; round < 200; ++round) (round % 3 == 0 ? command : server)->set_site_url(std::to_string(round));
}

TEST_F(SqliteFile, OneThatALaterReleaseMigratesWhileOpenTakesNoMore) {
    const std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
    write_database("PRAGMA user_version = 999");
    EXPECT_THAT([&] { store->set_site_url("too late"); }, ThrowsMessage<StoreError>(HasSubstr("newer Tinkeryard")));
}

TEST_F(SqliteFile, ARestoreKeepsALaterReleasesDatabaseAndItsOwner) {
    ASSERT_TRUE(open_sqlite_store(folder.path()));
    ASSERT_TRUE(back_up_sqlite_store(folder.path(), folder.path() / "backup.db"));
    write_database("PRAGMA user_version = 999");
    const std::string later = test::read_file(file);
    const uid_t service = geteuid() == 0 ? 4321 : geteuid();
    ASSERT_EQ(chown(file.c_str(), service, getegid()), 0);

    EXPECT_TRUE(test::read_file(restore_sqlite_store(folder.path(), folder.path() / "backup.db").value()) == later);
    struct stat status{};
    ASSERT_EQ(stat(file.c_str(), &status), 0);
    EXPECT_EQ(status.st_uid, service);
}

TEST_F(SqliteFile, ARestoreRefusesWhatIsNoSoundBackupAndChangesNothing) {
    open_sqlite_store(folder.path()).value()->set_site_url("live");
    const fs::path backup = folder.path() / "backup.db";
    ASSERT_TRUE(back_up_sqlite_store(folder.path(), backup));
    const std::string sound = test::read_file(backup);
    std::string later = sound;
    later[63] = 99;  // The last byte of user_version.
    const std::size_t half = sound.size() / 2;
    for (const auto& [bytes, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {"", "emptied"},
             {std::string(1000, 'x'), "not a database"},
             {sound.substr(0, half), "malformed"},
             {sound.substr(0, sound.size() - 4096) + std::string(4096, 'x'), "damaged"},
             {later, "newer Tinkeryard"}}) {
        std::ofstream(backup, std::ios::binary) << bytes;
        EXPECT_THAT(restore_sqlite_store(folder.path(), backup).error_or(""), HasSubstr(cause));
    }
    EXPECT_EQ(open_sqlite_store(folder.path()).value()->site_url(), "live");
}

TEST_F(SqliteFile, ANewerFormatIsRefusedAndLeftAlone) {
    write_database("PRAGMA user_version = 999");
    const std::string before = test::read_file(file);
    EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr("format 999, from a newer Tinkeryard"));
    EXPECT_EQ(test::read_file(file), before);
}

TEST_F(SqliteFile, AFileThatIsNoDatabaseIsNamed) {
    std::ofstream(file) << std::string(1000, 'x');
    EXPECT_THAT(open_sqlite_store(folder.path()).error_or(""), HasSubstr("tinkeryard.db: file is not a database"));
}

TEST_F(SqliteFile, OtherUsersCanReadNothing) {
    const std::unique_ptr<Store> store = open_sqlite_store(folder.path() / "data").value();
    store->set_site_url("http://localhost/");
    ASSERT_TRUE(back_up_sqlite_store(folder.path() / "data", folder.path() / "copy.db"));
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
        EXPECT_EQ(entry.status().permissions() & ~fs::perms::owner_all, fs::perms::none) << entry;
    }
}

TEST_F(SqliteFile, ABackupHoldsWhatAnOpenStoreHasJustWrittenAndReplacesNothing) {
    const std::unique_ptr<Store> store = open_sqlite_store(folder.path() / "live").value();
    store->set_site_url("http://localhost/");
    ASSERT_TRUE(back_up_sqlite_store(folder.path() / "live", file));
    EXPECT_THAT(back_up_sqlite_store(folder.path() / "live", file).error_or(""), HasSubstr("exists already"));
    EXPECT_EQ(open_sqlite_store(folder.path()).value()->site_url(), "http://localhost/");
}

}  // namespace
}  // namespace yard::storage
