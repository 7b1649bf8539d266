// What no real client or healthy disk can bring about.
#include "server/rooms/live_room.h"

#include <gtest/gtest.h>

#include "server/rooms/counting_game.h"
#include "server/rooms/fake_socket.h"
#include "server/storage/sqlite.h"
#include "server/storage/sqlite_store.h"
#include "support/temporary_folder.h"
#include "support/waiting.h"

namespace yard::rooms {
namespace {

using namespace std::chrono_literals;

class Hosted : public testing::Test {
protected:
    std::shared_ptr<LiveRoom> room_with(FakeSocket& socket, std::shared_ptr<Lease> lease = std::make_shared<Lease>()) {
        auto room = std::make_shared<LiveRoom>(counting, "den", storage::RoomSave{}, std::move(lease),
                                               LiveRoom::Context{loop, saver, alarm, metrics, 8, 60});
        loop.post([room, &socket] { room->enter(socket, {}); });
        return room;
    }

    test::TemporaryFolder folder;
    std::unique_ptr<storage::Store> store = storage::open_sqlite_store(folder.path()).value();
    Saver saver{*store};
    SlowTickAlarm alarm;
    RoomMetrics metrics;
    FakeSocket first;
    FakeSocket second;
    server::EventLoop loop;
};

TEST_F(Hosted, AFaultClosesItsRoomAndNoOtherOnTheThread) {
    first.is_faulty = true;
    const auto failing = room_with(first);
    const auto healthy = room_with(second);
    test::wait_until([&] { return second.snapshots > 5; });
    EXPECT_EQ(first.close_code, server::internal_error);
    EXPECT_TRUE(failing->is_closed());
    EXPECT_FALSE(healthy->is_closed());
}

TEST_F(Hosted, AnEmptyRoomStopsTickingAndLeavesMemoryOnceSaved) {
    auto room = room_with(first);
    const std::weak_ptr weak = room;
    loop.post([this, left = std::move(room)] { left->leave(first); });
    test::wait_until([&] { return weak.use_count() == 1; });
    loop.finish(std::chrono::steady_clock::now() + 1h);
    saver.flush();
    EXPECT_TRUE(weak.expired());
}

TEST_F(Hosted, ARoomThatDismissesItsLastPlayerIsSaved) {
    store->add_room("den", std::nullopt, {});
    const auto room =
        std::make_shared<LiveRoom>(counting, "den", storage::RoomSave{.room = store->rooms()[0].id},
                                   std::make_shared<Lease>(), LiveRoom::Context{loop, saver, alarm, metrics, 8, 60});
    loop.post([&] {
        room->enter(first, {});
        room->receive(first, "anything");
    });
    loop.finish(std::chrono::steady_clock::now() + 1h);
    saver.flush();
    EXPECT_EQ(first.close_code, std::to_underlying(net::CloseReason::Removed));
    EXPECT_EQ(store->load_room("den").transform([](const storage::RoomSave& save) { return save.bytes; }), "0");
    EXPECT_EQ(metrics.players, 0);
}

TEST_F(Hosted, ARoomWhoseLeaseRunsOutStopsWithoutBeingToldAndSeatsNobody) {
    const auto lease = std::make_shared<Lease>();
    const auto room = room_with(first, lease);
    test::wait_until([&] { return first.snapshots > 0; });
    loop.post([&] {
        first.snapshots = 0;
        lease->extend_to(Lease::Clock::now());
    });
    test::wait_until([&] { return metrics.rooms == 0; });
    loop.post([&] { room->enter(second, {}); });
    loop.finish(std::chrono::steady_clock::now() + 1h);
    EXPECT_EQ(first.snapshots + second.certain_messages, 0);
    EXPECT_EQ(first.close_code, server::try_again_later);
    EXPECT_EQ(second.close_code, server::try_again_later);
    EXPECT_EQ(metrics.players, 0);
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
    EXPECT_FALSE(alarm.should_warn(start, start + 26ms));
    EXPECT_TRUE(alarm.should_warn(start, start + 27ms));
    EXPECT_FALSE(alarm.should_warn(start + 4s, start + 5s));
    EXPECT_TRUE(alarm.should_warn(start + 5s, start + 5s + 27ms));
}

}  // namespace
}  // namespace yard::rooms
