#include "storage/sqlite_database.h"

#include "storage/sqlite_schema.h"

namespace yard::storage::sqlite {

Database::Database(const std::filesystem::path& file) : writer(file), reader(file) {
    const auto database = writer.lease();
    migrate(database.connection);
    database->execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
}

}  // namespace yard::storage::sqlite
