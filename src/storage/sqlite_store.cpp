#include "storage/sqlite_store.h"

#include "storage/data_folder.h"
#include "storage/sqlite_accounts.h"
#include "storage/sqlite_boards.h"
#include "storage/sqlite_maps.h"
#include "storage/sqlite_rooms.h"

namespace yard::storage {
namespace {

namespace fs = std::filesystem;

constexpr const char* file_name = "tinkeryard.db";

class SqliteStore final : public Store, sqlite::Accounts, sqlite::Rooms, sqlite::Boards, sqlite::Maps {
public:
    explicit SqliteStore(std::unique_ptr<sqlite::Database> database)
        : Accounts(*database), Rooms(*database), Boards(*database), Maps(*database), database_(std::move(database)) {}

    std::optional<std::string> site_url() override {
        return database_->reader.lease()->bytes("SELECT value FROM facts WHERE name = 'site_url'");
    }

    void set_site_url(std::string_view url) override {
        database_->writer.lease()->run("INSERT OR REPLACE INTO facts VALUES ('site_url', ?)", url);
    }

private:
    std::unique_ptr<sqlite::Database> database_;
};

}  // namespace

Result<std::unique_ptr<Store>> open_sqlite_store(const fs::path& data_folder) {
    const fs::path file = data_folder / file_name;
    return make_data_folder(data_folder).and_then([&]() -> Result<std::unique_ptr<Store>> {
        try {
            create_private_file(file);  // SQLite gives its other files the same permissions.
            return std::make_unique<SqliteStore>(std::make_unique<sqlite::Database>(file));
        } catch (const std::runtime_error& error) {
            return failure("cannot open the database " + file.string() + ": " + error.what());
        }
    });
}

Result<void> back_up_sqlite_store(const fs::path& data_folder, const fs::path& copy) {
    const fs::path file = data_folder / file_name;
    bool is_ours = false;
    try {
        if (!exists(file)) return failure("there is no database at " + file.string());
        is_ours = create_private_file(copy);
        if (!is_ours) return failure(copy.string() + " exists already");
        sqlite::Connection(file).run("VACUUM INTO ?", absolute(copy).string());
        return {};
    } catch (const std::runtime_error& error) {
        if (std::error_code ignored; is_ours) fs::remove(copy, ignored);
        return failure("cannot back up to " + copy.string() + ": " + error.what());
    }
}

}  // namespace yard::storage
