// What no real client or healthy disk can bring about.
#include "games/cursors/host/live_room.h"

#include <gtest/gtest.h>

#include "hosting/yard.h"
#include "storage/sqlite.h"
#include "storage/sqlite_store.h"

namespace yard::cursors {
namespace {

using namespace std::chrono_literals;

struct FakeSocket final : server::Socket {
    void send(server::Body /*message*/) override {}
    void send_latest(server::Body /*message*/) override {
        if (is_faulty) throw std::runtime_error("a fault");
        ++snapshots;
    }
    void close(std::uint16_t code) override { close_code = code; }

    bool is_faulty = false;
    std::atomic<int> snapshots = 0;
    std::atomic<int> close_code = 0;
};

class Hosted : public testing::Test {
protected:
    std::shared_ptr<LiveRoom> room_with(FakeSocket& socket) {
        auto room =
            std::make_shared<LiveRoom>("den", storage::RoomSave{}, LiveRoom::Surroundings{loop, saver, alarm, 8});
        loop.post([room, &socket] { room->enter(socket, {}); });
        return room;
    }

    test::TemporaryFolder folder;
    std::unique_ptr<storage::Store> store = storage::open_sqlite_store(folder.path()).value();
    Saver saver{*store};
    SlowTickAlarm alarm;
    FakeSocket first;
    FakeSocket second;
    server::EventLoop loop;
};

TEST_F(Hosted, AFaultClosesItsRoomAndNoOtherOnTheThread) {
    first.is_faulty = true;
    const auto failing = room_with(first);
    const auto healthy = room_with(second);
    hosting::wait_until([&] { return second.snapshots > 5; });
    EXPECT_EQ(first.close_code, server::internal_error);
    EXPECT_TRUE(failing->is_closed());
    EXPECT_FALSE(healthy->is_closed());
}

TEST_F(Hosted, AnEmptyRoomStopsTickingAndLeavesMemoryOnceSaved) {
    auto room = room_with(first);
    const std::weak_ptr weak = room;
    loop.post([this, left = std::move(room)] { left->leave(first); });
    hosting::wait_until([&] { return weak.use_count() == 1; });
    loop.finish(std::chrono::steady_clock::now() + 1h);
    saver.flush();
    EXPECT_TRUE(weak.expired());
}

TEST_F(Hosted, ASaveThatFailsIsWrittenLater) {
    store->add_room("den", std::nullopt, {});
    storage::sqlite::Connection database(folder.path() / "tinkeryard.db");
    database.execute("CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT raise(FAIL, 'full'); END");
    saver.queue({.room = store->rooms()[0].id, .level = 2}, nullptr);
    EXPECT_THROW(saver.flush(), storage::StoreError);
    database.execute("DROP TRIGGER full");
    saver.flush();
    EXPECT_EQ(store->rooms()[0].level, 2);
}

TEST(SlowTickAlarm, RingsForOver26MsAtMostOnceInFiveSeconds) {
    SlowTickAlarm alarm;
    const SlowTickAlarm::Clock::time_point start;
    EXPECT_FALSE(alarm.rings(start, start + 26ms));
    EXPECT_TRUE(alarm.rings(start, start + 27ms));
    EXPECT_FALSE(alarm.rings(start + 4s, start + 5s));
    EXPECT_TRUE(alarm.rings(start + 5s, start + 5s + 27ms));
}

}  // namespace
}  // namespace yard::cursors
