// sqlite_database.h: the open file, which all the store's threads share.
#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include "server/storage/sqlite.h"

namespace yard::storage::sqlite {

class Database final : public sql::Database {
public:
    /// The file must exist, and be up to date.
    explicit Database(const std::filesystem::path& file);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database() override;

private:
    struct SharedConnection {
        Connection connection;
        std::mutex mutex;
    };

    void transact(sql::Access access, const Work& work) override;
    /// A file that is deleted or replaced can still be written through its handle, and all of that would be lost. So
    /// this then saves what the handle holds, once, and throws from then on.
    void check_in_place();
    /// A file that is emptied or copied over has taken what it held with it. This throws from then on.
    void check_not_overwritten(Connection& connection);
    /// The same, outside a transaction.
    void check_file_of(Connection& idle);

    std::filesystem::path file_;
    SharedConnection writer_;
    SharedConnection reader_;  ///< Its own, so that checking a sign-in never waits for a write to reach the disk.
    std::array<std::uint64_t, 2> inodes_{};  ///< Of the file and its log, as they were opened.
    std::atomic<bool> is_lost_ = false;
    std::atomic<bool> is_overwritten_ = false;
    std::filesystem::path rescued_;  ///< Guarded by the writer's mutex.
};

}  // namespace yard::storage::sqlite
