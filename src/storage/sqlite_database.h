// sqlite_database.h: the open file, which all the store's threads share.
#pragma once

#include <mutex>

#include "storage/sqlite.h"

namespace yard::storage::sqlite {

class Database final : public sql::Database {
public:
    /// Migrates the file, which must exist.
    explicit Database(const std::filesystem::path& file);

private:
    struct SharedConnection {
        Connection connection;
        std::mutex mutex;
    };

    void transact(sql::Access access, const Work& work) override;

    SharedConnection writer_;
    SharedConnection reader_;  ///< Its own, so that checking a sign-in never waits for a write to reach the disk.
};

}  // namespace yard::storage::sqlite
