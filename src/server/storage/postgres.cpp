#include "server/storage/postgres.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstring>
#include <format>

#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>

#include "server/storage/postgres_settings.h"
#include "server/storage/postgres_url.h"

namespace yard::storage::postgres {
namespace {

using namespace std::chrono_literals;

constexpr int binary_format = 1;
constexpr Oid inferred_type = 0;
constexpr Oid bytea_type = 17;
constexpr Oid bigint_type = 20;
constexpr Oid integer_type = 23;

constexpr std::string_view serialisation_failure = "40001";
constexpr std::string_view deadlock = "40P01";
constexpr std::string_view disk_full = "53100";
constexpr std::string_view undefined_table = "42P01";

/// Later lines give hints, or quote the row that was refused.
std::string first_line(std::string_view message) { return std::string(message.substr(0, message.find('\n'))); }

PGconn* open_connection(const std::string& url) {
    check_url(url);
    Settings added = settings_for(url);
    PGconn* const connection = connect(url, added);
    const std::string error = PQstatus(connection) == CONNECTION_OK ? "" : first_line(PQerrorMessage(connection));
    const bool is_about_tls = error.contains("SSL") || error.contains("certificate");
    if (!is_about_tls || added["sslmode"] != "verify-full") return connection;
    PQfinish(connection);
    throw Disconnected(error +
                       ". Beyond a private network TLS is verified: name the database's certificate authority in "
                       "sslrootcert, or choose another sslmode");
}

/// Sets what libpq's `options` have not, and gives the statement timeout that results. The server's own keepalives
/// free the sessions of a node whose machine has vanished.
std::chrono::milliseconds set_up_session(Connection& session, Timeouts timeouts) {
    session.execute(std::format(
        "SELECT set_config(name, wanted::text, false) FROM (VALUES ('statement_timeout', {}), "
        "('idle_in_transaction_session_timeout', {}), ('tcp_keepalives_idle', 10), ('tcp_keepalives_interval', 2), "
        "('tcp_keepalives_count', 3)) AS defaults (name, wanted) JOIN pg_settings USING (name) WHERE source != "
        "'client'",
        timeouts.statement.count(), timeouts.idle.count()));
    const std::chrono::milliseconds limit(
        session.number("SELECT (extract(epoch FROM current_setting('statement_timeout')::interval) * 1000)::bigint"));
    return limit == 0ms ? 24h : limit;  // Zero turns it off.
}

/// Turns ? and ?N into $N.
std::string with_numbered_parameters(std::string_view sql) {
    std::string numbered;
    int count = 0;
    for (std::size_t index = 0; index < sql.size(); ++index) {
        const bool is_parameter = sql[index] == '?';
        const bool has_number = index + 1 < sql.size() && std::isdigit(static_cast<unsigned char>(sql[index + 1])) != 0;
        numbered += is_parameter ? '$' : sql[index];
        if (is_parameter && !has_number) numbered += std::to_string(++count);
    }
    return numbered;
}

/// Parameters in the parallel arrays that libpq takes. It refers to their strings.
class Arguments {
public:
    explicit Arguments(std::span<const sql::Parameter> parameters) {
        numbers_.reserve(parameters.size());  // They are pointed to, and so must not move.
        for (const sql::Parameter& parameter : parameters) std::visit([this](auto value) { add(value); }, parameter);
    }

    [[nodiscard]] bool send_with(const std::string& statement, PGconn* connection) const {
        const std::vector<int> formats(types_.size(), binary_format);
        return PQsendQueryParams(connection, statement.c_str(), static_cast<int>(types_.size()), types_.data(),
                                 starts_.data(), sizes_.data(), formats.data(), binary_format) == 1;
    }

private:
    void add(sql::Null /*null*/) { add(inferred_type, nullptr, 0); }
    void add(std::int64_t number) { add(bigint_type, &numbers_.emplace_back(htobe64(number)), sizeof number); }
    void add(std::string_view text) { add(bytea_type, text.empty() ? "" : &text.front(), text.size()); }
    void add(sql::Blob blob) { add(blob.bytes); }

    void add(Oid type, const void* start, std::size_t size) {
        types_.push_back(type);
        starts_.push_back(static_cast<const char*>(start));
        sizes_.push_back(static_cast<int>(size));
    }

    std::vector<std::uint64_t> numbers_;
    std::vector<Oid> types_;
    std::vector<const char*> starts_;
    std::vector<int> sizes_;
};

template <class Number>
std::int64_t from_big_endian(const char* bytes) {
    Number number = 0;
    std::memcpy(&number, bytes, sizeof number);
    return std::endian::native == std::endian::big ? number : std::byteswap(number);
}

sql::Value value_in(const PGresult* response, int row, int column) {
    if (PQgetisnull(response, row, column) == 1) return sql::Null{};
    const char* const bytes = PQgetvalue(response, row, column);
    switch (PQftype(response, column)) {
        case bigint_type: return from_big_endian<std::int64_t>(bytes);
        case integer_type: return from_big_endian<std::int32_t>(bytes);
        default: return std::string(bytes, PQgetlength(response, row, column));
    }
}

sql::Reply reply_in(PGresult* response) {
    sql::Reply reply{.has_changed_rows = std::string_view(PQcmdTuples(response)) != "0"};
    for (int row = 0; row < PQntuples(response); ++row) {
        std::vector<sql::Value>& values = reply.rows.emplace_back().values;
        for (int column = 0; column < PQnfields(response); ++column) values.push_back(value_in(response, row, column));
    }
    return reply;
}

void throw_any_error(const PGresult* response) {
    if (PQresultStatus(response) != PGRES_FATAL_ERROR) return;
    const std::string message = first_line(PQresultErrorMessage(response));
    const char* const code = PQresultErrorField(response, PG_DIAG_SQLSTATE);
    if (code && (code == serialisation_failure || code == deadlock)) throw Conflict(message);
    if (code && code == disk_full) throw DiskFull(message);
    if (code && code == undefined_table) throw StoreError("its tables have been dropped: " + message);
    throw StoreError(message);
}

}  // namespace

Connection::Connection(const std::string& url, Timeouts timeouts)
    : connection_(open_connection(url), PQfinish), timeout_(timeouts.statement + 1s) {
    require(PQstatus(connection_.get()) == CONNECTION_OK && PQsetnonblocking(connection_.get(), 1) == 0);
    PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);  // By default they are printed.
    timeout_ = set_up_session(*this, timeouts) + 1s;
}

void Connection::execute(const std::string& script) {
    require(PQsendQuery(connection_.get(), script.c_str()) == 1);
    await_response();
}

sql::Reply Connection::send(std::string_view sql, std::span<const sql::Parameter> parameters) {
    require(Arguments(parameters).send_with(with_numbered_parameters(sql), connection_.get()));
    return reply_in(await_response().get());
}

std::string Connection::evaluate(const std::string& script) {
    require(PQsendQuery(connection_.get(), script.c_str()) == 1);
    return PQgetvalue(await_response().get(), 0, 0);
}

std::string Connection::place() const {
    const PGconn* const connection = connection_.get();
    return std::format("\"{}\" at {}:{}", PQdb(connection), PQhost(connection), PQport(connection));
}

Connection::Response Connection::await_response() {
    const Deadline deadline = std::chrono::steady_clock::now() + timeout_;
    Response last(nullptr, PQclear);
    while (true) {
        exchange_until_ready(deadline);
        PGresult* const next = PQgetResult(connection_.get());
        if (!next) break;
        last.reset(next);
    }
    require(PQstatus(connection_.get()) == CONNECTION_OK);
    throw_any_error(last.get());
    return last;
}

void Connection::exchange_until_ready(Deadline deadline) {
    PGconn* const connection = connection_.get();
    while (PQisBusy(connection) == 1) {
        const int unsent = PQflush(connection);
        require(unsent >= 0);
        if (PQisBusy(connection) == 0) return;  // Sending may have read the answer as well.
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        pollfd socket{.fd = PQsocket(connection), .events = static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN)};
        if (poll(&socket, 1, static_cast<int>(std::max(left, 0ms).count())) == 0)
            throw StoreError("PostgreSQL did not answer in time");
        require(PQconsumeInput(connection) == 1);
    }
}

void Connection::require(bool is_connected) const {
    if (!is_connected) throw Disconnected(first_line(PQerrorMessage(connection_.get())));
}

}  // namespace yard::storage::postgres
