#include <gmock/gmock.h>

#include "server/storage/store_contract.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;
using testing::FieldsAre;
using testing::Optional;

const PartyEntry adas{"111111111", "party:a", "Ada"};
const PartyEntry bobs{"222222222", "party:b", "Bob"};
const PartyEntry cats{"333333333", "party:c", "Cat"};

void add_parties(Store& store, std::initializer_list<PartyEntry> parties) {
    for (const PartyEntry& party : parties) ASSERT_EQ(store.add_party(party, roomy, now), PartyOutcome::Added);
}

TEST_P(StoreContract, APartyIsFoundByItsCodeItsRoomOrItsOwner) {
    add_parties(*store, {adas, bobs});
    const auto is_bobs = Optional(FieldsAre(bobs.code, bobs.room, bobs.owner));
    EXPECT_THAT(open()->party_with_code(bobs.code), is_bobs);
    EXPECT_THAT(store->party_in_room(bobs.room), is_bobs);
    EXPECT_THAT(store->party_of(bobs.owner), is_bobs);
    EXPECT_FALSE(store->party_with_code(cats.code));
    EXPECT_FALSE(store->party_in_room(cats.room));
    EXPECT_FALSE(store->party_of(cats.owner));
}

TEST_P(StoreContract, APartyThatIsRefusedLeavesNoRoom) {
    add_parties(*store, {adas});
    EXPECT_EQ(store->add_party({adas.code, bobs.room, "Bob"}, roomy, now), PartyOutcome::CodeTaken);
    EXPECT_EQ(store->add_party({bobs.code, bobs.room, "Ada"}, {9, 1}, now), PartyOutcome::TooManyByOwner);
    EXPECT_EQ(store->add_party(bobs, {1, 9}, now), PartyOutcome::TooManyInAll);
    EXPECT_FALSE(store->load_room(bobs.room));
    EXPECT_EQ(store->add_party(bobs, {2, 1}, now), PartyOutcome::Added);
}

TEST_P(StoreContract, PartiesAndNamedRoomsAreNeverTakenForEachOther) {
    add_parties(*store, {adas});
    EXPECT_EQ(store->add_room("den", added("Ada").id, {1, 1}), RoomOutcome::Added);
    EXPECT_THAT(store->rooms(), testing::ElementsAre(testing::Field(&RoomEntry::name, "den")));
    EXPECT_FALSE(store->find_room(adas.room));
    EXPECT_FALSE(store->party_in_room("den"));
    store->remove_party("den");
    EXPECT_TRUE(store->find_room("den"));
}

TEST_P(StoreContract, APartyIsRemovedWithItsSaveEvenWhileLeased) {
    add_parties(*store, {adas, bobs});
    ASSERT_TRUE(std::holds_alternative<RoomSave>(store->take_lease(adas.room, {"north", "north"}, 1h)));
    store->remove_party(adas.room);
    EXPECT_FALSE(store->party_with_code(adas.code));
    EXPECT_FALSE(store->load_room(adas.room));
    EXPECT_TRUE(store->party_with_code(bobs.code));
}

TEST_P(StoreContract, OnlyPartiesThatWereNotKeptAndAreNotLeasedExpire) {
    const PartyEntry leased{"444444444", "party:d", "Dan"};
    add_parties(*store, {adas, bobs, cats, leased});
    store->add_room("den", std::nullopt, roomy);
    ASSERT_TRUE(std::holds_alternative<RoomSave>(store->take_lease(leased.room, {"north", "north"}, 1h)));
    store->keep_parties({}, "nobody", now + 1h);
    store->remove_parties_unused_since(now);
    EXPECT_TRUE(store->party_with_code(cats.code));

    store->keep_parties({{saved("den").room, saved("party:a").room}}, "Bob", now + 1h);
    store->remove_parties_unused_since(now + 1s);
    for (const PartyEntry& kept : {adas, bobs, leased}) EXPECT_TRUE(store->party_with_code(kept.code)) << kept.owner;
    EXPECT_FALSE(store->party_with_code(cats.code));
    EXPECT_FALSE(store->load_room(cats.room));
    EXPECT_TRUE(store->find_room("den"));
}

}  // namespace
}  // namespace yard::storage
