#include "server/parties/party_save.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/checksum.h"
#include "support/files.h"
#include "support/present.h"

namespace yard::parties {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::Optional;

std::string first_format() { return test::read_file(test::checkout / "tests/fixtures/party-version-1.bin"); }

template <class Value>
Value any() {
    return *rc::gen::arbitrary<Value>();
}

Member any_member() {
    Member member{any<std::uint64_t>(), any<MemberId>(), any<std::string>(), any<Colour>() >> 8U, any<std::uint32_t>()};
    if (any<bool>()) member.placing = {any<std::uint32_t>(), any<std::uint32_t>(), any<std::string>()};
    if (any<bool>()) member.away_since = storage::Time(std::chrono::seconds(any<std::uint32_t>()));
    return member;
}

PartySave any_party() {
    PartySave save{{{}, any<std::vector<net::PlayerKey>>(), any<MemberId>(), any<MemberId>(), any<bool>()},
                   any<std::uint32_t>(),
                   any<std::string>(),
                   any<std::string>(),
                   any<std::string>()};
    save.roster.members.resize(any<std::uint8_t>() % (max_members + 1));
    std::ranges::generate(save.roster.members, any_member);
    if (any<bool>()) return save;
    RoundState round{any<std::uint32_t>(),
                     any<std::string>(),
                     {any<std::string>(), any<std::string>(), any<std::string>(), any<std::string>()},
                     {},
                     any<std::uint64_t>(),
                     static_cast<Phase>(any<std::uint8_t>() % 3),
                     any<std::uint32_t>(),
                     any<std::string>()};
    for (const Member& member : save.roster.members) round.entrants.push_back({member.id, member.name, member.colour});
    save.round = round;
    return save;
}

TEST(PartySaves, AnyPartyIsReadAsItWasWrittenAndAnyDamageIsNoticed) {
    EXPECT_TRUE(rc::check([] {
        const PartySave save = any_party();
        std::string bytes = write_party(save);
        const PartySave read = read_party(bytes).value();
        RC_ASSERT(write_party(read) == bytes);
        RC_ASSERT(read.roster.removed == save.roster.removed);
        RC_ASSERT(
            std::ranges::equal(read.roster.members, save.roster.members, {}, &Member::away_since, &Member::away_since));

        const std::size_t place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()));
        RC_ASSERT(!read_party(bytes.substr(0, place)));
        bytes[place] = static_cast<char>(bytes[place] + 1);
        RC_ASSERT(!read_party(bytes));
        RC_ASSERT(!is_from_later_release(bytes));
    }));
}

TEST(PartySaves, OneOfTheFirstFormatOpensWhole) {
    const PartySave save = read_party(first_format()).value();
    const auto ada =
        FieldsAre(UINT64_MAX, 1, "Åda", 0xff6b6b, 18, Optional(FieldsAre(2, 8, "Scored 812")), std::nullopt);
    const auto bob = FieldsAre(7, 3, "Bob", 0x336699, 0, testing::IsFalse(), storage::Time(1'800'000'000s));
    const auto round = FieldsAre(4, "park", FieldsAre("quay", "The quay", "{}", ""),
                                 ElementsAre(FieldsAre(1, "Åda", 0xff6b6b)), 12345, Phase::Playing, 900, "\x01\xff");
    EXPECT_THAT(save, FieldsAre(FieldsAre(ElementsAre(ada, bob), ElementsAre(99), 1, 3, true), 4, "park", "quay",
                                "The quay", Optional(round)));
    EXPECT_FALSE(is_from_later_release(first_format()));
}

TEST(PartySaves, OneOfALaterFormatIsKnownForThatAndNotRead) {
    const std::string first = first_format();
    const std::string later = with_checksum('\x7f' + std::string(test::present(without_checksum(first)).substr(1)));
    EXPECT_TRUE(is_from_later_release(later));
    EXPECT_FALSE(read_party(later));
    EXPECT_FALSE(is_from_later_release(""));
}

}  // namespace
}  // namespace yard::parties
