#include "kits/town/maps/link/link.h"

#include <set>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/checksum.h"
#include "engine/play/replay.h"
#include "kits/town/maps/link/item_list.h"
#include "kits/town/maps/link/map_codec.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/package.h"
#include "support/files.h"
#include "support/maps.h"

namespace yard::maps {
namespace {

using testing::HasSubstr;

std::string link_of(const Map& map) { return link::shorten(pack({write_map(map)}), 0).value(); }
Result<Package> opened(std::string_view bytes) { return link::expand(bytes).and_then(unpack); }
Map map_in(std::string_view link) { return read_map(opened(link).value().map).value(); }

std::string with_check(const std::string& content) { return with_checksum(content).substr(0, content.size() + 3); }

/// Round, repeated or with every bit set.
double any_number() {
    const double divisor = *rc::gen::element(1.0, 4.0, 100.0, 1000.0, 1e6, 7001.0);
    return *rc::gen::oneOf(rc::gen::inRange(-3, 3), rc::gen::inRange(-300, 300)) / divisor;
}

Map any_map() {
    const auto maybe = [] { return *rc::gen::arbitrary<bool>(); };
    const auto place = [] { return DVec3{any_number(), any_number(), any_number()}; };
    const auto side = [] { return std::abs(any_number()) + 1; };
    Map map = test::open_ground();
    map.name = std::string(" é\"\\\n\0🚗", 11);
    map.spawn_position = {-2.999999999999999, any_number(), 1e-300};
    map.grid_origin = {any_number(), any_number()};
    if (maybe()) map.zone = Footprint{{any_number(), any_number()}, 5, 500};
    if (maybe()) map.difficulty = Difficulty::Hard;
    if (maybe()) map.campaign_order = *rc::gen::inRange(0, 10'001);
    if (maybe()) map.challenge = "挑戦";
    if (maybe()) map.chosen_vehicle = find_asset("taxi");
    if (maybe()) map.mood = static_cast<Mood>(*rc::gen::inRange(0UZ, mood_names.size()));
    const std::size_t looks = *rc::gen::element(1UZ, 3UZ, look_names.size());

    std::vector<std::string> keys{"spawn:spawn"};
    for (int count = *rc::gen::inRange(0, 150); count > 0; --count) {
        const std::string id = *rc::gen::element<std::string>("a-", "a-0", "b", "cone-", "c-99999") +
                               std::to_string(count) + *rc::gen::element<std::string>("", "", "-", "-0", "_x");
        const int list = *rc::gen::element(0, 1, 2, 3);
        keys.insert(maybe() ? keys.end() : keys.begin(),
                    std::array{"object:", "surface:", "parking:", "road:"}[list] + id);
        if (list == 0) {
            map.objects.push_back({id, &catalogue()[*rc::gen::inRange(0, 98)], place(), any_number()});
            if (maybe()) map.objects.back().mass_kg = side();
        } else if (list == 1) {
            const bool is_solid = maybe();
            map.surfaces.push_back({id,
                                    place(),
                                    {side(), side(), side()},
                                    any_number(),
                                    *rc::gen::element<std::string>("#000000", "#A3B96B", "#aBcDeF"),
                                    is_solid,
                                    is_solid && maybe(),
                                    static_cast<SurfaceLook>(*rc::gen::inRange(0UZ, looks))});
        } else if (list == 2) {
            map.bays.push_back({id, {{any_number(), any_number()}, side(), side(), any_number()}, maybe()});
        } else {
            map.roads.push_back(
                {id, find_asset("road"), DVec2(count % 20, count / 20) * 3.25, 90 * *rc::gen::element(0, 1, 2, 3)});
        }
    }
    if (maybe()) map.editor_order = keys;
    return map;
}

TEST(Link, GivesAnEqualMapAndEndsInALetterOrDigit) {
    EXPECT_TRUE(rc::check([] {
        const Map map = any_map();
        const std::string link = link_of(map);
        RC_ASSERT(opened(link).value().map == write_map(map, Spacing::Compact));
        RC_ASSERT(link.size() % 3 != 0U);
    }));
}

TEST(Link, HoldsEachOfParkMastersMaps) {
    if (!exists(test::real_data)) GTEST_SKIP() << "Park Master's files are not at " << test::real_data;
    for (const auto& file : std::filesystem::directory_iterator(test::real_data / "maps")) {
        const Map map = read_map(test::read_file(file)).value();
        EXPECT_EQ(map_in(link_of(map)), map) << file;
    }
}

TEST(Link, ThatIsCutShortOrChangedIsRefused) {
    const std::string link = link_of(test::open_ground());
    for (std::size_t at = 1; at < link.size(); ++at) {
        std::string changed = link;
        ++changed[at];
        EXPECT_THAT(opened(changed).error_or(""), HasSubstr("damaged or cut short"));
        EXPECT_THAT(opened(link.substr(0, at)).error_or(""), HasSubstr("damaged or cut short"));
    }
}

TEST(Link, OfAnyBytesWithTheRightCheckOpensOrIsRefused) {
    EXPECT_TRUE(rc::check([] {
        const std::string sample =
            test::read_file(test::checkout / "tests/fixtures" /
                            *rc::gen::element<std::string>("link-version-2.bin", "link-version-3.bin"));
        const std::string start = sample.substr(0, *rc::gen::inRange(1UZ, sample.size()));
        const Result<Package> package = opened(with_check(start + *rc::gen::arbitrary<std::string>()));
        if (package) {
            std::ignore = read_map(package->map);
        } else {
            RC_ASSERT(package.error().contains("does not know"));
        }
    }));
}

TEST(Link, WithAnAssetOfALaterReleaseSaysSo) {
    const Asset newer{.id = "hovercraft"};
    Map map = test::open_ground();
    map.objects.push_back({"a", &newer});
    link::Coder coder;
    link::code_map(coder, map);
    EXPECT_THAT(opened(with_check('\x02' + coder.bytes())).error_or(""), HasSubstr("a newer asset"));
}

/// If a new asset fails this, give it another id.
TEST(Link, TellsEveryAssetApart) {
    std::set<int> codes;
    for (const Asset& asset : catalogue()) EXPECT_TRUE(codes.insert(link::code_of(asset)).second) << asset.id;
}

TEST(Link, OfVersionTwoOpensForEver) {
    const Package package = opened(test::read_file(test::checkout / "tests/fixtures/link-version-2.bin")).value();
    EXPECT_EQ(read_map(package.map).value().name, "The last space");
    EXPECT_EQ(to_hex(hash_bytes(package.map)), "d0695cc1080ad5e5");
    const Replay ghost = decode_replay(package.ghost).value();
    EXPECT_EQ(ghost.outcome.score, 782);
    EXPECT_EQ(ghost.track.size(), 197);
    EXPECT_LT(glm::distance(ghost.track.back().position, Vec3(-8.4, 0, -12)), 0.6);
}

/// The fixture has every look of its release once, in order, each on a surface that is named after it.
TEST(Link, OfVersionThreeOpensForEver) {
    const Map map = map_in(test::read_file(test::checkout / "tests/fixtures/link-version-3.bin"));
    EXPECT_EQ(map.mood, Mood::Autumn);
    EXPECT_EQ(map.surfaces.size(), 63);
    for (const Surface& surface : map.surfaces) EXPECT_EQ(look_names[std::to_underlying(surface.look)], surface.id);
}

TEST(Link, WithNoMoodOrLookIsStillOfVersionTwo) {
    Map map = test::open_ground();
    EXPECT_EQ(link_of(map).front(), 2);
    map.mood = Mood::Rain;
    EXPECT_EQ(link_of(map).front(), 3);
}

TEST(Link, WithAMoodOrLookOfALaterReleaseOpensWithoutIt) {
    Map map = test::open_ground();
    link::Coder coder;
    link::code_map(coder, map);
    coder.raw(mood_names.size(), 5);
    coder.flag(false, {link::Topic::IsSameLook, 0});
    coder.raw(look_names.size(), 7);
    coder.raw(0, 1);  // No ghost.
    EXPECT_EQ(map_in(with_check('\x03' + coder.bytes())), test::open_ground());
}

}  // namespace
}  // namespace yard::maps
