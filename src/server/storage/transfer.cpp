#include "server/storage/transfer.h"

#include <array>
#include <format>

#include "server/storage/data_folder.h"
#include "server/storage/postgres_schema.h"
#include "server/storage/sqlite_files.h"
#include "server/storage/sqlite_store.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;

/// Each comes after those that it refers to.
constexpr std::array tables{
    "accounts", "sign_ins", "invites",          "rooms",       "unread_saves", "maps",
    "boards",   "entries",  "unranked_entries", "submissions", "attempts",     "address_attempts",
    "facts",    "parties",  "player_saves"};

void claim_empty(postgres::Connection& target, std::string_view table) {
    target.execute(std::format("LOCK TABLE {}", table));
    if (target.exists(std::format("SELECT 1 FROM {} LIMIT 1", table)))
        throw StoreError(std::format("the target is not empty: it has {}; use a new database", table));
}

std::int64_t copy_rows(sqlite::Connection& source, postgres::Connection& target, std::string_view table) {
    const auto columns =
        source.row("SELECT count(*), group_concat(name ORDER BY cid) FROM pragma_table_info(?)", table);
    if (!columns || columns->number(0) == 0) return 0;  // The source is of a format from before this table.
    const std::string insert = std::format("INSERT INTO {} ({}) VALUES ({})", table, columns->bytes(1),
                                           sql::placeholders(static_cast<std::size_t>(columns->number(0))));
    std::int64_t count = 0;
    source.for_each_row(std::format("SELECT * FROM {}", table), {}, [&](const sql::Row& row) {
        std::vector<sql::Parameter> parameters;
        for (const sql::Value& value : row.values)
            std::visit([&](const auto& held) { parameters.emplace_back(held); }, value);
        target.send(insert, parameters);
        ++count;
    });
    return count;
}

/// From the highest that was ever given out, since its row may be gone.
void continue_ids(sqlite::Connection& source, postgres::Connection& target, std::string_view table) {
    const std::int64_t last = source.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table);
    if (last > 0) target.execute(std::format("ALTER TABLE {} ALTER id RESTART WITH {}", table, last + 1));
}

std::vector<CopiedTable> copy_tables(const std::filesystem::path& file, const std::string& url, const Notify& notify) {
    sqlite::check_database(file);
    sqlite::Connection source(file, sql::Access::Read);
    const sqlite::Transaction snapshot(source, sql::Access::Read);

    postgres::Connection target(url, {.statement = 1min, .idle = 1min});
    const bool is_new = postgres::begin_migrated(target, /*may_create=*/true) == 0;
    for (const char* table : tables) claim_empty(target, table);
    std::vector<CopiedTable> copied;
    for (const char* table : tables) {
        continue_ids(source, target, table);
        copied.push_back({table, copy_rows(source, target, table)});
    }
    target.execute("COMMIT");
    if (is_new) notify("Made new tables in the PostgreSQL database " + target.place() + '.');
    return copied;
}

}  // namespace

Result<std::vector<CopiedTable>> transfer_to_postgres(const std::filesystem::path& data_folder, const std::string& url,
                                                      const Notify& notify) {
    const std::filesystem::path file = sqlite_file_in(data_folder);
    try {
        if (!exists(file)) return failure("there is no database at " + file.string());
        const Result<FolderLock> folder_lock = lock_data_folder(data_folder);
        if (!folder_lock) return failure(folder_lock.error());
        return copy_tables(file, url, notify);
    } catch (const std::runtime_error& error) {
        return failure("cannot migrate " + file.string() + ": " + error.what());
    }
}

}  // namespace yard::storage
