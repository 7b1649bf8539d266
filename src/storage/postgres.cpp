#include "storage/postgres.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstring>
#include <format>

#include <endian.h>
#include <libpq-fe.h>
#include <openssl/crypto.h>
#include <poll.h>

#include "storage/postgres_url.h"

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

PGconn* connect(const std::string& url) {
    check_url(url);
    // OpenSSL would look for its settings in a folder of the machine that built this program.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
    // The URL comes last, so that it may override the rest.
    const auto options = std::to_array<std::pair<const char*, const char*>>({
        {"fallback_application_name", "tinkeryard"},
        {"connect_timeout", "2"},
        {"tcp_user_timeout", "4000"},
        {"keepalives_idle", "5"},
        {"keepalives_interval", "1"},
        {"gssencmode", "disable"},  // Looking for Kerberos tickets can wait on DNS for longer than any of these.
        {"dbname", url.c_str()},
    });
    std::array<const char*, options.size() + 1> names{};
    std::array<const char*, options.size() + 1> values{};
    for (std::size_t index = 0; index < options.size(); ++index) std::tie(names[index], values[index]) = options[index];
    return PQconnectdbParams(names.data(), values.data(), /*expand_dbname=*/1);
}

/// Later lines give hints, or quote the row that was refused.
std::string first_line(std::string_view message) { return std::string(message.substr(0, message.find('\n'))); }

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
    : connection_(connect(url), PQfinish), patience_(timeouts.statement + 1s) {
    require(PQstatus(connection_.get()) == CONNECTION_OK && PQsetnonblocking(connection_.get(), 1) == 0);
    PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);  // By default they are printed.
    // The server's own keepalives free the sessions of a node whose machine has vanished.
    execute(
        std::format("SET statement_timeout = {}; SET idle_in_transaction_session_timeout = {}; "
                    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3",
                    timeouts.statement.count(), timeouts.idle.count()));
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
    const Deadline deadline = std::chrono::steady_clock::now() + patience_;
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
