// sqlite.h: a connection to an SQLite file.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>

#include "server/storage/sql.h"

struct sqlite3;
struct sqlite3_stmt;

namespace yard::storage::sqlite {

/// Each statement is compiled once.
class Connection final : public sql::Connection {
public:
    /// The file must exist.
    explicit Connection(const std::filesystem::path& file, sql::Access access = sql::Access::Write);

    void execute(const std::string& script) override;
    sql::Reply send(std::string_view sql, std::span<const sql::Parameter> parameters) override;
    /// Holds only one row at a time.
    void for_each_row(std::string_view sql, std::span<const sql::Parameter> parameters,
                      const std::function<void(sql::Row)>& receive);

    using Header = std::array<char, 100>;
    /// Whatever the log says, and with zeros past the file's end. Reading it through another descriptor would, on
    /// closing that, drop all of this process's locks on the file.
    [[nodiscard]] Header header_in_file();
    void sync_file();
    /// Otherwise the last connection to close merges the log into the file.
    void keep_log_at_close();

private:
    sqlite3_stmt* prepared(std::string_view sql);
    void check(int status) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>> statements_;

    friend class Transaction;
};

/// To write, it takes the lock at once. Rolls back unless it is committed.
class Transaction {
public:
    Transaction(Connection& connection, sql::Access access);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { connection_.run("COMMIT"); }

private:
    Connection& connection_;
};

}  // namespace yard::storage::sqlite
