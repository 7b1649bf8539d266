// sqlite_log.h: tells whether a database file is the one that its write-ahead log was written for. SQLite does not, and
// merges the log into whatever has been copied over the file, which corrupts that.
//
// So the header's `application_id` holds a generation, which the first write after each checkpoint raises by one. The
// log's generation is then always the file's own, or the next.
#pragma once

#include <filesystem>

#include "server/storage/sqlite.h"

namespace yard::storage::sqlite {

/// It holds the latest changes until a checkpoint merges them into the file.
[[nodiscard]] std::filesystem::path log_of(const std::filesystem::path& file);

/// At random, so that no other database's generations are this one's. For a file that has no log yet.
void seed_generation(Connection& database);
/// Call it in every transaction that writes.
void advance_generation(Connection& database);

/// Whether the file has been emptied or copied over since its log was begun. Call it in a transaction.
[[nodiscard]] bool is_overwritten(Connection& database);
/// The same, for one that is not open, as after a crash. An empty file's log is not foreign, but all that is left.
[[nodiscard]] bool has_foreign_log(const std::filesystem::path& file);

/// Whether there are changes in it.
[[nodiscard]] bool has_log(const std::filesystem::path& file);

}  // namespace yard::storage::sqlite
