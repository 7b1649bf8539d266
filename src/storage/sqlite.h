// sqlite.h: the little of SQLite's C interface that the store needs, with ownership and exceptions.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/basics.h"

struct sqlite3;
struct sqlite3_stmt;

namespace yard::storage::sqlite {

/// Bytes that are not text.
struct Blob {
    std::string_view bytes;
};

/// One run of a statement, which is free for another when this is destroyed.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement);

    /// Each sets the next parameter.
    void bind(std::int64_t number);
    void bind(Time time) { bind(time.time_since_epoch().count()); }
    void bind(std::string_view text);
    void bind(Blob blob);
    template <class Value>
    void bind(const std::optional<Value>& value) {
        if (value) return bind(*value);
        ++bound_;  // A parameter that is left unbound is null.
    }

    /// Moves to the next row, if there is one.
    bool next();
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] Time time(int column) const { return Time(std::chrono::seconds(number(column))); }
    /// Text or a blob.
    [[nodiscard]] std::string bytes(int column) const;
    /// The first column of every row that is left.
    [[nodiscard]] std::vector<std::int64_t> numbers();

private:
    void check(int status) const;

    std::unique_ptr<sqlite3_stmt, void (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
};

/// For one thread at a time. SQL is given as literals, each of which is compiled once.
class Connection {
public:
    /// The file must exist.
    explicit Connection(const std::filesystem::path& file);

    /// Any number of statements, without parameters.
    void execute(const std::string& script);

    [[nodiscard]] Rows query(std::string_view sql, const auto&... parameters) {
        Rows rows(prepared(sql));
        (rows.bind(parameters), ...);
        return rows;
    }

    [[nodiscard]] bool exists(std::string_view sql, const auto&... parameters) {
        return query(sql, parameters...).next();
    }

    /// The first column of the first row, or 0.
    [[nodiscard]] std::int64_t number(std::string_view sql, const auto&... parameters) {
        Rows rows = query(sql, parameters...);
        return rows.next() ? rows.number(0) : 0;
    }

    /// The first column of the first row, if there is one.
    [[nodiscard]] std::optional<std::string> bytes(std::string_view sql, const auto&... parameters) {
        Rows rows = query(sql, parameters...);
        return rows.next() ? std::optional(rows.bytes(0)) : std::nullopt;
    }

    /// Whether it changed a row.
    bool run(std::string_view sql, const auto&... parameters) {
        query(sql, parameters...).next();
        return has_changed_rows();
    }

private:
    sqlite3_stmt* prepared(std::string_view sql);
    [[nodiscard]] bool has_changed_rows() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
    std::map<std::string_view, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;

    friend class Transaction;
};

enum class Access : std::uint8_t { Read, Write };

/// To write, it takes the lock at once. Rolls back unless it is committed.
class Transaction {
public:
    explicit Transaction(Connection& connection, Access access = Access::Write);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { connection_.run("COMMIT"); }

private:
    Connection& connection_;
};

}  // namespace yard::storage::sqlite
