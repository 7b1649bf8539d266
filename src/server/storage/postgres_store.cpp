#include "server/storage/postgres_store.h"

#include <format>

#include "server/storage/postgres_database.h"
#include "server/storage/postgres_schema.h"
#include "server/storage/sql_store.h"

namespace yard::storage {

Result<std::unique_ptr<Store>> open_postgres_store(const std::string& url, const OpenOptions& open_options) {
    using namespace std::chrono_literals;
    std::string name = "the PostgreSQL database";
    try {
        postgres::Connection connection(url, {.statement = 1min});  // A migration may have a large table to rewrite.
        name += ' ' + connection.place();
        const std::size_t found = postgres::begin_migrated(connection, open_options.may_create);
        connection.execute("COMMIT");
        if (found == 0) {
            open_options.notify(std::format("Made new tables in {}.", name));
        } else if (found < postgres::latest_format()) {
            open_options.notify(
                std::format("Migrated {} from format {} to {}.", name, found, postgres::latest_format()));
        }
        return std::make_unique<sql::SqlStore>(std::make_unique<postgres::Database>(url));
    } catch (const StoreError& error) {
        return failure(std::format("cannot open {}: {}", name, error.what()));
    }
}

}  // namespace yard::storage
