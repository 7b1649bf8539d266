#include "accounts/accounts.h"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "accounts/rules.h"
#include "accounts/secrets.h"
#include "core/colour.h"
#include "storage/sqlite_store.h"
#include "support/files.h"
#include "support/temporary_folder.h"

namespace yard::accounts {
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

    void fail(int times) const {
        while (times-- > 0) ASSERT_FALSE(accounts.sign_in(times % 2 == 0 ? "ada" : "ADA", "wrong"));
    }

    [[nodiscard]] std::string token() const { return accounts.sign_in("Ada", password).value_or("refused"); }

    test::TemporaryFolder folder;
    std::unique_ptr<storage::Store> store = storage::open_sqlite_store(folder.path()).value();
    Time now{1'800'000'000s};
    Accounts accounts{*store, [this] { return now; }};
};

TEST_F(Signing, TheNameIgnoresCaseAndThePasswordDoesNot) {
    EXPECT_TRUE(accounts.sign_in("aDA", password));
    EXPECT_FALSE(accounts.sign_in("Ada", "pull-together-2"));
    EXPECT_FALSE(accounts.sign_in("Ada", password + "\0"s));
    EXPECT_FALSE(accounts.sign_in("Bob", password));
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
    EXPECT_FALSE(accounts.sign_in("Ada", password));
    EXPECT_TRUE(accounts.recognise(earlier));
    now += 1s;
    EXPECT_TRUE(accounts.sign_in("Ada", password));
}

TEST_F(Signing, SuccessClearsTheCount) {
    fail(9);
    EXPECT_TRUE(accounts.sign_in("Ada", password));
    fail(1);
    EXPECT_TRUE(accounts.sign_in("Ada", password));
}

TEST_F(Signing, ANewPasswordUnlocksAndEndsTheOldOneAndItsSignIns) {
    const std::string earlier = token();
    fail(10);
    ASSERT_TRUE(accounts.set_password("ada", "Another-one-3"));
    EXPECT_FALSE(accounts.recognise(earlier));
    EXPECT_FALSE(accounts.sign_in("Ada", password));
    EXPECT_TRUE(accounts.sign_in("Ada", "Another-one-3"));
}

TEST_F(Signing, ASignInLastsThirtyDaysFromItsLastUse) {
    const std::string used = token();
    const std::string unused = token();
    now += days(30) - 1s;
    EXPECT_THAT(accounts.recognise(used), testing::Optional(testing::Field(&Recognition::is_renewed, true)));
    now += 1s;
    EXPECT_FALSE(accounts.recognise(unused));
    now += days(29);
    EXPECT_TRUE(accounts.recognise(used));
}

TEST_F(Signing, ASignInHoldsWhileAFullDiskKeepsItFromBeingRenewed) {
    const std::string used = token();
    now += days(1);
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit no_room{0, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &no_room);
    const std::optional<Recognition> known = accounts.recognise(used);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(known, testing::Optional(testing::Field(&Recognition::is_renewed, false)));
}

TEST_F(Signing, SigningOutEndsOnlyThatSignIn) {
    const std::string laptop = token();
    const std::string phone = token();
    accounts.sign_out(laptop);
    EXPECT_FALSE(accounts.recognise(laptop));
    EXPECT_TRUE(accounts.recognise(phone));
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
    ASSERT_FALSE(accounts.sign_in("typed-in-the-wrong-box", ""));
    for (const std::string& secret : {password, token(), accounts.invite(), "typed-in-the-wrong-box"s}) {
        for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
            EXPECT_FALSE(test::read_file(file).contains(secret)) << file;
        }
    }
}

}  // namespace
}  // namespace yard::accounts
