#include "server/rooms/saver.h"

#include <utility>

#include "server/common/log.h"

namespace yard::rooms {

Saver::~Saver() {
    if (waiting_.empty()) return;
    log(server::LogLevel::Error, "Rooms that go back to an earlier save, since their last was not written: {}",
        waiting_.size());
}

void Saver::queue(storage::RoomSave save, std::shared_ptr<const void> owner) {
    const std::pair key{save.room, save.fence};
    const std::scoped_lock lock(mutex_);
    waiting_[key] = {std::move(save), std::move(owner)};
}

void Saver::flush() {
    const std::scoped_lock turn(writing_);
    std::unique_lock lock(mutex_);
    auto batch = std::exchange(waiting_, {});
    lock.unlock();
    if (batch.empty()) return;

    std::vector<storage::RoomSave> saves;
    saves.reserve(batch.size());
    for (const auto& [key, waiting] : batch) saves.push_back(waiting.save);
    try {
        store_.save_rooms(saves);
        is_failing_ = false;
    } catch (const storage::StoreError&) {
        is_failing_ = true;
        lock.lock();
        waiting_.merge(batch);  // Where a newer save has come meanwhile, that one stays.
        throw;
    }
}

}  // namespace yard::rooms
