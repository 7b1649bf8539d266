#include "storage/postgres_store.h"

#include "storage/postgres_database.h"
#include "storage/sql_store.h"

namespace yard::storage {

Result<std::unique_ptr<Store>> open_postgres_store(const std::string& url) try {
    return sql::make_store(std::make_unique<postgres::Database>(url));
} catch (const StoreError& error) {
    return failure(std::string("cannot open the PostgreSQL database: ") + error.what());
}

}  // namespace yard::storage
