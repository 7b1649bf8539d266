#include "storage/sqlite_database.h"

#include "storage/sqlite_schema.h"

namespace yard::storage::sqlite {

Database::Database(const std::filesystem::path& file) : writer_{Connection(file)}, reader_{Connection(file)} {
    migrate(writer_.connection);
    writer_.connection.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
}

void Database::transact(sql::Access access, const Work& work) {
    auto& [connection, mutex] = access == sql::Access::Read ? reader_ : writer_;
    const std::scoped_lock lock(mutex);
    Transaction transaction(connection, access);
    work(connection);
    transaction.commit();
}

}  // namespace yard::storage::sqlite
