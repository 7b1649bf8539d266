// postgres.h: a connection to PostgreSQL that never waits long. Strings travel as bytea, so that they may hold any
// bytes and compare as they do in SQLite, whatever the database's encoding and locale.
#pragma once

#include <memory>

#include "server/storage/sql.h"

struct pg_conn;
struct pg_result;

namespace yard::storage::postgres {

struct Timeouts {
    /// Longer than the next, so that a statement outlasts the locks of a frozen node.
    std::chrono::milliseconds statement{3'000};
    /// Between the statements of a transaction. Then the server ends the session, and so frees its locks.
    std::chrono::milliseconds idle{2'000};
};

/// The transaction collided with another, and may succeed if it is run again.
class Conflict : public StoreError {
    using StoreError::StoreError;
};

/// The connection is of no more use, though a new one might be.
class Disconnected : public StoreError {
    using StoreError::StoreError;
};

/// Closing it rolls back whatever has not been committed.
class Connection final : public sql::Connection {
public:
    explicit Connection(const std::string& url, Timeouts timeouts = {});

    void execute(const std::string& script) override;
    sql::Reply send(std::string_view sql, std::span<const sql::Parameter> parameters) override;
    /// Executes a script whose last statement gives one value, and returns that as text.
    [[nodiscard]] std::string evaluate(const std::string& script);
    /// The database's name and host, for the operator.
    [[nodiscard]] std::string place() const;

private:
    using Deadline = std::chrono::steady_clock::time_point;
    using Response = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    /// To what has just been sent. Of a script's responses, the last.
    Response await_response();
    void exchange_until_ready(Deadline deadline);
    void require(bool is_connected) const;

    std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
    std::chrono::milliseconds timeout_;  ///< For a server that is too stuck to apply its own timeout.
};

}  // namespace yard::storage::postgres
