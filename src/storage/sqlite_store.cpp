#include "storage/sqlite_store.h"

#include <mutex>

#include "storage/data_folder.h"
#include "storage/sqlite_schema.h"

namespace yard::storage {
namespace {

namespace fs = std::filesystem;
using sqlite::Rows;

constexpr const char* file_name = "tinkeryard.db";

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

RoomEntry room_in(const Rows& row) {
    return {.id = row.number(0),
            .name = row.bytes(1),
            .maker = row.is_null(2) ? std::nullopt : std::optional(row.number(2)),
            .level = static_cast<std::uint32_t>(row.number(3))};
}

class SharedConnection {
public:
    /// The connection, for one thread until this is destroyed.
    struct Lease {
        std::scoped_lock<std::mutex> lock;
        sqlite::Connection& connection;

        sqlite::Connection* operator->() const { return &connection; }
    };

    explicit SharedConnection(const fs::path& file) : connection_(file) {}

    [[nodiscard]] Lease lease() { return {std::scoped_lock(mutex_), connection_}; }

private:
    std::mutex mutex_;
    sqlite::Connection connection_;
};

class SqliteStore final : public Store {
public:
    explicit SqliteStore(const fs::path& file) : writer_(file), reader_(file) {
        const auto database = writer_.lease();
        sqlite::migrate(database.connection);
        database->execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    }

    AccountOutcome add_account(const Account& account, const std::optional<std::string>& invite_hash) override {
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
        if (invite_hash &&
            !database->run("DELETE FROM invites WHERE token_hash = ? AND expires > ?", invite_hash, account.created)) {
            return AccountOutcome::NoInvite;
        }
        if (!database->run("INSERT INTO accounts (name, display_name, colour, password_hash, created) "
                           "VALUES (?, ?, ?, ?, ?) ON CONFLICT (name) DO NOTHING",
                           account.name, account.display_name, account.colour, account.password_hash,
                           account.created)) {
            return AccountOutcome::NameTaken;
        }
        transaction.commit();
        return AccountOutcome::Added;
    }

    std::optional<Account> find_account(std::string_view name) override {
        const auto database = reader_.lease();
        Rows rows = database->query("SELECT * FROM accounts WHERE name = ?", name);
        return rows.next() ? std::optional(account_in(rows)) : std::nullopt;
    }

    std::vector<Account> accounts() override {
        const auto database = reader_.lease();
        std::vector<Account> all;
        for (Rows rows = database->query("SELECT * FROM accounts ORDER BY name"); rows.next();)
            all.push_back(account_in(rows));
        return all;
    }

    bool has_accounts() override { return reader_.lease()->exists("SELECT 1 FROM accounts"); }

    void set_password(AccountId account, std::string_view password_hash) override {
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
        database->run("UPDATE accounts SET password_hash = ? WHERE id = ?", password_hash, account);
        database->run("DELETE FROM sign_ins WHERE account = ?", account);
        transaction.commit();
    }

    void remove_account(AccountId account) override {
        writer_.lease()->run("DELETE FROM accounts WHERE id = ?", account);
    }

    void add_invite(const Token& token, Time now) override {
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
        database->run("DELETE FROM invites WHERE expires <= ?", now);
        database->run("INSERT INTO invites VALUES (?, ?)", token.hash, token.expires);
        transaction.commit();
    }

    bool has_invite(std::string_view hash, Time now) override {
        return reader_.lease()->exists("SELECT 1 FROM invites WHERE token_hash = ? AND expires > ?", hash, now);
    }

    bool add_sign_in(const SignIn& sign_in, Time now) override {
        const auto& [token, account] = sign_in;
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
        if (!database->run("UPDATE accounts SET last_sign_in = ? WHERE id = ? AND password_hash = ?", now, account.id,
                           account.password_hash)) {
            return false;
        }
        database->run("DELETE FROM sign_ins WHERE expires <= ?", now);
        database->run("INSERT INTO sign_ins VALUES (?, ?, ?)", token.hash, account.id, token.expires);
        transaction.commit();
        return true;
    }

    std::optional<SignIn> find_sign_in(std::string_view hash, Time now) override {
        const auto database = reader_.lease();
        Rows rows = database->query(
            "SELECT expires, accounts.* FROM sign_ins JOIN accounts ON id = account "
            "WHERE token_hash = ? AND expires > ?",
            hash, now);
        if (!rows.next()) return std::nullopt;
        return SignIn{.token = {std::string(hash), rows.time(0)}, .account = account_in(rows, 1)};
    }

    std::vector<std::string> ended_sign_ins(std::span<const std::string> hashes, Time now) override {
        const auto database = reader_.lease();
        const sqlite::Transaction transaction(database.connection, sqlite::Access::Read);
        std::vector<std::string> ended;
        for (const std::string& hash : hashes) {
            if (!database->exists("SELECT 1 FROM sign_ins WHERE token_hash = ? AND expires > ?", hash, now))
                ended.push_back(hash);
        }
        return ended;
    }

    void renew_sign_in(const Token& token) override {
        writer_.lease()->run("UPDATE sign_ins SET expires = ? WHERE token_hash = ?", token.expires, token.hash);
    }

    void remove_sign_in(std::string_view hash) override {
        writer_.lease()->run("DELETE FROM sign_ins WHERE token_hash = ?", hash);
    }

    int count_attempt(const Attempt& attempt, Time now) override {
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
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

    void clear_attempts(std::string_view key) override {
        writer_.lease()->run("DELETE FROM attempts WHERE name_hash = ?", key);
    }

    RoomOutcome add_room(std::string_view name, std::optional<AccountId> maker, RoomQuota quota) override {
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
        if (database->exists("SELECT 1 FROM rooms WHERE name = ?", name)) return RoomOutcome::NameTaken;
        if (maker && database->number("SELECT count(*) FROM rooms WHERE maker = ?", maker) >= quota.per_maker) {
            return RoomOutcome::TooManyByMaker;
        }
        if (maker && database->number("SELECT count(*) FROM rooms") >= quota.in_all) return RoomOutcome::TooManyInAll;
        database->run("INSERT INTO rooms (name, maker) VALUES (?, ?)", name, maker);
        transaction.commit();
        return RoomOutcome::Added;
    }

    std::optional<RoomEntry> find_room(std::string_view name) override {
        const auto database = reader_.lease();
        Rows rows = database->query("SELECT id, name, maker, level FROM rooms WHERE name = ?", name);
        return rows.next() ? std::optional(room_in(rows)) : std::nullopt;
    }

    std::vector<RoomEntry> rooms() override {
        const auto database = reader_.lease();
        std::vector<RoomEntry> all;
        for (Rows rows = database->query("SELECT id, name, maker, level FROM rooms ORDER BY id"); rows.next();) {
            all.push_back(room_in(rows));
        }
        return all;
    }

    void remove_room(RoomId room) override { writer_.lease()->run("DELETE FROM rooms WHERE id = ?", room); }

    std::optional<RoomSave> load_room(std::string_view name) override {
        const auto database = reader_.lease();
        Rows rows = database->query("SELECT id, level, save FROM rooms WHERE name = ?", name);
        if (!rows.next()) return std::nullopt;
        return RoomSave{
            .room = rows.number(0), .level = static_cast<std::uint32_t>(rows.number(1)), .bytes = rows.bytes(2)};
    }

    void save_rooms(std::span<const RoomSave> saves) override {
        const auto database = writer_.lease();
        sqlite::Transaction transaction(database.connection);
        for (const auto& [room, level, bytes] : saves) {
            database->run("UPDATE rooms SET level = ?, save = ? WHERE id = ?", level, sqlite::Blob{bytes}, room);
        }
        transaction.commit();
    }

    std::optional<std::string> site_url() override {
        const auto database = reader_.lease();
        Rows rows = database->query("SELECT value FROM facts WHERE name = 'site_url'");
        return rows.next() ? std::optional(rows.bytes(0)) : std::nullopt;
    }

    void set_site_url(std::string_view url) override {
        writer_.lease()->run("INSERT OR REPLACE INTO facts VALUES ('site_url', ?)", url);
    }

private:
    SharedConnection writer_;
    SharedConnection reader_;  ///< Its own, so that checking a sign-in never waits for a write to reach the disk.
};

}  // namespace

Result<std::unique_ptr<Store>> open_sqlite_store(const fs::path& data_folder) {
    const fs::path file = data_folder / file_name;
    return make_data_folder(data_folder).and_then([&]() -> Result<std::unique_ptr<Store>> {
        try {
            create_private_file(file);  // SQLite gives its other files the same permissions.
            return std::make_unique<SqliteStore>(file);
        } catch (const std::runtime_error& error) {
            return failure("cannot open the database " + file.string() + ": " + error.what());
        }
    });
}

Result<void> back_up_sqlite_store(const fs::path& data_folder, const fs::path& copy) {
    const fs::path file = data_folder / file_name;
    bool is_ours = false;
    try {
        if (!exists(file)) return failure("there is no database at " + file.string());
        is_ours = create_private_file(copy);
        if (!is_ours) return failure(copy.string() + " exists already");
        sqlite::Connection(file).run("VACUUM INTO ?", absolute(copy).string());
        return {};
    } catch (const std::runtime_error& error) {
        if (std::error_code ignored; is_ours) fs::remove(copy, ignored);
        return failure("cannot back up to " + copy.string() + ": " + error.what());
    }
}

}  // namespace yard::storage
