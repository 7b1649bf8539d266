// saver.h: carries saves from the threads that tick rooms to one that may wait for the disk.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "server/storage/store.h"

namespace yard::rooms {

/// Holds only the newest save of each room, so a slow disk cannot make it grow. Any thread may call it.
class Saver {
public:
    explicit Saver(storage::Store& store) : store_(store) {}
    /// Logs what it could never write.
    ~Saver();

    /// Never waits for the store. `owner` is kept alive until the save is written, so that someone who returns to a
    /// room meanwhile finds it in memory rather than an older save.
    void queue(storage::RoomSave save, std::shared_ptr<const void> owner);
    /// Writes all that waits, as one transaction. If that throws, it waits for the next call.
    void flush();
    /// From when a write fails until one succeeds.
    [[nodiscard]] bool is_failing() const { return is_failing_; }

private:
    struct Waiting {
        storage::RoomSave save;
        std::shared_ptr<const void> owner;
    };

    storage::Store& store_;
    std::atomic<bool> is_failing_ = false;
    std::mutex writing_;  ///< Keeps the batches in order.
    std::mutex mutex_;
    /// By fence too, so that a save under a lost lease cannot displace one under the next.
    std::map<std::pair<storage::RoomId, storage::Fence>, Waiting> waiting_;
};

}  // namespace yard::rooms
