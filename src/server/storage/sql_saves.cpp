#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

std::string revision_of(Connection& sql, AccountId account) {
    return sql.bytes("SELECT revision FROM player_saves WHERE account = ?", account).value_or("");
}

}  // namespace

PlayerSaves SqlStore::player_saves(AccountId account) {
    const std::optional<Row> row = database_->read(
        [&](Connection& sql) { return sql.row("SELECT revision, file FROM player_saves WHERE account = ?", account); });
    return row ? PlayerSaves{row->bytes(0), row->bytes(1)} : PlayerSaves{};
}

std::string SqlStore::player_saves_revision(AccountId account) {
    return database_->read([&](Connection& sql) { return revision_of(sql, account); });
}

bool SqlStore::replace_player_saves(AccountId account, std::string_view replaced, const PlayerSaves& saves) {
    return database_->write([&](Connection& sql) {
        if (revision_of(sql, account) != replaced) return false;
        return sql.run(
            "INSERT INTO player_saves SELECT id, ?2, ?3 FROM accounts WHERE id = ?1 "
            "ON CONFLICT (account) DO UPDATE SET revision = ?2, file = ?3",
            account, saves.revision, Blob{saves.file});
    });
}

void SqlStore::remove_player_saves(AccountId account) {
    database_->write([&](Connection& sql) { sql.run("DELETE FROM player_saves WHERE account = ?", account); });
}

}  // namespace yard::storage::sql
