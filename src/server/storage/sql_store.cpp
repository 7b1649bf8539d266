#include "server/storage/sql_store.h"

namespace yard::storage::sql {

std::optional<std::string> SqlStore::site_url() {
    return database_->read(
        [](Connection& sql) { return sql.bytes("SELECT value FROM facts WHERE name = 'site_url'"); });
}

void SqlStore::set_site_url(std::string_view url) {
    database_->write([&](Connection& sql) {
        sql.run("INSERT INTO facts VALUES ('site_url', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1", url);
    });
}

void SqlStore::try_writing() {
    database_->update([](Connection& sql) {
        sql.run("INSERT INTO facts VALUES ('trial', '')");
        sql.run("DELETE FROM facts WHERE name = 'trial'");
    });
}

}  // namespace yard::storage::sql
