#include "server/storage/sqlite_log.h"

#include <cstring>
#include <format>
#include <random>

#include <endian.h>

namespace yard::storage::sqlite {
namespace {

namespace fs = std::filesystem;

/// Nothing for a file that expects no log, as a backup or an empty one does not.
std::optional<std::uint32_t> generation_in_file(Connection& database) {
    constexpr std::size_t write_version_offset = 18;
    constexpr char write_ahead_version = 2;
    constexpr std::size_t application_id_offset = 68;
    const Connection::Header header = database.header_in_file();
    if (header[write_version_offset] != write_ahead_version) return std::nullopt;
    std::uint32_t generation = 0;
    std::memcpy(&generation, &header[application_id_offset], sizeof generation);
    return be32toh(generation);
}

std::uint32_t generation_in_log(Connection& database) {
    return static_cast<std::uint32_t>(database.number("PRAGMA application_id"));
}

void set_generation(Connection& database, std::uint32_t generation) {
    database.execute(std::format("PRAGMA application_id = {}", static_cast<std::int32_t>(generation)));
}

}  // namespace

fs::path log_of(const fs::path& file) { return fs::path(file) += "-wal"; }

void seed_generation(Connection& database) { set_generation(database, std::random_device()()); }

void advance_generation(Connection& database) {
    const std::uint32_t generation = generation_in_log(database);
    if (generation != generation_in_file(database)) return;
    database.sync_file();  // A partial checkpoint does not, so a power cut could leave the file two behind.
    set_generation(database, generation + 1);
}

bool is_overwritten(Connection& database) {
    if (!generation_in_file(database)) return true;  // SQLite may be unable to read it at all.
    // The log's first, since that read keeps any checkpoint from going further.
    const std::uint32_t in_log = generation_in_log(database);
    const std::optional<std::uint32_t> in_file = generation_in_file(database);
    return in_file != in_log && in_file != in_log - 1;
}

bool has_foreign_log(const fs::path& file) {
    if (!has_log(file) || !exists(file) || is_empty(file)) return false;
    Connection database(file, sql::Access::Read);
    const Transaction snapshot(database, sql::Access::Read);
    return is_overwritten(database);
}

bool has_log(const fs::path& file) {
    std::error_code missing;  // The last connection to close deletes it, at any moment.
    return file_size(log_of(file), missing) > 0 && !missing;
}

}  // namespace yard::storage::sqlite
