// What every kind of store must do. Another kind joins by adding a way to open it to the list at the end.
#include "server/storage/store_contract.h"

#include <gmock/gmock.h>

#include "server/storage/postgres_server.h"
#include "server/storage/postgres_store.h"
#include "server/storage/sqlite_store.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;

TEST_P(StoreContract, StartsWithNothing) {
    EXPECT_FALSE(store->has_accounts());
    EXPECT_TRUE(store->rooms().empty());
    EXPECT_FALSE(store->site_url());
}

TEST_P(StoreContract, KeepsAnAccountAsItWasGiven) {
    const std::string markup = "Åda'); DROP TABLE accounts; --";
    ASSERT_EQ(
        store->add_account(
            {.name = "Ada", .display_name = markup, .colour = 0xff8000, .password_hash = "h", .created = now}, {}),
        AccountOutcome::Added);
    EXPECT_THAT(open()->accounts(),
                ElementsAre(FieldsAre(testing::_, "Ada", markup, 0xff8000, "h", now, std::nullopt)));
}

TEST_P(StoreContract, NamesIgnoreCase) {
    const Account ada = added("Ada");
    EXPECT_THAT(store->find_account("aDA"), testing::Optional(Field(&Account::id, ada.id)));
    EXPECT_EQ(store->add_account({.name = "ADA"}, {}), AccountOutcome::NameTaken);
}

TEST_P(StoreContract, NamesSortByTheirBytesIgnoringCase) {
    for (const char* name : {"ab", "B", "a_c", "A-d", "a1"}) std::ignore = added(name);
    std::vector<std::string> names;
    for (const Account& account : store->accounts()) names.push_back(account.name);
    EXPECT_THAT(names, ElementsAre("A-d", "a1", "a_c", "ab", "B"));
}

TEST_P(StoreContract, TextThatIsNotTextFindsNothing) {
    store->add_room("ada", added("ada").id, roomy);
    for (const std::string& text : {"ada\0"s, "ada\xff"s, "\\141da"s, "ad_"s, ""s}) {
        EXPECT_FALSE(store->find_account(text) || store->find_room(text) || store->load_room(text));
        EXPECT_FALSE(store->find_sign_in(text, now) || store->has_invite(text, now));
        EXPECT_TRUE(store->boards_of({text}).empty());
        EXPECT_EQ(store->search_maps({.key = text}).total, 0);
    }
}

TEST_P(StoreContract, IdsAreNotUsedAgain) {
    const Account first = added("ada");
    store->remove_account(first.id);
    EXPECT_NE(added("ada").id, first.id);
}

TEST_P(StoreContract, AnInviteIsUsedUpOnlyByAnAccountThatIsAdded) {
    std::ignore = added("ada");
    store->add_invite({"code", now + 10s}, now);
    EXPECT_EQ(store->add_account({.name = "ada", .created = now}, "code"), AccountOutcome::NameTaken);
    EXPECT_EQ(store->add_account({.name = "bob", .created = now + 10s}, "code"), AccountOutcome::NoInvite);
    EXPECT_EQ(store->add_account({.name = "bob", .created = now + 9s}, "code"), AccountOutcome::Added);
    EXPECT_FALSE(store->has_invite("code", now));
}

TEST_P(StoreContract, ASignInLastsUntilItExpiresOrIsRemoved) {
    ASSERT_TRUE(store->add_sign_in({{"token", now + 10s}, added("ada")}, now));
    EXPECT_THAT(store->find_sign_in("token", now + 9s),
                testing::Optional(Field(&SignIn::account, Field(&Account::last_sign_in, now))));
    EXPECT_FALSE(store->find_sign_in("token", now + 10s));
    store->renew_sign_in({"token", now + 20s});
    EXPECT_TRUE(store->find_sign_in("token", now + 10s));
    store->remove_sign_in("token");
    EXPECT_FALSE(store->find_sign_in("token", now));
}

TEST_P(StoreContract, ANewPasswordOrRemovalEndsOnlyThatAccountsSignIns) {
    const std::vector<std::string> names{"ada", "bob", "cy"};
    for (const std::string& name : names) ASSERT_TRUE(store->add_sign_in({{name, now + 10s}, added(name)}, now));
    const std::vector<Account> accounts = store->accounts();
    open()->set_password(accounts[0].id, "new");
    open()->remove_account(accounts[1].id);
    EXPECT_THAT(store->ended_sign_ins(names, now), ElementsAre("ada", "bob"));
}

TEST_P(StoreContract, HundredsOfSignInsAreCheckedAtOnce) {
    ASSERT_TRUE(store->add_sign_in({{"live", now + 10s}, added("ada")}, now));
    std::vector<std::string> hashes(250, "live");
    hashes.front() = "first";
    hashes.back() = "last";
    EXPECT_THAT(store->ended_sign_ins(hashes, now), ElementsAre("first", "last"));
}

TEST_P(StoreContract, APasswordCheckedJustBeforeItChangedSignsNobodyIn) {
    const Account stale = added("ada");
    store->set_password(stale.id, "new");
    EXPECT_FALSE(store->add_sign_in({{"token", now + 10s}, stale}, now));
}

TEST_P(StoreContract, AttemptsPastTheLimitDoNotPutOffItsEnd) {
    EXPECT_EQ(attempt("ada", now), 1);
    EXPECT_EQ(attempt("ada", now + 50s), 2);
    EXPECT_EQ(attempt("ada", now + 100s), 3);
    EXPECT_EQ(attempt("ada", now + 159s), 4);
    EXPECT_EQ(attempt("ada", now + 160s), 1);
    store->clear_attempts("ada");
    EXPECT_EQ(attempt("ada", now + 160s), 1);
}

TEST_P(StoreContract, UnknownNamesPushOutTheOldestOfThemAndNeverAnAccount) {
    EXPECT_EQ(attempt("ada", now, true), 1);
    for (const int second : {1, 2, 3})
        EXPECT_EQ(attempt(std::to_string(second), now + std::chrono::seconds(second)), 1);
    EXPECT_EQ(attempt("ada", now + 4s, true), 2);
    EXPECT_EQ(attempt("3", now + 4s), 2);
    EXPECT_EQ(attempt("1", now + 4s), 1);
}

TEST_P(StoreContract, KeysAtTheirLimitAreListedUntilTheyExpire) {
    for (const char* key : {"ada", "ada", "bob"}) std::ignore = attempt(key, now, true);
    for (const char* key : {"nobody", "nobody"}) std::ignore = attempt(key, now);
    EXPECT_THAT(store->keys_at_limit(2, now + 59s), testing::ElementsAre(testing::Pair("ada", now + 60s)));
    EXPECT_EQ(store->attempts("ada", now + 59s), 2);
    EXPECT_THAT(store->keys_at_limit(2, now + 60s), testing::IsEmpty());
    EXPECT_EQ(store->attempts("ada", now + 60s), 0);
}

TEST_P(StoreContract, AnAddressIsCountedOverAllNamesAndClearedByName) {
    const AddressAttempt at_ada{"home", "ada", now + 60s, 3};
    const AddressAttempt at_bob{"home", "bob", now + 60s, 3};
    for (const AddressAttempt& each : {at_ada, at_ada, at_bob}) EXPECT_TRUE(store->count_address_attempt(each, now));
    EXPECT_FALSE(open()->count_address_attempt(at_bob, now));
    EXPECT_TRUE(store->count_address_attempt({"home2", "ada", now + 60s, 3}, now));
    EXPECT_EQ(store->address_attempts("home"), 3);
    store->clear_address_attempts(at_ada);
    EXPECT_EQ(store->address_attempts("home"), 1);
}

TEST_P(StoreContract, AnAccountKeepsOnlyItsLatestSignIns) {
    const Account ada = added("ada");
    for (int count = 0; count <= max_sign_ins; ++count)
        ASSERT_TRUE(store->add_sign_in({{std::to_string(count), now + std::chrono::seconds(1 + count)}, ada}, now));
    EXPECT_FALSE(store->find_sign_in("0", now));
    EXPECT_TRUE(store->find_sign_in("1", now));
}

TEST_P(StoreContract, RoomsAreHeldToTheirQuotas) {
    const Quota quota{.in_all = 2, .per_maker = 1};
    const AccountId ada = added("ada").id;
    EXPECT_EQ(store->add_room("one", ada, quota), RoomOutcome::Added);
    EXPECT_EQ(store->add_room("one", std::nullopt, quota), RoomOutcome::NameTaken);
    EXPECT_EQ(store->add_room("two", ada, quota), RoomOutcome::TooManyByMaker);
    EXPECT_EQ(store->add_room("two", added("bob").id, quota), RoomOutcome::Added);
    EXPECT_EQ(store->add_room("three", added("cy").id, quota), RoomOutcome::TooManyInAll);
}

TEST_P(StoreContract, ARoomOutlivesItsMaker) {
    const AccountId ada = added("ada").id;
    store->add_room("den", ada, roomy);
    store->remove_account(ada);
    EXPECT_THAT(store->rooms(), ElementsAre(FieldsAre(testing::_, "den", std::nullopt, 1)));
}

TEST_P(StoreContract, ASaveMayHoldAnyBytes) {
    store->add_room("den", std::nullopt, roomy);
    EXPECT_EQ(saved("den").bytes, "");
    store->save_rooms({{{.room = saved("den").room, .level = 2, .bytes = "a\0\xff"s}}});
    EXPECT_THAT(saved("den"), FieldsAre(testing::_, 2, "a\0\xff"s, 0));
}

TEST_P(StoreContract, ASaveMayBeLargerThanASocketsBuffer) {
    store->add_room("den", std::nullopt, roomy);
    const std::string large(3'000'000, 'x');
    store->save_rooms({{{.room = saved("den").room, .bytes = large}}});
    EXPECT_TRUE(saved("den").bytes == large);
}

TEST_P(StoreContract, ALateSaveDoesNotReachANewRoomOfTheSameName) {
    store->add_room("den", std::nullopt, roomy);
    const RoomId removed = saved("den").room;
    store->remove_room(removed);
    store->add_room("den", std::nullopt, roomy);
    store->save_rooms({{{.room = removed, .level = 2, .bytes = "late"}}});
    EXPECT_THAT(saved("den"), FieldsAre(testing::Ne(0), 1, "", 0));
}

TEST_P(StoreContract, TheLastSiteUrlStands) {
    store->set_site_url("http://first/");
    store->set_site_url("http://second/");
    EXPECT_EQ(open()->site_url(), "http://second/");
}

Opener in_sqlite(const std::filesystem::path& folder) {
    return [folder] { return open_sqlite_store(folder); };
}

Opener in_postgres(const std::filesystem::path& /*folder*/) {
    return std::bind_front(open_postgres_store, test::PostgresServer::shared().new_database(), OpenOptions{});
}

INSTANTIATE_TEST_SUITE_P(Sqlite, StoreContract, testing::Values(in_sqlite), [](const auto&) { return "file"; });
INSTANTIATE_TEST_SUITE_P(Postgres, StoreContract, testing::Values(in_postgres), [](const auto&) { return "server"; });

}  // namespace
}  // namespace yard::storage
