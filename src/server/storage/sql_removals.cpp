#include "server/storage/sql_store.h"

namespace yard::storage::sql {

AccountRemoval SqlStore::removal_of_account(AccountId account) {
    return database_->read([&](Connection& sql) {
        return AccountRemoval{
            .entries = sql.number("SELECT count(*) FROM entries WHERE account = ?", account) +
                       sql.number("SELECT count(*) FROM unranked_entries WHERE account = ?", account),
            .maps = sql.number("SELECT count(*) FROM maps WHERE author = ?", account),
            .others_entries = sql.number("SELECT count(*) FROM maps JOIN boards ON map = maps.id "
                                         "JOIN entries ON board = boards.id WHERE author = ?1 AND account != ?1",
                                         account)};
    });
}

std::optional<MapRemoval> SqlStore::removal_of_map(MapId map) {
    const std::optional<Row> row = database_->read([&](Connection& sql) {
        return sql.row(
            "SELECT maps.name, accounts.name, "
            "(SELECT count(*) FROM boards JOIN entries ON board = boards.id WHERE map = maps.id) "
            "FROM maps JOIN accounts ON accounts.id = author WHERE maps.id = ?",
            map);
    });
    if (!row) return std::nullopt;
    return MapRemoval{.name = row->bytes(0), .username = row->bytes(1), .entries = row->number(2)};
}

std::optional<EntryRemoval> SqlStore::removal_of_entry(EntryId entry) {
    const std::optional<Row> row = database_->read([&](Connection& sql) {
        return sql.row(
            "SELECT accounts.name, subject, map FROM entries JOIN accounts ON accounts.id = account "
            "JOIN boards ON boards.id = board WHERE entries.id = ?",
            entry);
    });
    if (!row) return std::nullopt;
    return EntryRemoval{
        .username = row->bytes(0),
        .subject = {.name = row->bytes(1), .map = row->is_null(2) ? std::nullopt : std::optional(row->number(2))}};
}

}  // namespace yard::storage::sql
