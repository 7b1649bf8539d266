#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "server/storage/store_contract.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::VariantWith;

const LeaseHolder north{.address = "10.0.0.1:80", .key = "north"};
const LeaseHolder south{.address = "10.0.0.2:80", .key = "south"};
constexpr milliseconds lasting = 1h;
/// Over as soon as it has begun.
constexpr milliseconds fleeting = 0ms;

/// Makes the room if need be. Throws unless the lease is granted.
HeldLease take_den(Store& store, const LeaseHolder& taker, milliseconds term) {
    store.add_room("den", std::nullopt, roomy);
    const auto save = std::get<RoomSave>(store.take_lease("den", taker, term));
    return {.room = save.room, .fence = save.fence};
}

void save_as(Store& store, const HeldLease& held, const char* bytes) {
    store.save_rooms({{{.room = held.room, .bytes = bytes, .fence = held.fence}}});
}

TEST_P(StoreContract, ARunningLeaseIsNotGrantedAgainButNamesItsHolder) {
    EXPECT_THAT(store->take_lease("den", north, lasting), VariantWith<NoSuchRoom>(testing::_));
    take_den(*store, north, lasting);
    EXPECT_THAT(open()->take_lease("den", south, lasting),
                VariantWith<LeaseHolder>(FieldsAre(north.address, north.key)));
}

TEST_P(StoreContract, ALeasePassesOnWithTheLastSaveWhenItsTermIsOverAndNoSooner) {
    const auto start = std::chrono::steady_clock::now();
    const HeldLease first = take_den(*store, north, 200ms);
    save_as(*store, first, "north's");
    LeaseOutcome outcome;
    while (!std::holds_alternative<RoomSave>(outcome)) outcome = store->take_lease("den", south, lasting);
    EXPECT_GE(std::chrono::steady_clock::now() - start, 198ms);  // The database rounds its clock.
    EXPECT_THAT(outcome, VariantWith<RoomSave>(FieldsAre(first.room, 1, "north's", testing::Gt(first.fence))));
}

TEST_P(StoreContract, AFormerHolderCanNeitherSaveNorRenewNorRelease) {
    const HeldLease stalled = take_den(*store, north, fleeting);
    save_as(*store, take_den(*store, south, lasting), "newer");
    save_as(*store, stalled, "older");
    EXPECT_EQ(saved("den").bytes, "newer");
    EXPECT_THAT(store->renew_leases({{stalled}}, fleeting), IsEmpty());
    store->release_leases({{stalled}});
    EXPECT_THAT(store->leased_rooms(), testing::SizeIs(1));
}

TEST_P(StoreContract, ALeaseThatNobodyTookMayBeRenewedLate) {
    HeldLease held = take_den(*store, north, fleeting);
    EXPECT_THAT(store->leased_rooms(), IsEmpty());
    held.players = 3;
    EXPECT_THAT(store->renew_leases({{held}}, lasting), ElementsAre(held.room));
    EXPECT_THAT(store->leased_rooms(), ElementsAre(Pair(held.room, 3)));
}

TEST_P(StoreContract, OfManyLeasesInOneCallEachIsJudgedByItsOwnFence) {
    std::vector<HeldLease> held;
    for (const char* name : {"one", "two", "three"}) {
        store->add_room(name, std::nullopt, roomy);
        const auto save = std::get<RoomSave>(store->take_lease(name, north, fleeting));
        held.push_back({.room = save.room, .fence = save.fence, .players = static_cast<int>(held.size()) + 4});
    }
    ASSERT_TRUE(std::holds_alternative<RoomSave>(store->take_lease("two", south, lasting)));
    EXPECT_THAT(store->renew_leases(held, lasting), testing::UnorderedElementsAre(held[0].room, held[2].room));
    EXPECT_THAT(store->leased_rooms(),
                ElementsAre(Pair(held[0].room, 4), Pair(held[1].room, 0), Pair(held[2].room, 6)));
    store->release_leases(held);
    EXPECT_THAT(store->leased_rooms(), ElementsAre(Pair(held[1].room, 0)));
}

TEST_P(StoreContract, AReleasedLeaseIsFreeAtOnceAndCannotBeRevived) {
    const HeldLease released = take_den(*store, north, lasting);
    store->release_leases({{released}});
    EXPECT_THAT(store->renew_leases({{released}}, lasting), IsEmpty());
    EXPECT_GT(take_den(*store, south, lasting).fence, released.fence);
}

TEST_P(StoreContract, AHolderMayStartAfreshAndSoFencesItsOwnOlderSaves) {
    const HeldLease first = take_den(*store, north, lasting);
    take_den(*store, north, lasting);
    save_as(*store, first, "older");
    EXPECT_EQ(saved("den").bytes, "");
}

TEST_P(StoreContract, ALeasedRoomIsNotRemoved) {
    const HeldLease held = take_den(*store, north, lasting);
    EXPECT_FALSE(store->remove_room(held.room));
    store->release_leases({{held}});
    EXPECT_TRUE(store->remove_room(held.room));
    EXPECT_THAT(store->renew_leases({{held}}, lasting), IsEmpty());
}

TEST_P(StoreContract, OfManyWhoAskAtOnceOneGetsTheLease) {
    store->add_room("den", std::nullopt, roomy);
    std::vector<std::unique_ptr<Store>> nodes(6);
    for (std::unique_ptr<Store>& node : nodes) node = open();
    std::atomic<int> grants = 0;
    std::vector<std::jthread> askers;
    for (const std::unique_ptr<Store>& node : nodes) {
        askers.emplace_back([&, taker = LeaseHolder{.key = std::to_string(askers.size())}] {
            if (std::holds_alternative<RoomSave>(node->take_lease("den", taker, lasting))) ++grants;
        });
    }
    askers.clear();
    EXPECT_EQ(grants, 1);
}

}  // namespace
}  // namespace yard::storage
