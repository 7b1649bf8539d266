#include "server/storage/sqlite_store.h"

#include <format>

#include "server/storage/data_folder.h"
#include "server/storage/sql_store.h"
#include "server/storage/sqlite_database.h"
#include "server/storage/sqlite_files.h"
#include "server/storage/sqlite_log.h"
#include "server/storage/sqlite_schema.h"

namespace yard::storage {
namespace {

namespace fs = std::filesystem;

bool needs_upkeep(const fs::path& file) {
    return sqlite::has_foreign_log(file) || sqlite::check_database(file) < sqlite::latest_format();
}

/// Only for the holder of the folder's lock.
void keep_up(const fs::path& file, const OpenOptions& open_options) {
    if (sqlite::has_foreign_log(file)) {
        const fs::path kept = sqlite::log_of(sqlite::dated_name(file, "replaced"));
        fs::rename(sqlite::log_of(file), kept);
        open_options.notify(
            std::format("Another file has been copied over {}, so only what that file holds is used. The old log, "
                        "which belongs to the file before, is set aside as {}.",
                        file.string(), kept.string()));
    }
    const std::size_t format = sqlite::check_database(file);
    if (format == sqlite::latest_format()) return;
    const fs::path copy = sqlite::dated_name(file, std::format("format-{}", format));
    sqlite::Connection database(file);
    sqlite::copy_database(database, copy);
    try {
        sqlite::migrate(database);
    } catch (const StoreError&) {
        fs::remove(copy);  // Nothing has changed, and a service that is restarted would fill the disk with copies.
        throw;
    }
    open_options.notify(std::format("Migrated the database to format {}. The one before is kept as {}.",
                                    sqlite::latest_format(), copy.string()));
}

}  // namespace

fs::path sqlite_file_in(const fs::path& data_folder) { return data_folder / "tinkeryard.db"; }

Result<std::unique_ptr<Store>> open_sqlite_store(const fs::path& data_folder, const OpenOptions& open_options) {
    const fs::path file = sqlite_file_in(data_folder);
    try {
        if (open_options.may_create) {
            if (const Result<void> made = make_data_folder(data_folder); !made) return failure(made.error());
            if (!exists(file) && sqlite::create_database(file))
                open_options.notify("Made a new database, " + file.string() + '.');
        }
        if (needs_upkeep(file)) {
            const Result<FolderLock> folder_lock =
                open_options.is_locked ? FolderLock(nullptr, nullptr) : lock_data_folder(data_folder);
            if (!folder_lock) throw StoreError("it must first be brought up to date, but " + folder_lock.error());
            keep_up(file, open_options);
        }
        return std::make_unique<sql::SqlStore>(std::make_unique<sqlite::Database>(file));
    } catch (const std::runtime_error& error) {
        return failure("cannot open the database " + file.string() + ": " + error.what());
    }
}

Result<void> back_up_sqlite_store(const fs::path& data_folder, const fs::path& copy) {
    const fs::path file = sqlite_file_in(data_folder);
    try {
        sqlite::check_database(file);
        sqlite::Connection database(file);
        sqlite::copy_database(database, copy);
        return {};
    } catch (const std::runtime_error& error) {
        return failure(std::format("cannot back up {} to {}: {}", file.string(), copy.string(), error.what()));
    }
}

Result<fs::path> restore_sqlite_store(const fs::path& data_folder, const fs::path& backup) try {
    if (!exists(backup)) throw StoreError("there is no such file");
    sqlite::check_database(backup);
    return lock_data_folder(data_folder).transform([&](const FolderLock&) {
        return sqlite::replace_database(sqlite_file_in(data_folder), backup);
    });
} catch (const std::runtime_error& error) {
    return failure("cannot restore " + backup.string() + ": " + error.what());
}

}  // namespace yard::storage
