#include "server/auth/accounts.h"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "engine/core/colour.h"
#include "server/auth/device_token.h"
#include "server/auth/display_names.h"
#include "server/auth/rules.h"
#include "server/auth/secrets.h"
#include "server/storage/sqlite_store.h"
#include "support/files.h"
#include "support/temporary_folder.h"

namespace yard::auth {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using std::chrono::days;
using testing::HasSubstr;

const std::string password = "Pull-together-2";

std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

TEST(Rules, AUsernameIsThreeToFiftyPlainCharacters) {
    for (const std::string& name : {"Ada"s, "a_1-B"s, repeated("a", 50)}) EXPECT_TRUE(check_name(name)) << name;
    for (const std::string& name : {"Al"s, repeated("a", 51), "a b c"s, "Åda"s, "ada\n"s, "ada\0"s, "<b>"s})
        EXPECT_FALSE(check_name(name)) << name;
}

TEST(Rules, ADisplayNameIsUpToAHundredCharactersWithoutControls) {
    for (const std::string& name : {"A"s, "<b>Åda</b> 🐙"s, repeated("🐙", 100)})
        EXPECT_TRUE(check_display_name(name)) << name;
    for (const std::string& name :
         {""s, "  "s, repeated("a", 101), "a\nb"s, "a\0"s, "a\x7f"s, "a\u0085"s, "a\u2028"s}) {
        EXPECT_FALSE(check_display_name(name)) << name;
    }
}

TEST(Rules, ADisplayNameShowsAndCannotReorderItsLine) {
    for (const char* name : {"\u200b", "Ada\u200b", "\u3164", "\u2800", "\u200d", "\ufe0f \u200c", "\u0301",
                             "\U000e0041", "a\u200fb", "a\u061c", "a\u00ad", "\ufeffAda"})
        EXPECT_FALSE(check_display_name(name)) << name;
    EXPECT_THAT(check_display_name("Ada\u200e").error_or(""), HasSubstr("U+200E"));
    for (const char* name : {"👩\u200d🔧", "❤\ufe0f", "علی\u200cرضا", "דנה", "नमस्ते", "Zoe\u0308", "李"})
        EXPECT_TRUE(check_display_name(name)) << name;
}

TEST(DisplayNames, ThoseThatLookAlikeAreNumbered) {
    for (const std::string copy :
         {"Al Cole", "al cole", " AlCole ", "Ál Cole", "Аl Сole", "AI C0le", "Ａl Cole", "Al\u200d Cole"}) {
        DisplayNames names;
        EXPECT_EQ(names.add_distinct("Al Cole"), "Al Cole");
        EXPECT_EQ(names.add_distinct(copy), copy + " (2)");
        EXPECT_EQ(names.add_distinct("Al Cale"), "Al Cale");
    }
}

TEST(DisplayNames, ANumberedOneIsFreeAndNoLongerThanAnyOther) {
    DisplayNames names;
    for (const std::string& name : {"Sam"s, "Sam (2)"s, repeated("🐙", 100)}) ASSERT_TRUE(names.add(name));
    EXPECT_EQ(names.add_distinct("Sam"), "Sam (3)");
    EXPECT_EQ(names.add_distinct("Sam (3)"), "Sam (3) (2)");
    EXPECT_EQ(names.add_distinct(repeated("🐙", 100)), repeated("🐙", 96) + " (2)");
}

TEST(DeviceToken, KnowsItsLatestFortyAccountsAndNoOthers) {
    const auto account = [](int number) { return Account{.password_hash = std::to_string(number)}; };
    std::string token = "not a token\r\n";
    for (int number = 0; number <= 40; ++number)
        token = with_account(with_account(token, account(number)), account(number));
    EXPECT_THAT(token, testing::MatchesRegex("[A-Za-z0-9_.-]{942}"));
    for (int number = 0; number <= 41; ++number)
        EXPECT_EQ(known_device(token, account(number)).has_value(), number >= 1 && number <= 40) << number;
    token[0] = token[0] == 'a' ? 'b' : 'a';
    EXPECT_FALSE(known_device(token, account(40)));
}

TEST(Rules, BytesThatAreNotUtf8AreRefused) {
    for (const char* bytes : {"\xff", "\x80", "\xc3", "\xc3(", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
        EXPECT_THAT(check_display_name(bytes).error_or(""), HasSubstr("UTF-8"));
    }
}

TEST(Rules, APasswordIsToldWhatItLacks) {
    EXPECT_TRUE(check_password("Aa1!aaaa"));
    EXPECT_TRUE(check_password("Aa1!" + repeated("é", 124)));
    for (const auto& [tried, lack] : {std::pair{"Aa1!aaa"s, "8 to 128"},
                                      {"Aa1!" + repeated("a", 125), "8 to 128"},
                                      {"aa1!aaaa", "upper-case"},
                                      {"AA1!AAAA", "lower-case"},
                                      {"Aaa!aaaa", "digit"},
                                      {"Aa1 aaaa", "symbol"},
                                      {"Aa1!aaaa\0"s, "NUL"}}) {
        EXPECT_THAT(check_password(tried).error_or(""), HasSubstr(lack));
    }
}

TEST(Rules, AColourIsSixHexDigits) {
    EXPECT_EQ(parse_colour("#00Ff7f").transform(colour_text), "#00ff7f");
    for (const char* text : {"", "red", "#fff", "00ff7f0", "#00ff7g", "#-0ff7f", "#00ff7f0"})
        EXPECT_FALSE(parse_colour(text)) << text;
}

TEST(Secrets, APasswordIsKeptAsSaltedArgon2idWithItsParameters) {
    const std::string hash = hash_password(password);
    EXPECT_THAT(hash, testing::MatchesRegex(R"(\$argon2id\$v=19\$m=19456,t=2,p=1\$[^$]{22}\$[^$]+)"));
    EXPECT_NE(hash, hash_password(password));
}

/// Stored tokens are found by this, so a change would sign everyone out.
TEST(Secrets, TheDigestIsPinned) {
    EXPECT_EQ(digest("sign-in", "token"), "LSP5iqP5s9-OUc-pOwkNW12Xrb30am14aN4DTwbo4EQ");
}

class Signing : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(accounts.add({.name = "Ada", .password = password})); }

    /// Each try comes from an address of its own.
    [[nodiscard]] std::optional<std::string> sign_in(const std::string& name, std::string_view tried,
                                                     const std::string& device = "") const {
        const auto new_session = accounts.sign_in({name, new_token(), device}, tried);
        return new_session ? std::optional(new_session->token) : std::nullopt;
    }

    [[nodiscard]] std::string device_of(std::string_view name, std::string_view earlier = "") const {
        return with_account(earlier, accounts.find(name).value());
    }

    [[nodiscard]] std::string shown_as(const std::string& name, const std::string& wanted) const {
        return accounts.add({.name = name, .password = password, .display_name = wanted}).value().display_name;
    }

    void fail(int times, const std::string& device = "") const {
        while (times-- > 0) ASSERT_FALSE(sign_in(times % 2 == 0 ? "ada" : "ADA", "wrong", device));
    }

    [[nodiscard]] std::string token() const { return sign_in("Ada", password).value_or("refused"); }

    test::TemporaryFolder folder;
    std::unique_ptr<storage::Store> store = storage::open_sqlite_store(folder.path()).value();
    Time now{1'800'000'000s};
    Accounts accounts{*store, [this] { return now; }};
};

TEST_F(Signing, TheNameIgnoresCaseAndThePasswordDoesNot) {
    EXPECT_TRUE(sign_in("aDA", password));
    EXPECT_FALSE(sign_in("Ada", "pull-together-2"));
    EXPECT_FALSE(sign_in("Ada", password + "\0"s));
    EXPECT_FALSE(sign_in("Bob", password));
}

TEST_F(Signing, ANewAccountShowsItsNameInAColourOfItsOwn) {
    const Account bob = accounts.add({.name = "Bob", .password = password}).value();
    EXPECT_EQ(bob.display_name, "Bob");
    EXPECT_NE(bob.colour, accounts.find("Ada").value().colour);
}

TEST_F(Signing, NoWayInBypassesTheRules) {
    EXPECT_THAT(accounts.add({.name = "ADA", .password = password}).error_or(""), HasSubstr("taken"));
    EXPECT_FALSE(accounts.add({.name = "Bob", .password = "lowercaseonly"}));
    EXPECT_FALSE(accounts.accept_invite(accounts.invite(), {.name = "Bob", .password = "lowercaseonly"}));
    EXPECT_FALSE(accounts.set_password("Ada", "lowercaseonly"));
}

TEST_F(Signing, TenFailuresLockTheNameForFiveMinutesButEndNoSignIn) {
    const std::string earlier = token();
    fail(10);
    now += 5min - 1s;
    EXPECT_FALSE(sign_in("Ada", password));
    EXPECT_TRUE(accounts.authenticate(earlier));
    now += 1s;
    EXPECT_TRUE(sign_in("Ada", password));
}

TEST_F(Signing, StrangersCannotLockOutAKnownDeviceNorGainFromItsSuccess) {
    const std::string laptop = device_of("Ada");
    fail(10);
    EXPECT_TRUE(sign_in("Ada", password, laptop));
    EXPECT_FALSE(sign_in("Ada", password));
    ASSERT_TRUE(accounts.add({.name = "Bob", .password = password}));
    EXPECT_FALSE(sign_in("Ada", password, device_of("Bob")));
    EXPECT_TRUE(sign_in("Ada", password, device_of("Bob", laptop)));
}

TEST_F(Signing, AKnownDeviceLocksOnlyItself) {
    const std::string stolen = device_of("Ada");
    fail(10, stolen);
    EXPECT_FALSE(sign_in("Ada", password, stolen));
    EXPECT_THAT(accounts.lockouts(), testing::ElementsAre(testing::FieldsAre("Ada", now + 5min, true)));
    EXPECT_TRUE(sign_in("Ada", password, device_of("Ada")));
    EXPECT_TRUE(sign_in("Ada", password));
}

TEST_F(Signing, ANewPasswordMakesEveryDeviceUnknown) {
    const std::string stolen = device_of("Ada");
    ASSERT_TRUE(accounts.set_password("Ada", password));
    fail(10);
    EXPECT_FALSE(sign_in("Ada", password, stolen));
}

TEST_F(Signing, ALockoutIsReportedOnceAndListedWhileItLasts) {
    fail(9);
    EXPECT_THAT(accounts.lockouts(), testing::IsEmpty());
    const auto lockout = testing::FieldsAre("Ada", now + 5min, false);
    EXPECT_THAT(accounts.sign_in({.name = "ada"}, "wrong").error().lockout, testing::Optional(lockout));
    EXPECT_FALSE(accounts.sign_in({.name = "ada"}, "wrong").error().lockout);
    EXPECT_THAT(accounts.lockouts(), testing::ElementsAre(lockout));
    now += 5min;
    EXPECT_THAT(accounts.lockouts(), testing::IsEmpty());
}

TEST_F(Signing, AnAddressIsChargedOnlyForFailuresThatNobodyPutRight) {
    const auto from_school = [&](const std::string& name, std::string_view tried, const std::string& device = "") {
        return accounts.sign_in({name, "school", device}, tried);
    };
    for (int guess = 0; guess < 8; ++guess) ASSERT_FALSE(from_school("bob", "wrong").error().is_address_blocked);
    for (int pupil = 0; pupil < 3; ++pupil) {
        ASSERT_FALSE(from_school("Ada", "typo"));
        ASSERT_TRUE(from_school("Ada", password));
    }
    for (int guess = 0; guess < 2; ++guess) EXPECT_FALSE(from_school("cyd", "wrong").error().is_address_blocked);
    EXPECT_TRUE(from_school("Ada", password).error().is_address_blocked);

    const std::string laptop = device_of("Ada");
    EXPECT_TRUE(from_school("Ada", password, laptop));
    fail(10, laptop);
    EXPECT_TRUE(from_school("Ada", password, laptop).error().is_address_blocked);
}

TEST_F(Signing, NobodyIsShownUnderAnothersName) {
    EXPECT_EQ(shown_as("bob", "ada"), "ada (2)");
    EXPECT_EQ(shown_as("cyd", "Dee"), "Dee");
    EXPECT_EQ(accounts.add({.name = "Dee", .password = password}).value().display_name, "Dee (2)");
}

TEST_F(Signing, StoredNamesAreToldApartAndTheOldestStays) {
    for (const auto& [name, shown] :
         {std::pair{"aaa", "Ada"}, {"bbb", "\u200b"}, {"ccc", "Ada (2)"}, {"ddd", "C\u200fy"}})
        ASSERT_EQ(store->add_account({.name = name, .display_name = shown}, {}), storage::AccountOutcome::Added);
    EXPECT_EQ(accounts.deduplicate_display_names().size(), 3);
    std::vector<std::string> shown;
    std::ranges::transform(store->accounts(), std::back_inserter(shown), &Account::display_name);
    EXPECT_THAT(shown, testing::ElementsAre("Ada (3)", "Ada", "bbb", "Ada (2)", "Cy"));
    EXPECT_THAT(accounts.deduplicate_display_names(), testing::IsEmpty());
}

TEST_F(Signing, SuccessClearsTheCount) {
    fail(9);
    EXPECT_TRUE(sign_in("Ada", password));
    fail(1);
    EXPECT_TRUE(sign_in("Ada", password));
}

TEST_F(Signing, ANewPasswordUnlocksAndEndsTheOldOneAndItsSignIns) {
    const std::string earlier = token();
    fail(10);
    ASSERT_TRUE(accounts.set_password("ada", "Another-one-3"));
    EXPECT_FALSE(accounts.authenticate(earlier));
    EXPECT_FALSE(sign_in("Ada", password));
    EXPECT_TRUE(sign_in("Ada", "Another-one-3"));
}

TEST_F(Signing, ASignInLastsThirtyDaysFromItsLastUse) {
    const std::string used = token();
    const std::string unused = token();
    now += days(30) - 1s;
    EXPECT_THAT(accounts.authenticate(used), testing::Optional(testing::Field(&Authenticated::is_renewed, true)));
    now += 1s;
    EXPECT_FALSE(accounts.authenticate(unused));
    now += days(29);
    EXPECT_TRUE(accounts.authenticate(used));
}

TEST_F(Signing, ASignInHoldsWhileAFullDiskKeepsItFromBeingRenewed) {
    const std::string used = token();
    now += days(1);
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit no_room{0, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &no_room);
    const std::optional<Authenticated> authenticated = accounts.authenticate(used);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(authenticated, testing::Optional(testing::Field(&Authenticated::is_renewed, false)));
}

TEST_F(Signing, SigningOutEndsOnlyThatSignIn) {
    const std::string laptop = token();
    const std::string phone = token();
    accounts.sign_out(laptop);
    EXPECT_FALSE(accounts.authenticate(laptop));
    EXPECT_TRUE(accounts.authenticate(phone));
}

TEST_F(Signing, AnInviteMakesOneAccountWithinSevenDays) {
    const std::string prompt = accounts.invite();
    const std::string late = accounts.invite();
    now += days(7) - 1s;
    EXPECT_TRUE(accounts.accept_invite(prompt, {.name = "Bob", .password = password}));
    EXPECT_FALSE(accounts.accept_invite(prompt, {.name = "Cyd", .password = password}));
    now += 1s;
    EXPECT_FALSE(accounts.accept_invite(late, {.name = "Cyd", .password = password}));
}

TEST_F(Signing, NoSecretReachesTheDisk) {
    ASSERT_FALSE(sign_in("typed-in-the-wrong-box", ""));
    for (const std::string& secret : {password, token(), accounts.invite(), "typed-in-the-wrong-box"s}) {
        for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
            EXPECT_FALSE(test::read_file(file).contains(secret)) << file;
        }
    }
}

}  // namespace
}  // namespace yard::auth
