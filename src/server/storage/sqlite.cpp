#include "server/storage/sqlite.h"

#include <cerrno>
#include <system_error>

#include <sqlite3.h>

namespace yard::storage::sqlite {
namespace {

/// How long to wait for another process, such as a command run beside the server, to finish writing.
constexpr int busy_timeout_ms = 5'000;

void release(sqlite3_stmt* statement) {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
}

/// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : &bytes.front(); }

struct Binder {
    sqlite3_stmt* statement;
    int place;

    int operator()(sql::Null /*null*/) const { return sqlite3_bind_null(statement, place); }
    int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, place, number); }
    int operator()(std::string_view text) const {
        return sqlite3_bind_text64(statement, place, start_of(text), text.size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    int operator()(sql::Blob blob) const {
        return sqlite3_bind_blob64(statement, place, start_of(blob.bytes), blob.bytes.size(), SQLITE_STATIC);
    }
};

sql::Value value_in(sqlite3_stmt* statement, int column) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL) return sql::Null{};
    if (type == SQLITE_INTEGER) return std::int64_t{sqlite3_column_int64(statement, column)};
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement, column));
    return std::string(start, start + sqlite3_column_bytes(statement, column));
}

sql::Row row_in(sqlite3_stmt* statement) {
    sql::Row row;
    for (int column = 0; column < sqlite3_column_count(statement); ++column)
        row.values.push_back(value_in(statement, column));
    return row;
}

sqlite3_file* file_of(sqlite3* database) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file;
}

}  // namespace

Connection::Connection(const std::filesystem::path& file, sql::Access access) : database_(nullptr, sqlite3_close) {
    const int flags =
        (access == sql::Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_NOMUTEX;
    // An absolute path cannot be taken for a URI.
    const int status = sqlite3_open_v2(absolute(file).c_str(), std::out_ptr(database_), flags, nullptr);
    check(status);
    sqlite3_busy_timeout(database_.get(), busy_timeout_ms);
}

void Connection::execute(const std::string& script) {
    check(sqlite3_exec(database_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

sql::Reply Connection::send(std::string_view sql, std::span<const sql::Parameter> parameters) {
    sql::Reply reply;
    for_each_row(sql, parameters, [&](sql::Row row) { reply.rows.push_back(std::move(row)); });
    reply.has_changed_rows = sqlite3_changes(database_.get()) > 0;
    return reply;
}

void Connection::for_each_row(std::string_view sql, std::span<const sql::Parameter> parameters,
                              const std::function<void(sql::Row)>& receive) {
    const std::unique_ptr<sqlite3_stmt, void (*)(sqlite3_stmt*)> statement(prepared(sql), release);
    int place = 0;
    for (const sql::Parameter& parameter : parameters) check(std::visit(Binder{statement.get(), ++place}, parameter));
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) receive(row_in(statement.get()));
    if (status != SQLITE_DONE) check(status);
}

Connection::Header Connection::header_in_file() {
    Header header{};
    sqlite3_file* const file = file_of(database_.get());
    const int status = file->pMethods->xRead(file, header.data(), static_cast<int>(header.size()), 0);
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ) throw StoreError(sqlite3_errstr(status));
    return header;
}

void Connection::sync_file() {
    sqlite3_file* const file = file_of(database_.get());
    if (const int status = file->pMethods->xSync(file, SQLITE_SYNC_NORMAL); status != SQLITE_OK)
        throw StoreError(sqlite3_errstr(status));
}

void Connection::keep_log_at_close() {
    sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

sqlite3_stmt* Connection::prepared(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database_.get(), start_of(sql), static_cast<int>(sql.size()), &statement, nullptr));
    statements_.try_emplace(std::string(sql), statement, sqlite3_finalize);
    return statement;
}

void Connection::check(int status) const {
    if (status == SQLITE_OK) return;
    const int cause = errno;
    const std::string message = sqlite3_errmsg(database_.get());
    if (status == SQLITE_FULL) throw DiskFull(message);
    if (status != SQLITE_IOERR) throw StoreError(message);
    // SQLite has one message for every other failure of the disk, a full quota included.
    const std::string with_cause = message + ": " + std::generic_category().message(cause);
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG) throw DiskFull(with_cause);
    throw StoreError(with_cause);
}

Transaction::Transaction(Connection& connection, sql::Access access) : connection_(connection) {
    connection_.run(access == sql::Access::Read ? "BEGIN" : "BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    sqlite3* const database = connection_.database_.get();
    if (sqlite3_get_autocommit(database) == 0) sqlite3_exec(database, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace yard::storage::sqlite
