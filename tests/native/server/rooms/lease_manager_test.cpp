#include "server/rooms/lease_manager.h"

#include <gmock/gmock.h>

#include "server/storage/sqlite_store.h"
#include "support/temporary_folder.h"

namespace yard::rooms {
namespace {

using namespace std::chrono_literals;

constexpr LeaseTimes lasting{.term = 2h, .local_term = 1h, .renewal_interval = 30min};
/// As a holder whose clock has stood still would see it.
constexpr LeaseTimes overtrusted{.term = 0s, .local_term = 1h, .renewal_interval = 0s};

class Leased : public testing::Test {
protected:
    Leased() { store->add_room("den", std::nullopt, {}); }

    static std::shared_ptr<Lease> den_for(LeaseManager& manager) {
        return std::get<Grant>(manager.acquire("den")).lease;
    }

    test::TemporaryFolder folder;
    std::unique_ptr<storage::Store> store = storage::open_sqlite_store(folder.path()).value();
    LeaseManager north{*store, "north", lasting};
};

TEST_F(Leased, AHolderStopsTrustingItsLeaseBeforeTheTermIsOver) {
    LeaseManager manager(*store, "south");
    const std::shared_ptr<Lease> lease = den_for(manager);
    EXPECT_FALSE(lease->is_held_at(Lease::Clock::now() + LeaseTimes{}.term * 9 / 10));
}

TEST_F(Leased, ARenewalExtendsTheLease) {
    LeaseManager manager(*store, "south", overtrusted);
    const std::shared_ptr<Lease> lease = den_for(manager);
    const auto later = Lease::Clock::now() + overtrusted.local_term;
    ASSERT_FALSE(lease->is_held_at(later));
    manager.renew();
    EXPECT_TRUE(lease->is_held_at(later));
}

TEST_F(Leased, ALeaseThatWasTakenIsRevoked) {
    LeaseManager stalled(*store, "south", overtrusted);
    const std::shared_ptr<Lease> lost = den_for(stalled);
    const std::shared_ptr<Lease> newer = den_for(north);
    stalled.renew();
    EXPECT_FALSE(lost->is_held());
    EXPECT_TRUE(newer->is_held());
}

TEST_F(Leased, ANodeNeverHoldsOneRoomTwice) {
    const std::shared_ptr<Lease> first = den_for(north);
    EXPECT_TRUE(den_for(north)->is_held());
    EXPECT_FALSE(first->is_held());
}

TEST_F(Leased, PlayersAreReportedEarlyAndAnUnusedLeaseIsGivenBack) {
    std::shared_ptr<Lease> lease = den_for(north);
    lease->set_players(2);
    north.renew();
    EXPECT_THAT(store->leased_rooms(), testing::ElementsAre(testing::Pair(testing::_, 2)));
    lease.reset();
    north.renew();
    EXPECT_THAT(store->leased_rooms(), testing::IsEmpty());
}

}  // namespace
}  // namespace yard::rooms
