// postgres_database.h: transactions on a pool of connections, which reconnects after an outage.
#pragma once

#include <atomic>
#include <mutex>

#include "server/storage/postgres.h"

namespace yard::storage::postgres {

/// It holds as many connections as there have been calls at once, so the program's threads are their limit.
class Database final : public sql::Database {
public:
    /// Its tables must be up to date.
    explicit Database(std::string url) : url_(std::move(url)) {}

private:
    void transact(sql::Access access, const Work& work) override;
    /// A connection on which a transaction has begun.
    [[nodiscard]] std::unique_ptr<Connection> begin(sql::Access access);
    /// After a slow failure it fails at once for a moment, or each of a queue of requests would wait in turn.
    [[nodiscard]] std::unique_ptr<Connection> connect();
    /// Null if there is none.
    [[nodiscard]] std::unique_ptr<Connection> take_idle();
    void give_back(std::unique_ptr<Connection> connection);

    std::string url_;
    std::atomic<std::chrono::steady_clock::time_point> retry_after_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Connection>> idle_;
};

}  // namespace yard::storage::postgres
