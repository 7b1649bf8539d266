#include "storage/sqlite.h"

#include <sqlite3.h>

namespace yard::storage::sqlite {
namespace {

/// How long to wait for another process, such as a command run beside the server, to finish writing.
constexpr int busy_timeout_ms = 5'000;

[[noreturn]] void fail(sqlite3* database) { throw StoreError(sqlite3_errmsg(database)); }

void release(sqlite3_stmt* statement) {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
}

/// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : &bytes.front(); }

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, release) {}

void Rows::bind(std::int64_t number) { check(sqlite3_bind_int64(statement_.get(), ++bound_, number)); }

void Rows::bind(std::string_view text) {
    check(sqlite3_bind_text64(statement_.get(), ++bound_, start_of(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(Blob blob) {
    check(sqlite3_bind_blob64(statement_.get(), ++bound_, start_of(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT));
}

bool Rows::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status);
    return status == SQLITE_ROW;
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

std::int64_t Rows::number(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Rows::bytes(int column) const {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {start, start + sqlite3_column_bytes(statement_.get(), column)};
}

std::vector<std::int64_t> Rows::numbers() {
    std::vector<std::int64_t> all;
    while (next()) all.push_back(number(0));
    return all;
}

void Rows::check(int status) const {
    if (status != SQLITE_OK) fail(sqlite3_db_handle(statement_.get()));
}

Connection::Connection(const std::filesystem::path& file) : database_(nullptr, sqlite3_close) {
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    // An absolute path cannot be taken for a URI.
    const int status = sqlite3_open_v2(absolute(file).c_str(), std::out_ptr(database_), flags, nullptr);
    if (status != SQLITE_OK) fail(database_.get());
    sqlite3_busy_timeout(database_.get(), busy_timeout_ms);
}

void Connection::execute(const std::string& script) {
    if (sqlite3_exec(database_.get(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail(database_.get());
}

sqlite3_stmt* Connection::prepared(std::string_view sql) {
    auto& statement = statements_.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
    if (statement) return statement.get();
    const int size = static_cast<int>(sql.size());
    const int status = sqlite3_prepare_v2(database_.get(), start_of(sql), size, std::out_ptr(statement), nullptr);
    if (status != SQLITE_OK) fail(database_.get());
    return statement.get();
}

bool Connection::has_changed_rows() const { return sqlite3_changes(database_.get()) > 0; }

Transaction::Transaction(Connection& connection, Access access) : connection_(connection) {
    connection_.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    sqlite3* const database = connection_.database_.get();
    if (sqlite3_get_autocommit(database) == 0) sqlite3_exec(database, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace yard::storage::sqlite
