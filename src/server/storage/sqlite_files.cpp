#include "server/storage/sqlite_files.h"

#include <chrono>
#include <format>

#include <sys/stat.h>
#include <unistd.h>

#include "server/common/ascii.h"
#include "server/storage/data_folder.h"
#include "server/storage/sqlite_log.h"
#include "server/storage/sqlite_schema.h"

namespace yard::storage::sqlite {
namespace {

namespace fs = std::filesystem;

fs::path with_suffix(fs::path file, std::string_view suffix) { return file += suffix; }

/// A file on its way to becoming the database.
class Draft {
public:
    explicit Draft(const fs::path& file) : path_(with_suffix(file, std::format(".draft-{}", getpid()))) {
        fs::remove(path_);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// A new database would hide the loss of the old one.
void refuse_if_lost(const fs::path& file) {
    const std::string prefix = std::format("{}.{}-", file.stem().string(), rescued_label);
    fs::path latest;
    for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path())) {
        if (entry.path().filename().string().starts_with(prefix)) latest = std::max(latest, entry.path());
    }
    if (!latest.empty()) {
        throw StoreError("it was deleted under a running server, which saved what it held. To get that back, run: " +
                         restore_command(file, latest));
    }
    if (has_log(file)) {
        throw StoreError(std::format("it is missing, but its log is there. Delete {} to start afresh, or run: {}",
                                     log_of(file).string(), restore_command(file)));
    }
}

/// What root restores must still open for the service's own user.
void give_to_owner_of(const fs::path& model, const fs::path& file) {
    struct stat status{};
    if (geteuid() == 0 && stat(model.c_str(), &status) == 0)
        std::ignore = lchown(file.c_str(), status.st_uid, status.st_gid);
}

}  // namespace

fs::path dated_name(const fs::path& file, std::string_view label) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    for (std::string stamp = std::format("{:%Y%m%dT%H%M%SZ}", now);; stamp += '_') {
        fs::path name = fs::path(file).replace_extension(std::format("{}-{}.db", label, stamp));
        if (!exists(name) && !exists(log_of(name))) return name;
    }
}

bool create_database(const fs::path& file) {
    const FolderLock turn = wait_for_lock(file.parent_path() / "create.lock");
    if (exists(file)) return false;
    refuse_if_lost(file);
    const Draft draft(file);
    create_private_file(draft.path());  // SQLite gives its other files the same permissions.
    {
        Connection database(draft.path());
        migrate(database);
        seed_generation(database);
    }
    fs::rename(draft.path(), file);
    return true;
}

std::size_t check_database(const fs::path& file) {
    if (!exists(file)) {
        if (exists(file.parent_path())) refuse_if_lost(file);
        throw StoreError("there is no database there. Only `serve`, `user add` and `restore` make one");
    }
    // Opening it would delete its log, which may be all that is left.
    if (file_size(file) == 0)
        throw StoreError("the file has been emptied. To put a backup in its place, run: " + restore_command(file));
    if (has_foreign_log(file))
        throw StoreError(log_of(file).string() +
                         " is left from the database that it was copied over. `serve` sets that aside");
    Connection database(file, sql::Access::Read);
    const std::size_t format = format_of(database);
    if (format == 0 || database.number("SELECT count(*) FROM sqlite_schema WHERE name IN ('accounts', 'rooms')") != 2)
        throw StoreError("the file is no database of Tinkeryard's");
    return format;
}

std::string restore_command(const fs::path& file, const fs::path& backup) {
    return std::format("tinkeryard restore --data {} {}", server::shell_word(absolute(file).parent_path()),
                       server::shell_word(backup));
}

void copy_database(Connection& source, const fs::path& copy) {
    if (!create_private_file(copy)) throw StoreError("it exists already");
    try {
        source.run("VACUUM INTO ?", absolute(copy).string());
    } catch (const StoreError&) {
        std::error_code ignored;
        fs::remove(copy, ignored);
        throw;
    }
}

fs::path replace_database(const fs::path& file, const fs::path& backup) {
    const Draft draft(file);
    {
        Connection source(backup, sql::Access::Read);
        if (const std::string finding = source.bytes("PRAGMA integrity_check(1)").value_or(""); finding != "ok")
            throw StoreError("the file is damaged: " + finding);
        copy_database(source, draft.path());
        Connection copy(draft.path());
        seed_generation(copy);
    }
    give_to_owner_of(file, draft.path());
    // The file goes before its log, so that a crash in between leaves a folder that nothing will open.
    const fs::path kept = exists(file) || exists(log_of(file)) ? dated_name(file, "replaced") : fs::path();
    for (const char* suffix : {"", "-wal", "-shm"}) {
        if (!kept.empty() && exists(with_suffix(file, suffix)))
            fs::rename(with_suffix(file, suffix), with_suffix(kept, suffix));
    }
    fs::rename(draft.path(), file);
    return kept;
}

}  // namespace yard::storage::sqlite
