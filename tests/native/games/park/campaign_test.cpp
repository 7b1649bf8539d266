#include "games/park/sim/campaign.h"

#include <gmock/gmock.h>

namespace yard::park {
namespace {

using enum maps::Difficulty;

/// The levels are called "0", "1" and so on.
Campaign campaign_of(std::initializer_list<maps::Difficulty> tiers, const std::string& fingerprint = "f") {
    Campaign campaign;
    for (const maps::Difficulty tier : tiers) {
        const std::string id = std::to_string(campaign.levels().size());
        EXPECT_TRUE(campaign.add({id, id + ".json", tier, 0, fingerprint}));
    }
    return campaign;
}

TEST(Campaign, OrdersByTierThenNumberThenFileWithTheCourtyardFirst) {
    Campaign campaign;
    for (const Level& level :
         {Level{"last", "a.json", Medium}, Level{"fourth", "b.json", Easy, 1}, Level{"third", "z.json"},
          Level{"second", "a2.json"}, Level{"first", "courtyard.json"}}) {
        ASSERT_TRUE(campaign.add(level));
    }
    EXPECT_TRUE(std::ranges::equal(campaign.levels(), std::array{"first", "second", "third", "fourth", "last"}, {},
                                   &Level::id));
    EXPECT_THAT(campaign.add({"third", "y.json"}).error(), testing::HasSubstr("z.json"));
}

TEST(Campaign, CountsWhatIsClearedAndWhatIsStillMissing) {
    Campaign campaign = campaign_of({Easy, Easy, Medium});
    campaign.record(0, 400);
    EXPECT_TRUE(campaign.can_improve(0));
    EXPECT_FALSE(campaign.can_improve(1));
    EXPECT_EQ(campaign.progress(Easy).stars_missing, 2);
    campaign.record(1, 900);
    EXPECT_FALSE(campaign.can_improve(1));
    EXPECT_EQ(campaign.progress(Easy).stars_missing, 0);
    EXPECT_THAT(campaign.totals(), testing::FieldsAre(3, 2, 5, 9, testing::_, testing::_, testing::_));
}

TEST(Campaign, KeepsTheBestScoreAndCountsAZeroAsCleared) {
    Campaign campaign = campaign_of({Easy});
    EXPECT_EQ(campaign.best(0), std::nullopt);
    campaign.record(0, 0);
    EXPECT_EQ(campaign.best(0), 0);
    campaign.record(0, 700);
    campaign.record(0, 400);
    EXPECT_EQ(campaign.best(0), 700);
    EXPECT_EQ(campaign.progress(Easy).stars, 3);
}

TEST(Campaign, TwoStarsALevelOpenTheNextTier) {
    Campaign campaign = campaign_of({Easy, Easy, Medium, Hard});
    campaign.record(0, 900);
    EXPECT_FALSE(campaign.is_open(2));
    EXPECT_EQ(campaign.next_open_after(1), std::nullopt);
    campaign.record(1, 1);
    EXPECT_EQ(campaign.next_open_after(1), 2);
    EXPECT_FALSE(campaign.is_open(3));
    campaign.record(2, 301);
    EXPECT_TRUE(campaign.is_open(3));
}

TEST(Campaign, ALockedOrEmptyTierOpensNothing) {
    Campaign locked = campaign_of({Easy, Medium, Hard});
    locked.record(1, 1000);
    EXPECT_FALSE(locked.is_open(2));
    Campaign empty = campaign_of({Easy, Hard});
    empty.record(0, 1000);
    EXPECT_FALSE(empty.is_open(1));
}

TEST(Campaign, RecommendsANewLevelThenOneToImproveThenTheFirst) {
    Campaign campaign = campaign_of({Easy, Easy, Easy});
    campaign.record(0, 900);
    campaign.record(1, 500);
    EXPECT_EQ(campaign.recommended(), 2);
    campaign.record(2, 900);
    EXPECT_EQ(campaign.recommended(), 1);
    campaign.record(1, 900);
    EXPECT_EQ(campaign.recommended(), 0);
}

TEST(CampaignSave, AChangedLevelLosesItsRecordButNotWhatItUnlocked) {
    Campaign before = campaign_of({Easy, Medium});
    before.record(0, 900);
    Campaign changed = campaign_of({Easy, Easy, Medium}, "other");
    ASSERT_TRUE(changed.merge(before.save()));
    EXPECT_EQ(changed.best(0), std::nullopt);
    EXPECT_TRUE(changed.is_open(2));
}

TEST(CampaignSave, ABadEntryIsSkippedAlone) {
    Campaign campaign = campaign_of({Easy, Easy, Easy});
    ASSERT_TRUE(campaign.merge(R"({"unlocked": [7], "records": [null,
        {"level": "0", "fingerprint": "f", "best": 1001}, {"level": "1", "fingerprint": "f", "best": 2.5},
        {"level": "unknown", "fingerprint": "f", "best": 900}, {"level": "2", "fingerprint": "f", "best": 5}]})"));
    EXPECT_FALSE(campaign.best(0) || campaign.best(1));
    EXPECT_EQ(campaign.best(2), 5);
    EXPECT_EQ(campaign.progress(Easy).stars, 1);
    EXPECT_FALSE(campaign.merge("[]"));
}

TEST(CampaignSave, AnOlderTabKeepsTheRecordsOfLevelsThatItDoesNotKnow) {
    Campaign newer = campaign_of({Easy, Easy});
    newer.record(1, 800);
    Campaign older = campaign_of({Easy});
    older.record(0, 300);
    ASSERT_TRUE(older.merge(newer.save()));
    Campaign reloaded = campaign_of({Easy, Easy});
    ASSERT_TRUE(reloaded.merge(older.save()));
    EXPECT_EQ(reloaded.best(0), 300);
    EXPECT_EQ(reloaded.best(1), 800);
}

}  // namespace
}  // namespace yard::park
