#include "storage/sqlite_store.h"

#include "storage/data_folder.h"
#include "storage/sql_store.h"
#include "storage/sqlite_database.h"

namespace yard::storage {

namespace fs = std::filesystem;

fs::path sqlite_file_in(const fs::path& data_folder) { return data_folder / "tinkeryard.db"; }

Result<std::unique_ptr<Store>> open_sqlite_store(const fs::path& data_folder) {
    const fs::path file = sqlite_file_in(data_folder);
    return make_data_folder(data_folder).and_then([&]() -> Result<std::unique_ptr<Store>> {
        try {
            create_private_file(file);  // SQLite gives its other files the same permissions.
            return sql::make_store(std::make_unique<sqlite::Database>(file));
        } catch (const std::runtime_error& error) {
            return failure("cannot open the database " + file.string() + ": " + error.what());
        }
    });
}

Result<void> back_up_sqlite_store(const fs::path& data_folder, const fs::path& copy) {
    const fs::path file = sqlite_file_in(data_folder);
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
