#include "server/storage/sqlite_schema.h"

#include <array>
#include <span>

#include "engine/core/text.h"

namespace yard::storage::sqlite {
namespace {

/// Entry n takes a database from version n to n + 1. One that has been released is never changed: add another.
/// Times are seconds since 1970, and a fingerprint is its 64 bits read as a signed number. Large values come last in
/// a row, where a query that does not name them need not read them.
constexpr std::array migrations{
    R"sql(
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    display_name TEXT NOT NULL,
    colour INTEGER NOT NULL,
    password_hash TEXT NOT NULL,
    created INTEGER NOT NULL,
    last_sign_in INTEGER
) STRICT;
CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sign_ins_by_account ON sign_ins (account);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires);
CREATE TABLE invites (token_hash TEXT PRIMARY KEY, expires INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE attempts (
    name_hash TEXT PRIMARY KEY,
    has_account INTEGER NOT NULL,
    count INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX attempts_by_expiry ON attempts (expires, has_account);
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    maker INTEGER REFERENCES accounts ON DELETE SET NULL,
    level INTEGER NOT NULL DEFAULT 1,
    save BLOB NOT NULL DEFAULT x''
) STRICT;
CREATE INDEX rooms_by_maker ON rooms (maker);
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
)sql",
    R"sql(
CREATE TABLE maps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key BLOB NOT NULL,
    author_key BLOB NOT NULL,
    tier INTEGER NOT NULL,
    published INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    catalogue INTEGER NOT NULL,
    preview TEXT NOT NULL,
    file TEXT NOT NULL
) STRICT;
CREATE INDEX maps_by_author ON maps (author);
CREATE INDEX maps_by_fingerprint ON maps (fingerprint);
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    map INTEGER REFERENCES maps ON DELETE CASCADE,
    simulation_version INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX boards_by_subject ON boards (subject, coalesce(map, 0), simulation_version, fingerprint);
CREATE INDEX boards_by_map ON boards (map);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    demerit INTEGER NOT NULL,
    score INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    impacts INTEGER NOT NULL,
    entered INTEGER NOT NULL,
    ghost BLOB NOT NULL,
    inputs BLOB NOT NULL,
    UNIQUE (account, board)
) STRICT;
CREATE INDEX entries_by_rank ON entries (board, demerit, id, score);
CREATE TABLE submissions (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    count INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
)sql",
    R"sql(
CREATE INDEX accounts_by_name ON accounts (lower(name));
CREATE TABLE address_attempts (
    address_hash TEXT PRIMARY KEY,
    count INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX address_attempts_by_expiry ON address_attempts (expires);
)sql",
    R"sql(
ALTER TABLE rooms ADD fence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD lease_ends INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD holder_address TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD holder_key TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD players INTEGER NOT NULL DEFAULT 0;
)sql",
    R"sql(
CREATE TABLE unread_saves (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    found INTEGER NOT NULL,
    save BLOB NOT NULL
) STRICT;
CREATE INDEX unread_saves_by_room ON unread_saves (room);
ALTER TABLE boards ADD solver_version INTEGER;
ALTER TABLE boards ADD par_score INTEGER;
ALTER TABLE boards ADD par_steps INTEGER;
ALTER TABLE boards ADD par_impacts INTEGER;
ALTER TABLE boards ADD par_signature BLOB;
ALTER TABLE entries ADD signature BLOB;
CREATE INDEX entries_by_signature ON entries (board, account, signature);
CREATE TABLE unranked_entries (
    id INTEGER PRIMARY KEY,
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    reason INTEGER NOT NULL,
    score INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    impacts INTEGER NOT NULL,
    entered INTEGER NOT NULL,
    signature BLOB,
    ghost BLOB NOT NULL,
    inputs BLOB NOT NULL
) STRICT;
CREATE INDEX unranked_entries_by_board ON unranked_entries (board, account);
)sql",
    R"sql(
CREATE TABLE parties (
    room INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    used INTEGER NOT NULL
) STRICT;
CREATE TABLE player_saves (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    revision TEXT NOT NULL,
    file BLOB NOT NULL
) STRICT;
)sql",
    // An added column comes after the large ones, so the index is what spares a search from reading past them.
    R"sql(
ALTER TABLE maps ADD game TEXT NOT NULL DEFAULT 'park';
CREATE INDEX maps_by_game ON maps (game, author, fingerprint);
)sql",
};

}  // namespace

std::size_t latest_format() { return migrations.size(); }

std::size_t format_of(Connection& database) {
    return sql::known_format(database.number("PRAGMA user_version"), migrations.size());
}

void migrate(Connection& database) {
    Transaction transaction(database, sql::Access::Write);  // Begun first, since another process may be migrating too.
    const std::size_t found = format_of(database);
    if (found == migrations.size()) return;
    for (const char* script : std::span(migrations).subspan(found)) database.execute(script);
    database.execute(printed("PRAGMA user_version = %zu", migrations.size()));
    transaction.commit();
}

}  // namespace yard::storage::sqlite
