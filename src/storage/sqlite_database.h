// sqlite_database.h: the open file, which the parts of the SQLite store and all their threads share.
#pragma once

#include <mutex>

#include "storage/sqlite.h"

namespace yard::storage::sqlite {

class SharedConnection {
public:
    /// The connection, for one thread until this is destroyed.
    struct Lease {
        std::scoped_lock<std::mutex> lock;
        Connection& connection;

        Connection* operator->() const { return &connection; }
    };

    explicit SharedConnection(const std::filesystem::path& file) : connection_(file) {}

    [[nodiscard]] Lease lease() { return {std::scoped_lock(mutex_), connection_}; }

private:
    std::mutex mutex_;
    Connection connection_;
};

struct Database {
    /// Migrates the file, which must exist.
    explicit Database(const std::filesystem::path& file);

    SharedConnection writer;
    SharedConnection reader;  ///< Its own, so that checking a sign-in never waits for a write to reach the disk.
};

}  // namespace yard::storage::sqlite
