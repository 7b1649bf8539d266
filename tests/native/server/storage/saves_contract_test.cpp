#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "server/storage/store_contract.h"

namespace yard::storage {
namespace {

using namespace std::string_literals;
using testing::FieldsAre;

TEST_P(StoreContract, SavesAreReplacedOnlyByWhoeverHasSeenThePresentOnes) {
    const AccountId owner = added("Ada").id;
    const std::string any_bytes = "\0\xff'"s;
    EXPECT_FALSE(store->replace_player_saves(owner, "never", {"first", "one"}));
    EXPECT_THAT(store->player_saves(owner), FieldsAre("", ""));
    EXPECT_TRUE(store->replace_player_saves(owner, "", {"first", "one"}));
    EXPECT_FALSE(store->replace_player_saves(owner, "", {"second", "two"}));
    EXPECT_THAT(store->player_saves(owner), FieldsAre("first", "one"));
    EXPECT_TRUE(store->replace_player_saves(owner, "first", {"second", any_bytes}));
    EXPECT_THAT(open()->player_saves(owner), FieldsAre("second", any_bytes));
    EXPECT_EQ(store->player_saves_revision(owner), "second");
}

TEST_P(StoreContract, SavesGoOnRequestOrWithTheirAccountAndLeaveOthersAlone) {
    const std::array ids{added("Ada").id, added("Bob").id, added("Cat").id};
    for (const AccountId account : ids) ASSERT_TRUE(store->replace_player_saves(account, "", {"first", "one"}));
    store->remove_player_saves(ids[0]);
    store->remove_account(ids[1]);
    EXPECT_FALSE(store->replace_player_saves(ids[1], "", {"late", "two"}));
    EXPECT_THAT(store->player_saves(ids[0]), FieldsAre("", ""));
    EXPECT_THAT(store->player_saves(ids[1]), FieldsAre("", ""));
    EXPECT_THAT(store->player_saves(ids[2]), FieldsAre("first", "one"));
}

TEST_P(StoreContract, OfManyDevicesThatReplaceTheSameSavesAtOnceOneSucceeds) {
    const AccountId owner = added("Ada").id;
    std::vector<std::unique_ptr<Store>> stores(4);
    for (std::unique_ptr<Store>& node : stores) node = open();
    std::atomic<int> successes = 0;
    std::vector<std::jthread> devices;
    for (const std::unique_ptr<Store>& node : stores) {
        devices.emplace_back([&, revision = std::to_string(devices.size())] {
            if (node->replace_player_saves(owner, "", {revision, "file"})) ++successes;
        });
    }
    devices.clear();
    EXPECT_EQ(successes, 1);
}

}  // namespace
}  // namespace yard::storage
