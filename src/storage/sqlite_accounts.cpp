#include "storage/sqlite_accounts.h"

namespace yard::storage::sqlite {
namespace {

/// From the columns of `accounts`, in their order.
Account account_in(const Rows& row, int first = 0) {
    return {.id = row.number(first),
            .name = row.bytes(first + 1),
            .display_name = row.bytes(first + 2),
            .colour = static_cast<std::uint32_t>(row.number(first + 3)),
            .password_hash = row.bytes(first + 4),
            .created = row.time(first + 5),
            .last_sign_in = row.is_null(first + 6) ? std::nullopt : std::optional(row.time(first + 6))};
}

}  // namespace

AccountOutcome Accounts::add_account(const Account& account, const std::optional<std::string>& invite_hash) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    if (invite_hash &&
        !database->run("DELETE FROM invites WHERE token_hash = ? AND expires > ?", invite_hash, account.created)) {
        return AccountOutcome::NoInvite;
    }
    if (!database->run("INSERT INTO accounts (name, display_name, colour, password_hash, created) "
                       "VALUES (?, ?, ?, ?, ?) ON CONFLICT (name) DO NOTHING",
                       account.name, account.display_name, account.colour, account.password_hash, account.created)) {
        return AccountOutcome::NameTaken;
    }
    transaction.commit();
    return AccountOutcome::Added;
}

std::optional<Account> Accounts::find_account(std::string_view name) {
    const auto database = reader_.lease();
    Rows rows = database->query("SELECT * FROM accounts WHERE name = ?", name);
    return rows.next() ? std::optional(account_in(rows)) : std::nullopt;
}

std::vector<Account> Accounts::accounts() {
    const auto database = reader_.lease();
    std::vector<Account> all;
    for (Rows rows = database->query("SELECT * FROM accounts ORDER BY name"); rows.next();)
        all.push_back(account_in(rows));
    return all;
}

bool Accounts::has_accounts() { return reader_.lease()->exists("SELECT 1 FROM accounts"); }

void Accounts::set_password(AccountId account, std::string_view password_hash) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    database->run("UPDATE accounts SET password_hash = ? WHERE id = ?", password_hash, account);
    database->run("DELETE FROM sign_ins WHERE account = ?", account);
    transaction.commit();
}

void Accounts::remove_account(AccountId account) { writer_.lease()->run("DELETE FROM accounts WHERE id = ?", account); }

void Accounts::add_invite(const Token& token, Time now) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    database->run("DELETE FROM invites WHERE expires <= ?", now);
    database->run("INSERT INTO invites VALUES (?, ?)", token.hash, token.expires);
    transaction.commit();
}

bool Accounts::has_invite(std::string_view hash, Time now) {
    return reader_.lease()->exists("SELECT 1 FROM invites WHERE token_hash = ? AND expires > ?", hash, now);
}

bool Accounts::add_sign_in(const SignIn& sign_in, Time now) {
    const auto& [token, account] = sign_in;
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    if (!database->run("UPDATE accounts SET last_sign_in = ? WHERE id = ? AND password_hash = ?", now, account.id,
                       account.password_hash)) {
        return false;
    }
    database->run("DELETE FROM sign_ins WHERE expires <= ?", now);
    database->run("INSERT INTO sign_ins VALUES (?, ?, ?)", token.hash, account.id, token.expires);
    transaction.commit();
    return true;
}

std::optional<SignIn> Accounts::find_sign_in(std::string_view hash, Time now) {
    const auto database = reader_.lease();
    Rows rows = database->query(
        "SELECT expires, accounts.* FROM sign_ins JOIN accounts ON id = account "
        "WHERE token_hash = ? AND expires > ?",
        hash, now);
    if (!rows.next()) return std::nullopt;
    return SignIn{.token = {std::string(hash), rows.time(0)}, .account = account_in(rows, 1)};
}

std::vector<std::string> Accounts::ended_sign_ins(std::span<const std::string> hashes, Time now) {
    const auto database = reader_.lease();
    const Transaction transaction(database.connection, Access::Read);
    std::vector<std::string> ended;
    for (const std::string& hash : hashes) {
        if (!database->exists("SELECT 1 FROM sign_ins WHERE token_hash = ? AND expires > ?", hash, now))
            ended.push_back(hash);
    }
    return ended;
}

void Accounts::renew_sign_in(const Token& token) {
    writer_.lease()->run("UPDATE sign_ins SET expires = ? WHERE token_hash = ?", token.expires, token.hash);
}

void Accounts::remove_sign_in(std::string_view hash) {
    writer_.lease()->run("DELETE FROM sign_ins WHERE token_hash = ?", hash);
}

int Accounts::count_attempt(const Attempt& attempt, Time now) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    database->run("DELETE FROM attempts WHERE expires <= ?", now);
    const std::int64_t count = database->number(
        "INSERT INTO attempts VALUES (?1, ?2, 1, ?3) ON CONFLICT DO UPDATE "
        "SET has_account = ?2, count = count + 1, expires = iif(count < ?4, ?3, expires) RETURNING count",
        attempt.key, attempt.has_account, attempt.expires, attempt.limit);
    database->run(
        "DELETE FROM attempts WHERE name_hash IN "
        "(SELECT name_hash FROM attempts WHERE NOT has_account ORDER BY expires DESC LIMIT -1 OFFSET ?)",
        attempt.max_strangers);
    transaction.commit();
    return static_cast<int>(count);
}

void Accounts::clear_attempts(std::string_view key) {
    writer_.lease()->run("DELETE FROM attempts WHERE name_hash = ?", key);
}

}  // namespace yard::storage::sqlite
