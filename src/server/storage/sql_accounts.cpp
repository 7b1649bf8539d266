#include <algorithm>

#include <nlohmann/json.hpp>

#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

/// From the columns of `accounts`, in their order.
Account account_in(const Row& row) {
    return {.id = row.number(0),
            .name = row.bytes(1),
            .display_name = row.bytes(2),
            .colour = static_cast<std::uint32_t>(row.number(3)),
            .password_hash = row.bytes(4),
            .created = row.time(5),
            .last_sign_in = row.is_null(6) ? std::nullopt : std::optional(row.time(6))};
}

bool is_invited(Connection& sql, std::string_view hash, Time now) {
    return sql.exists("SELECT 1 FROM invites WHERE token_hash = ? AND expires > ?", hash, now);
}

std::string row_key(const AddressAttempt& attempt) { return attempt.address_key + ' ' + attempt.name_key; }

/// An address has a row for each name, and they sort together.
int attempts_from(Connection& sql, const std::string& address_key) {
    return static_cast<int>(
        sql.number("SELECT CAST(coalesce(sum(count), 0) AS bigint) FROM address_attempts WHERE address_hash > ? AND "
                   "address_hash < ?",
                   address_key + ' ', address_key + '!'));
}

}  // namespace

AccountOutcome SqlStore::add_account(const Account& account, const std::optional<std::string>& invite_hash) {
    return database_->write([&](Connection& sql) {
        if (invite_hash && !is_invited(sql, *invite_hash, account.created)) return AccountOutcome::NoInvite;
        if (!sql.run("INSERT INTO accounts (name, display_name, colour, password_hash, created) "
                     "VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                     account.name, account.display_name, account.colour, account.password_hash, account.created)) {
            return AccountOutcome::NameTaken;
        }
        if (invite_hash) sql.run("DELETE FROM invites WHERE token_hash = ?", invite_hash);
        return AccountOutcome::Added;
    });
}

std::optional<Account> SqlStore::find_account(std::string_view name) {
    return database_->read([&](Connection& sql) {
        return sql.row("SELECT * FROM accounts WHERE lower(name) = lower(?)", name).transform(account_in);
    });
}

std::vector<Account> SqlStore::accounts() {
    const std::vector<Row> rows =
        database_->read([](Connection& sql) { return sql.rows("SELECT * FROM accounts ORDER BY lower(name)"); });
    std::vector<Account> all;
    std::ranges::transform(rows, std::back_inserter(all), account_in);
    return all;
}

bool SqlStore::has_accounts() {
    return database_->read([](Connection& sql) { return sql.exists("SELECT 1 FROM accounts LIMIT 1"); });
}

void SqlStore::set_display_name(AccountId account, std::string_view name) {
    database_->write(
        [&](Connection& sql) { sql.run("UPDATE accounts SET display_name = ? WHERE id = ?", name, account); });
}

void SqlStore::set_password(AccountId account, std::string_view password_hash) {
    database_->write([&](Connection& sql) {
        sql.run("UPDATE accounts SET password_hash = ? WHERE id = ?", password_hash, account);
        sql.run("DELETE FROM sign_ins WHERE account = ?", account);
    });
}

void SqlStore::remove_account(AccountId account) {
    database_->write([&](Connection& sql) { sql.run("DELETE FROM accounts WHERE id = ?", account); });
}

void SqlStore::add_invite(const Token& token, Time now) {
    database_->write([&](Connection& sql) {
        sql.run("DELETE FROM invites WHERE expires <= ?", now);
        sql.run("INSERT INTO invites VALUES (?, ?)", token.hash, token.expires);
    });
}

bool SqlStore::has_invite(std::string_view hash, Time now) {
    return database_->read([&](Connection& sql) { return is_invited(sql, hash, now); });
}

bool SqlStore::add_sign_in(const SignIn& sign_in, Time now) {
    const auto& [token, account] = sign_in;
    return database_->write([&](Connection& sql) {
        if (!sql.run("UPDATE accounts SET last_sign_in = ? WHERE id = ? AND password_hash = ?", now, account.id,
                     account.password_hash)) {
            return false;
        }
        sql.run("DELETE FROM sign_ins WHERE expires <= ?", now);
        sql.run(
            "DELETE FROM sign_ins WHERE token_hash IN "
            "(SELECT token_hash FROM sign_ins WHERE account = ? ORDER BY expires DESC LIMIT ? OFFSET ?)",
            account.id, INT64_MAX, max_sign_ins - 1);
        sql.run("INSERT INTO sign_ins VALUES (?, ?, ?)", token.hash, account.id, token.expires);
        return true;
    });
}

std::optional<SignIn> SqlStore::find_sign_in(std::string_view hash, Time now) {
    const std::optional<Row> row = database_->read([&](Connection& sql) {
        return sql.row(
            "SELECT id, name, display_name, colour, password_hash, created, last_sign_in, expires "
            "FROM sign_ins JOIN accounts ON id = account WHERE token_hash = ? AND expires > ?",
            hash, now);
    });
    if (!row) return std::nullopt;
    return SignIn{.token = {std::string(hash), row->time(7)}, .account = account_in(*row)};
}

std::vector<std::string> SqlStore::ended_sign_ins(std::span<const std::string> hashes, Time now) {
    const std::string list = nlohmann::json(hashes).dump();
    const std::vector<Row> rows = database_->read([&](Connection& sql) {
        return sql.rows(
            "SELECT value FROM json_each(?) "
            "WHERE NOT EXISTS (SELECT 1 FROM sign_ins WHERE token_hash = value AND expires > ?)",
            list, now);
    });
    std::vector<std::string> ended;
    for (const Row& row : rows) ended.push_back(row.bytes(0));
    return ended;
}

void SqlStore::renew_sign_in(const Token& token) {
    database_->write([&](Connection& sql) {
        sql.run("UPDATE sign_ins SET expires = ? WHERE token_hash = ?", token.expires, token.hash);
    });
}

void SqlStore::remove_sign_in(std::string_view hash) {
    database_->write([&](Connection& sql) { sql.run("DELETE FROM sign_ins WHERE token_hash = ?", hash); });
}

int SqlStore::count_attempt(const Attempt& attempt, Time now) {
    return database_->write([&](Connection& sql) {
        sql.run("DELETE FROM attempts WHERE expires <= ?", now);
        const std::int64_t count = sql.number(
            "INSERT INTO attempts VALUES (?1, ?2, 1, ?3) ON CONFLICT (name_hash) DO UPDATE "
            "SET has_account = ?2, count = attempts.count + 1, "
            "expires = CASE WHEN attempts.count < ?4 THEN ?3 ELSE attempts.expires END RETURNING count",
            attempt.key, attempt.has_account, attempt.expires, attempt.limit);
        sql.run(
            "DELETE FROM attempts WHERE name_hash IN "
            "(SELECT name_hash FROM attempts WHERE has_account = 0 ORDER BY expires DESC LIMIT ? OFFSET ?)",
            INT64_MAX, attempt.max_unknown_names);
        return static_cast<int>(count);
    });
}

void SqlStore::clear_attempts(std::string_view key) {
    database_->write([&](Connection& sql) { sql.run("DELETE FROM attempts WHERE name_hash = ?", key); });
}

int SqlStore::attempts(std::string_view key, Time now) {
    return static_cast<int>(database_->read([&](Connection& sql) {
        return sql.number("SELECT count FROM attempts WHERE name_hash = ? AND expires > ?", key, now);
    }));
}

std::map<std::string, Time> SqlStore::keys_at_limit(int limit, Time now) {
    return database_->read([&](Connection& sql) {
        std::map<std::string, Time> ends;
        for (const Row& row :
             sql.rows("SELECT name_hash, expires FROM attempts WHERE has_account = 1 AND count >= ? AND expires > ?",
                      limit, now))
            ends.emplace(row.bytes(0), row.time(1));
        return ends;
    });
}

bool SqlStore::count_address_attempt(const AddressAttempt& attempt, Time now) {
    return database_->write([&](Connection& sql) {
        // A refusal writes nothing, so a flood does not keep the disk busy.
        if (attempts_from(sql, attempt.address_key) >= attempt.limit) return false;
        sql.run("DELETE FROM address_attempts WHERE expires <= ?", now);
        return sql.run(
            "INSERT INTO address_attempts VALUES (?, 1, ?) "
            "ON CONFLICT (address_hash) DO UPDATE SET count = address_attempts.count + 1",
            row_key(attempt), attempt.expires);
    });
}

void SqlStore::clear_address_attempts(const AddressAttempt& attempt) {
    database_->write(
        [&](Connection& sql) { sql.run("DELETE FROM address_attempts WHERE address_hash = ?", row_key(attempt)); });
}

int SqlStore::address_attempts(std::string_view address_key) {
    return database_->read([&](Connection& sql) { return attempts_from(sql, std::string(address_key)); });
}

}  // namespace yard::storage::sql
