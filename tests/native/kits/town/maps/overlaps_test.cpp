#include "kits/town/maps/overlaps.h"

#include <set>

#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"
#include "support/files.h"
#include "support/maps.h"

namespace yard::maps {
namespace {

using test::place;
using testing::IsEmpty;
using testing::SizeIs;

class Overlaps : public testing::Test {
protected:
    Map map = test::open_ground();
};

TEST_F(Overlaps, TwoPropsInOnePlaceAreNamedAndTheMapStillPlays) {
    place(map, "cone", {5, 0, 5});
    place(map, "cone", {9, 0, 5});
    place(map, "box", {5.25, 0, 5.25}, 30);
    const std::vector<Overlap> found = overlaps(map);
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_EQ(found[0].message, R"(The loose props "object-0" and "object-2" are inside one another.)");
    EXPECT_EQ(found[0].item_id, "object-2");
    EXPECT_TRUE(check_consistency(map));
    EXPECT_THAT(blocking_errors(map), IsEmpty());
}

TEST_F(Overlaps, AHeapAtTheCarsNoseIsOneOverlap) {
    while (map.objects.size() < 199) place(map, "cone", {0, 0, 2.3});
    const std::vector<Overlap> found = overlaps(map);
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_THAT(found[0].ids, SizeIs(199));
    EXPECT_THAT(found[0].message, testing::HasSubstr(R"("object-0", "object-1", "object-2" and 196 more)"));
}

TEST_F(Overlaps, HeapsInTheAirAreFound) { EXPECT_THAT(overlaps(test::with_dropped_heaps(map)), SizeIs(40)); }

TEST_F(Overlaps, StacksRowsAndFixedThingsPass) {
    for (int at = 0; at < 10; ++at) {
        place(map, "box", {5, 0.85 * at, 5}, 9 * at);
        place(map, "box", {10 + 0.858 * at, 0, 5});
        place(map, "box", {10.4 + 0.858 * at, 0.8, 5});
        place(map, "cone", {10 + 0.5 * at, 0, 8});
        place(map, "sedan", {5, 0, 5});
    }
    place(map, "cone", {10.4, 1.658, 5});
    EXPECT_THAT(overlaps(map), IsEmpty());
}

TEST_F(Overlaps, APropThatIsTurnedIsJudgedByItsCorners) {
    place(map, "box", {-0.45, 0, 9});
    place(map, "box", {0.45, 0, 9}, 45);
    EXPECT_THAT(overlaps(map), SizeIs(1));
    map.objects[1].heading_degrees = 90;
    EXPECT_THAT(overlaps(map), IsEmpty());
}

TEST_F(Overlaps, ExactlyThePropsThatOverlapPairByPairAreNamed) {
    Random random(1);
    constexpr std::array assets{"cone", "coneFlat", "constructionCone", "box"};
    while (map.objects.size() < 200) {
        place(map, assets[random.below(4)], {random.between(-3, 3), random.between(-1, 1), random.between(-3, 3)},
              random.between(0, 360));
    }
    std::vector<std::string> named;
    for (const Overlap& overlap : overlaps(map)) named.insert(named.end(), overlap.ids.begin(), overlap.ids.end());
    std::set<std::string> expected;
    for (const Object& a : map.objects) {
        for (const Object& b : map.objects) {
            if (&a != &b && !overlaps({.objects = {a, b}}).empty()) expected.insert(a.id);
        }
    }
    ASSERT_THAT(expected, SizeIs(testing::AllOf(testing::Gt(50), testing::Lt(190))));
    EXPECT_THAT(named, testing::UnorderedElementsAreArray(expected));
}

TEST_F(Overlaps, TheExamplesAndParkMastersMapsPass) {
    for (const auto& folder : {test::checkout / "docs/examples", test::real_data / "maps"}) {
        if (!exists(folder)) continue;
        for (const auto& file : std::filesystem::directory_iterator(folder))
            EXPECT_THAT(overlaps(read_map(test::read_file(file)).value()), IsEmpty()) << file;
    }
}

}  // namespace
}  // namespace yard::maps
