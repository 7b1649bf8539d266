#include "server/storage/sqlite_database.h"

#include <sys/stat.h>

#include "server/storage/data_folder.h"
#include "server/storage/sqlite_files.h"
#include "server/storage/sqlite_log.h"
#include "server/storage/sqlite_schema.h"

namespace yard::storage::sqlite {
namespace {

namespace fs = std::filesystem;

/// 0 for one that is missing.
std::uint64_t inode_of(const fs::path& file) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

std::array<std::uint64_t, 2> inodes_of(const fs::path& file) { return {inode_of(file), inode_of(log_of(file))}; }

}  // namespace

Database::Database(const fs::path& file) : file_(absolute(file)), writer_{Connection(file)}, reader_{Connection(file)} {
    writer_.connection.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    format_of(writer_.connection);  // The first read opens the log.
    inodes_ = inodes_of(file_);
}

Database::~Database() {
    try {
        check_file_of(reader_.connection);
    } catch (const StoreError&) {
        for (SharedConnection* each : {&writer_, &reader_}) each->connection.keep_log_at_close();
    }
}

void Database::transact(sql::Access access, const Work& work) {
    check_in_place();
    {
        auto& [connection, mutex] = access == sql::Access::Read ? reader_ : writer_;
        const std::scoped_lock lock(mutex);
        Transaction transaction(connection, access);
        check_not_overwritten(connection);
        format_of(connection);  // A later release may have migrated it, if the folder's lock has been deleted.
        if (access != sql::Access::Read) advance_generation(connection);
        work(connection);
        transaction.commit();
    }
    if (access != sql::Access::Read) check_in_place();
}

void Database::check_not_overwritten(Connection& connection) {
    if (!is_overwritten_ && !is_overwritten(connection)) return;
    is_overwritten_ = true;
    throw StoreError(file_.string() +
                     " has been emptied or copied over, so nothing more is saved. Stop the server. Then start it to "
                     "use the copy, or run: " +
                     restore_command(file_));
}

void Database::check_file_of(Connection& idle) {
    const Transaction snapshot(idle, sql::Access::Read);
    check_not_overwritten(idle);
}

void Database::check_in_place() {
    if (!is_lost_ && inodes_of(file_) == inodes_) return;
    is_lost_ = true;
    const std::string loss = file_.string() + " or its log has been deleted or replaced, so nothing more is saved. ";
    const std::scoped_lock lock(writer_.mutex);
    if (rescued_.empty()) {
        check_file_of(writer_.connection);
        try {
            if (const Result<void> made = make_data_folder(file_.parent_path()); !made) throw StoreError(made.error());
            const fs::path copy = dated_name(file_, rescued_label);
            copy_database(writer_.connection, copy);
            rescued_ = copy;
        } catch (const std::runtime_error& error) {
            throw StoreError(loss + "What it held could not be rescued: " + error.what());
        }
    }
    throw StoreError(loss + "What it held is rescued. Stop the server, and run: " + restore_command(file_, rescued_));
}

}  // namespace yard::storage::sqlite
