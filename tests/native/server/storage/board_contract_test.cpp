// What every kind of store must do with boards and with the library.
#include <thread>

#include <gmock/gmock.h>

#include "server/storage/store_contract.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::Optional;

const Subject level{"level"};
constexpr BoardVersion version{.simulation_version = 1, .fingerprint = UINT64_MAX};

Run run_by(AccountId account, std::int64_t sort_key, std::uint32_t score = 0) {
    return {account, {.score = score}, sort_key, "inputs", "ghost\0\xff"s, now};
}

Entered entered(Store& store, const Subject& subject, const Run& run, BoardVersion at = version) {
    return store.enter(subject, at, run).value_or(Entered{});
}

std::expected<Listing, MapRefusal> publish(Store& store, AccountId author, const std::string& name,
                                           std::uint64_t fingerprint, Quota quota = roomy) {
    return store.add_map({"", name, name, "maker", 2, {fingerprint, 7}, "file", "preview"},
                         {"map", 1, run_by(author, 0, 500)}, quota);
}

std::vector<std::string> names_found(Store& store, MapSearch search) {
    search.simulation_version = 1;
    std::vector<std::string> names;
    for (const Listing& map : store.search_maps(search).maps) names.push_back(map.name);
    return names;
}

auto ranked_as(std::int64_t rank, AccountId account) { return FieldsAre(_, rank, account, _, _); }

TEST_P(StoreContract, EntriesRankByDemeritAndThenByWhoGotThereFirst) {
    const AccountId ada = added("ada").id;
    const AccountId bob = added("bob").id;
    const AccountId cy = added("cy").id;
    entered(*store, level, run_by(ada, 9));
    entered(*store, level, run_by(bob, 5));
    entered(*store, level, run_by(cy, INT64_MIN));
    EXPECT_THAT(entered(*store, level, run_by(ada, 5)), FieldsAre(ranked_as(3, ada), true));
    const BoardId board = store->boards_of(level).at(0).id;
    EXPECT_THAT(open()->standings(board, {}, {}).entries,
                ElementsAre(ranked_as(1, cy), ranked_as(2, bob), ranked_as(3, ada)));
    EXPECT_THAT(store->standings(board, {.skip = 1, .count = 1}, ada),
                FieldsAre(3, ElementsAre(ranked_as(2, bob)), Optional(ranked_as(3, ada))));
}

TEST_P(StoreContract, ARunThatIsNoBetterLeavesTheEntryAsItWas) {
    const AccountId ada = added("ada").id;
    const EntryId first = entered(*store, level, run_by(ada, 5, 800)).entry.id;
    for (const int sort_key : {5, 6}) {
        EXPECT_THAT(entered(*store, level, run_by(ada, sort_key, 1)),
                    FieldsAre(FieldsAre(first, 1, ada, _, FieldsAre(800, 0, 0)), false));
    }
    EXPECT_EQ(store->ghost_of(first), "ghost\0\xff"s);
    EXPECT_TRUE(store->unrank(first, Unranked::Struck));
    EXPECT_FALSE(store->unrank(first, Unranked::Struck));
    EXPECT_FALSE(store->ghost_of(first));
}

/// It repeats whatever has its signature.
Run signed_run(AccountId account, std::int64_t sort_key, const std::string& signature) {
    Run run = run_by(account, sort_key, 700);
    run.signature = signature;
    run.repeats = [signature](std::string_view other) { return other == signature; };
    return run;
}

TEST_P(StoreContract, ARunIsOneAccountsAndStaysOffOnceItIsStruck) {
    const AccountId ada = added("ada").id;
    const AccountId bob = added("bob").id;
    const std::string signature = "\1\0\xff"s;
    entered(*store, level, signed_run(ada, 5, signature));
    EXPECT_EQ(store->enter(level, version, signed_run(bob, 4, signature)).error(), EntryRefusal::Copied);
    EXPECT_TRUE(store->enter({"other"}, version, signed_run(bob, 4, signature)));
    const Entered improved = entered(*store, level, signed_run(ada, 4, signature));
    EXPECT_TRUE(improved.is_improved);

    ASSERT_TRUE(store->unrank(improved.entry.id, Unranked::Struck));
    for (const AccountId account : {ada, bob})
        EXPECT_EQ(store->enter(level, version, signed_run(account, 4, signature)).error(), EntryRefusal::Struck);
    EXPECT_EQ(entered(*store, level, signed_run(ada, 9, "another")).entry.rank, 1);
    const BoardId board = store->boards_of(level).at(0).id;
    EXPECT_THAT(store->unranked_on(board, {}),
                ElementsAre(FieldsAre(improved.entry.id, ada, Unranked::Struck, FieldsAre(700, 0, 0))));
    EXPECT_THAT(store->unranked_on(board, bob), IsEmpty());
    EXPECT_THAT(store->unsigned_entries(), IsEmpty());
}

TEST_P(StoreContract, AParIsKeptForItsVersionAndSoIsTheLackOfOne) {
    EXPECT_FALSE(store->par_of(level, version));
    store->set_par(level, version, {1, RunStats{800, 90, 2}, "\0\xff"s});
    store->set_par(level, {2, 5}, {1, std::nullopt, "\1"});
    store->set_par({"map", 9}, version, {});
    EXPECT_THAT(open()->par_of(level, version), Optional(FieldsAre(1, Optional(FieldsAre(800, 90, 2)), "\0\xff"s)));
    EXPECT_THAT(store->par_of(level, {2, 5}), Optional(FieldsAre(1, testing::Eq(std::nullopt), _)));
    EXPECT_THAT(store->boards_of({"map", 9}), IsEmpty());
}

TEST_P(StoreContract, TheSolversRunIsKeptWithItsMapButNotCounted) {
    const AccountId ada = added("ada").id;
    EXPECT_EQ(store->add_map({}, {"map", 1, run_by(ada, 0), Par{.solver_version = 1}, true}, roomy).value().players, 0);
    const Subject map{"map", 1};
    EXPECT_TRUE(store->par_of(map, {1, 0}));
    const EntryId kept = store->unranked_on(store->boards_of(map).at(0).id, ada).at(0).id;
    EXPECT_EQ(store->ghost_of(kept), "ghost\0\xff"s);
    store->remove_account(ada);
    EXPECT_FALSE(store->ghost_of(kept));
}

TEST_P(StoreContract, EachVersionHasABoardOfItsOwn) {
    const AccountId ada = added("ada").id;
    for (const BoardVersion at : {version, BoardVersion{2, UINT64_MAX}, BoardVersion{2, 5}})
        entered(*store, level, run_by(ada, 0), at);
    EXPECT_THAT(store->boards_of(level), ElementsAre(FieldsAre(_, BoardVersion{2, 5}, 1), _, FieldsAre(_, version, 1)));
    EXPECT_THAT(store->boards_of({"other"}), IsEmpty());
}

TEST_P(StoreContract, AMapIsKeptWithItsFirstRunUntilItIsRemoved) {
    const AccountId ada = added("ada").id;
    const MapId map = publish(*store, ada, "a\0'; --"s, UINT64_MAX).value().id;
    EXPECT_THAT(open()->find_map("", map, 1),
                Optional(FieldsAre(map, "a\0'; --"s, ada, _, now, 2, UINT64_MAX, 1, 500, 0)));
    EXPECT_EQ(store->map_file(map), "file");
    EXPECT_EQ(store->map_preview(map), "preview");
    EXPECT_THAT(store->boards_of({"map", map}), ElementsAre(FieldsAre(_, version, 1)));

    EXPECT_TRUE(store->remove_map(map));
    EXPECT_THAT(store->boards_of({"map", map}), IsEmpty());
    EXPECT_FALSE(store->enter({"map", map}, version, run_by(ada, 0)));
    EXPECT_NE(publish(*store, ada, "again", UINT64_MAX).value().id, map);
}

TEST_P(StoreContract, ARemovalCountsWhatWouldGoWithIt) {
    const AccountId ada = added("ada").id;
    const AccountId bob = added("bob").id;
    const MapId quay = publish(*store, ada, "quay", 1).value().id;
    ASSERT_TRUE(publish(*store, bob, "dock", 2));
    entered(*store, level, run_by(ada, 1));
    entered(*store, level, run_by(bob, 1));
    entered(*store, {"map", quay}, run_by(bob, 1), {1, 1});
    const EntryId archived = entered(*store, {"map", quay}, run_by(bob, 1)).entry.id;
    EXPECT_THAT(store->removal_of_account(ada), FieldsAre(2, 1, 2));
    EXPECT_THAT(store->removal_of_account(bob), FieldsAre(4, 1, 0));
    EXPECT_THAT(store->removal_of_map(quay), Optional(FieldsAre("quay", "ada", 3)));
    EXPECT_THAT(store->removal_of_entry(archived), Optional(FieldsAre("bob", FieldsAre("map", quay))));
}

TEST_P(StoreContract, AListingCountsOnlyTheBoardOfItsVersionAndFingerprint) {
    const MapId map = publish(*store, added("ada").id, "a", 1).value().id;
    const auto unplayed = Optional(FieldsAre(map, _, _, _, _, _, _, 0, std::nullopt, std::nullopt));
    EXPECT_THAT(store->find_map("", map, 2), unplayed);
    EXPECT_THAT(store->maps_with_other_catalogue("", 8), ElementsAre(map));
    store->set_fingerprints(map, {.map = 2, .catalogue = 8});
    EXPECT_THAT(store->maps_with_other_catalogue("", 8), IsEmpty());
    EXPECT_THAT(store->find_map("", map, 1), unplayed);
}

TEST_P(StoreContract, DuplicatesAndMapsOverAQuotaAreRefused) {
    constexpr Quota quota{.in_all = 2, .per_maker = 1};
    const AccountId ada = added("ada").id;
    const AccountId bob = added("bob").id;
    ASSERT_TRUE(publish(*store, ada, "a", 1, quota));
    EXPECT_EQ(publish(*store, bob, "b", 1, quota).error(), MapRefusal::AlreadyListed);
    EXPECT_EQ(publish(*store, ada, "b", 2, quota).error(), MapRefusal::TooManyByMaker);
    ASSERT_TRUE(publish(*store, bob, "b", 2, quota));
    EXPECT_EQ(publish(*store, added("cy").id, "c", 3, quota).error(), MapRefusal::TooManyInAll);
}

TEST_P(StoreContract, EachGameHasItsOwnMapsFingerprintsAndQuotas) {
    const AccountId ada = added("ada").id;
    const auto publish_to = [&](const std::string& game) {
        return store->add_map({.game = game, .name = game, .fingerprints = {1, 7}}, {game, 1, run_by(ada, 0)}, {1, 1});
    };
    const MapId map = publish_to("maps").value().id;
    const MapId track = publish_to("tracks").value().id;
    EXPECT_EQ(publish_to("tracks").error(), MapRefusal::AlreadyListed);
    EXPECT_THAT(names_found(*store, {.game = "maps"}), ElementsAre("maps"));
    EXPECT_THAT(names_found(*store, {.game = "tracks", .author = ada}), ElementsAre("tracks"));
    EXPECT_TRUE(store->find_map("maps", map, 1));
    EXPECT_FALSE(store->find_map("maps", track, 1));
    EXPECT_THAT(store->maps_with_other_catalogue("tracks", 8), ElementsAre(track));
}

TEST_P(StoreContract, AListingHasItsBoardsBestScoreAndFewestSteps) {
    const storage::Run slow{.account = added("ada").id, .stats = {.score = 9, .steps = 800}};
    const MapId map = store->add_map({}, {"map", 1, slow}, roomy).value().id;
    entered(*store, {"map", map}, {.account = added("bob").id, .stats = {.score = 2, .steps = 700}}, {1, 0});
    EXPECT_THAT(store->find_map("", map, 1), Optional(FieldsAre(map, _, _, _, _, _, _, 2, 9, 700)));
}

TEST_P(StoreContract, MapsAreSearchedAsPlainTextSortedAndSliced) {
    const AccountId ada = added("ada").id;
    const AccountId bob = added("bob").id;
    ASSERT_TRUE(publish(*store, ada, "b_", 1));
    entered(*store, {"map", publish(*store, ada, "c%", 2).value().id}, run_by(bob, 0), {1, 2});
    ASSERT_TRUE(publish(*store, bob, "d", 3));
    EXPECT_THAT(names_found(*store, {}), ElementsAre("d", "c%", "b_"));
    EXPECT_THAT(names_found(*store, {.order = MapOrder::Name}), ElementsAre("b_", "c%", "d"));
    EXPECT_THAT(names_found(*store, {.order = MapOrder::MostPlayers}), ElementsAre("c%", "d", "b_"));
    EXPECT_THAT(names_found(*store, {.key = "%"}), ElementsAre("c%"));
    EXPECT_THAT(names_found(*store, {.key = "_"}), ElementsAre("b_"));
    EXPECT_THAT(names_found(*store, {.key = "ake", .author = bob}), ElementsAre("d"));
    EXPECT_THAT(names_found(*store, {.slice = {1, 1}}), ElementsAre("c%"));
    EXPECT_THAT(store->search_maps({.slice = {9, 1}}), FieldsAre(3, IsEmpty()));
}

TEST_P(StoreContract, StoredKeysAreRenewedOnce) {
    const AccountId ada = added("ada").id;
    ASSERT_TRUE(publish(*store, ada, "Éclair", 1));
    ASSERT_TRUE(publish(*store, ada, "zebra", 2));
    const auto key_of = [](std::string_view name) { return std::string(name == "Éclair" ? "eclair" : name); };
    EXPECT_THAT(names_found(*store, {.order = MapOrder::Name}), ElementsAre("zebra", "Éclair"));
    EXPECT_EQ(open()->renew_keys(key_of), 2);
    EXPECT_EQ(store->renew_keys(key_of), 0);
    EXPECT_THAT(names_found(*store, {.order = MapOrder::Name}), ElementsAre("Éclair", "zebra"));
    EXPECT_THAT(names_found(*store, {.key = "eclair"}), ElementsAre("Éclair"));
    EXPECT_EQ(store->search_maps({.key = store->accounts().at(0).display_name}).total, 2);
}

TEST_P(StoreContract, AnAccountsEntriesAndMapsGoWithIt) {
    const AccountId ada = added("ada").id;
    const MapId map = publish(*store, ada, "a", UINT64_MAX).value().id;
    const EntryId hers = entered(*store, level, run_by(ada, 0)).entry.id;
    const EntryId on_her_map = entered(*store, {"map", map}, run_by(added("bob").id, 0)).entry.id;
    store->remove_account(ada);
    EXPECT_FALSE(store->map_file(map) || store->ghost_of(hers) || store->ghost_of(on_her_map));
    EXPECT_FALSE(store->enter(level, version, run_by(ada, 0)));
    EXPECT_EQ(publish(*store, ada, "a", 1).error(), MapRefusal::NoAuthor);
    EXPECT_FALSE(store->count_submission(ada, {1, 60s}, now));
}

TEST_P(StoreContract, ARateHoldsAcrossStoresUntilItsPeriodEnds) {
    constexpr SubmissionRate rate{.limit = 3, .period = 60s};
    const AccountId ada = added("ada").id;
    std::atomic<int> allowed = 0;
    std::vector<std::jthread> nodes;
    while (nodes.size() < 6) nodes.emplace_back([&] { allowed += open()->count_submission(ada, rate, now) ? 1 : 0; });
    nodes.clear();
    EXPECT_EQ(allowed, 3);
    EXPECT_TRUE(store->count_submission(added("bob").id, rate, now));
    EXPECT_FALSE(store->count_submission(ada, rate, now + 59s));
    EXPECT_TRUE(store->count_submission(ada, rate, now + 60s));
}

}  // namespace
}  // namespace yard::storage
