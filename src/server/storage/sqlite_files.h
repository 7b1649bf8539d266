// sqlite_files.h: the database as files in the data folder: making, checking, copying and replacing them. Nothing here
// writes over a file, and all of it throws std::runtime_error with a message for the operator.
#pragma once

#include <filesystem>
#include <string_view>

#include "server/storage/sqlite.h"

namespace yard::storage::sqlite {

/// A free name beside the file, such as "tinkeryard.replaced-20270102T123000Z.db".
[[nodiscard]] std::filesystem::path dated_name(const std::filesystem::path& file, std::string_view label);
/// The label of what a server saves when its database is taken from under it.
inline constexpr std::string_view rescued_label = "rescued";

/// It appears whole or not at all. Returns false if another process made it first. Throws if the folder shows that it
/// has had a database.
bool create_database(const std::filesystem::path& file);

/// Its format. Throws if the file is missing, empty, no database of ours, from a later release, or beside a foreign
/// log.
std::size_t check_database(const std::filesystem::path& file);

/// The whole command that makes the backup this database, so that it cannot go to the default folder by mistake.
[[nodiscard]] std::string restore_command(const std::filesystem::path& file,
                                          const std::filesystem::path& backup = "BACKUP");

/// A consistent copy, for its owner only. A failure leaves none.
void copy_database(Connection& source, const std::filesystem::path& copy);

/// Makes a copy of the backup the database, if it is undamaged. Returns where what it replaced now is, or an empty
/// path.
std::filesystem::path replace_database(const std::filesystem::path& file, const std::filesystem::path& backup);

}  // namespace yard::storage::sqlite
