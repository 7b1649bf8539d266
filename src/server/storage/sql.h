// sql.h: the little of a database that the store needs, so that each query is written once for SQLite and PostgreSQL.
// It does not translate: statements keep to what both understand, with parameters written as ? or ?N. There are only
// whole numbers, strings of any bytes, and null, so a flag is a number and is tested with `= 1`.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "server/storage/basics.h"

namespace yard::storage::sql {

/// Bytes for a column that SQLite does not hold as text.
struct Blob {
    std::string_view bytes;
};

using Null = std::monostate;
using Parameter = std::variant<Null, std::int64_t, std::string_view, Blob>;
using Value = std::variant<Null, std::int64_t, std::string>;

[[nodiscard]] inline Parameter parameter(std::int64_t number) { return number; }
[[nodiscard]] inline Parameter parameter(Time time) { return time.time_since_epoch().count(); }
[[nodiscard]] inline Parameter parameter(std::string_view text) { return text; }
[[nodiscard]] inline Parameter parameter(Blob blob) { return blob; }
template <class Present>
[[nodiscard]] Parameter parameter(const std::optional<Present>& value) {
    return value ? parameter(*value) : Null{};
}

struct Row {
    std::vector<Value> values;

    [[nodiscard]] bool is_null(int column) const { return std::holds_alternative<Null>(values.at(column)); }
    [[nodiscard]] std::int64_t number(int column) const { return std::get<std::int64_t>(values.at(column)); }
    [[nodiscard]] Time time(int column) const { return Time(std::chrono::seconds(number(column))); }
    [[nodiscard]] const std::string& bytes(int column) const { return std::get<std::string>(values.at(column)); }
};

struct Reply {
    std::vector<Row> rows;
    bool has_changed_rows = false;  ///< Has a meaning only after INSERT, UPDATE or DELETE.
};

/// For one thread at a time. Every call may throw StoreError.
class Connection {
public:
    virtual ~Connection() = default;

    /// Any number of statements, without parameters.
    virtual void execute(const std::string& script) = 0;
    /// One statement.
    virtual Reply send(std::string_view sql, std::span<const Parameter> parameters) = 0;

    [[nodiscard]] std::vector<Row> rows(std::string_view sql, const auto&... values) {
        return send(sql, std::initializer_list<Parameter>{parameter(values)...}).rows;
    }

    /// The first, if there is one.
    [[nodiscard]] std::optional<Row> row(std::string_view sql, const auto&... values) {
        std::vector<Row> all = rows(sql, values...);
        return all.empty() ? std::nullopt : std::optional(std::move(all.front()));
    }

    [[nodiscard]] bool exists(std::string_view sql, const auto&... values) { return row(sql, values...).has_value(); }

    /// The first column of the first row, or 0.
    [[nodiscard]] std::int64_t number(std::string_view sql, const auto&... values) {
        const std::optional<Row> first = row(sql, values...);
        return first ? first->number(0) : 0;
    }

    /// The first column of every row.
    [[nodiscard]] std::vector<std::int64_t> numbers(std::string_view sql, const auto&... values) {
        std::vector<std::int64_t> all;
        for (const Row& each : rows(sql, values...)) all.push_back(each.number(0));
        return all;
    }

    /// The first column of the first row, if there is one.
    [[nodiscard]] std::optional<std::string> bytes(std::string_view sql, const auto&... values) {
        return row(sql, values...).transform([](const Row& first) { return first.bytes(0); });
    }

    /// Whether it changed a row.
    bool run(std::string_view sql, const auto&... values) {
        return send(sql, std::initializer_list<Parameter>{parameter(values)...}).has_changed_rows;
    }
};

enum class Access : std::uint8_t { Read, Write, Update };

/// For any number of threads.
class Database {
public:
    using Work = std::function<void(Connection&)>;

    virtual ~Database() = default;

    /// Gives what `work` returns, which sees the data as it stood at one moment.
    auto read(const auto& work) { return result_of(Access::Read, work); }

    /// Commits when `work` returns, and rolls back if it throws. Writes take effect as if one after another. To that
    /// end `work` may be run again, so it must change nothing outside the database.
    auto write(const auto& work) { return result_of(Access::Write, work); }

    /// A write whose every statement depends only on the rows that it changes, as they stand at that moment. Such
    /// writes wait for each other only over a shared row, so any number of nodes can make them all the time.
    auto update(const auto& work) { return result_of(Access::Update, work); }

    [[nodiscard]] std::int64_t disk_full_count() const { return disk_full_count_; }

private:
    virtual void transact(Access access, const Work& work) = 0;

    auto result_of(Access access, const auto& work) try {
        using Returned = std::invoke_result_t<decltype(work), Connection&>;
        if constexpr (std::is_void_v<Returned>) {
            transact(access, work);
        } else {
            Returned returned{};
            transact(access, [&](Connection& connection) { returned = work(connection); });
            return returned;
        }
    } catch (const DiskFull&) {
        ++disk_full_count_;
        throw;
    }

    std::atomic<std::int64_t> disk_full_count_ = 0;
};

/// "?, ?, ?" for a count of 3.
[[nodiscard]] std::string placeholders(std::size_t count);

/// Gives back the format that a database was found in, or throws StoreError if it is past the newest known.
[[nodiscard]] std::size_t known_format(std::int64_t found, std::size_t newest);

}  // namespace yard::storage::sql
