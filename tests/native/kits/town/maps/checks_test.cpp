#include "kits/town/maps/checks.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "kits/town/maps/road_network.h"
#include "support/maps.h"

namespace yard::maps {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

auto issue(const char* words, const char* item_id) { return testing::FieldsAre(HasSubstr(words), item_id); }

class Checks : public testing::Test {
protected:
    [[nodiscard]] std::string fault() const { return check_consistency(map).error_or("none"); }
    Map map = test::open_ground();
};

TEST_F(Checks, AWideTileSitsOffItsAnchor) {
    map.grid_origin = {-3, 6};
    test::lay_road(map, "roadSide", {1, 0.5}, 90);
    EXPECT_LT(glm::distance(map.footprint_of(map.roads[0]).centre, DVec2(1.225, 8.5)), 1e-12);
    test::lay_road(map, "road", {1, 1.5}, 90);
    EXPECT_THAT(advisories(map), IsEmpty());
}

TEST_F(Checks, ANameWithAHiddenCharacterOpensWithAnAdvisory) {
    map.name = "Lot\u202e1";
    EXPECT_TRUE(check_consistency(map));
    EXPECT_THAT(advisories(map), testing::ElementsAre(testing::Field(&Issue::message, testing::HasSubstr("U+202E"))));
}

TEST_F(Checks, RoadsMayTouchButNotOverlap) {
    test::lay_road(map, "roadRoundabout", {0, 0});
    test::lay_road(map, "road", {2, 0});
    EXPECT_EQ(fault(), "none");
    map.roads[1].cell = {-1.75, 1.75};
    EXPECT_EQ(fault(), R"(Roads "road-0" and "road-1" overlap.)");
    map.roads[1].cell = {0, 0};
    EXPECT_THAT(fault(), HasSubstr("same cell"));
}

TEST_F(Checks, TheSweepFindsAnOverlapWhereverComparingEveryPairDoes) {
    EXPECT_TRUE(rc::check([this] {
        map.roads.clear();
        map.grid_origin.y = *rc::gen::inRange(-50, 50) / 10.0;
        bool overlaps = false;
        while (!overlaps && map.roads.size() < 30) {
            const DVec2 cell(*rc::gen::inRange(-30, 30), *rc::gen::inRange(-30, 30));
            test::lay_road(map, *rc::gen::element("road", "roadHalf", "roadSide", "roadRoundabout"), cell / 4.0,
                           *rc::gen::element(0, 90));
            overlaps = std::ranges::any_of(map.roads.begin(), map.roads.end() - 1,
                                           [&](const Road& road) { return overlap(map, road, map.roads.back()); });
            RC_ASSERT(check_road_placement(map).has_value() != overlaps);
        }
    }));
}

TEST_F(Checks, ARoadsCentreMustBeOnTheMap) {
    test::lay_road(map, "road", {100, 0});
    EXPECT_EQ(fault(), "none");
    map.grid_origin.x = 0.1;
    EXPECT_THAT(fault(), HasSubstr(R"("road-0" has its centre at 500.1)"));
}

TEST_F(Checks, ALaneThatRunsIntoTheSideOfARoadIsAdvisedOnce) {
    test::lay_road(map, "road", {0, 0});
    test::lay_road(map, "road", {0, 1});        // Side by side.
    test::lay_road(map, "road", {-1, -1}, 90);  // Corner to corner.
    EXPECT_THAT(advisories(map), IsEmpty());
    test::lay_road(map, "road", {1, 0}, 90);
    EXPECT_THAT(advisories(map),
                ElementsAre(issue(R"("road-0" and "road-3" touch, but their lanes do not connect)", "road-3")));
}

TEST_F(Checks, BothBranchesOfASplitMustConnect) {
    test::lay_road(map, "roadSplit", {0, 0});
    test::lay_road(map, "road", {-1, 0.5});
    test::lay_road(map, "tileLow", {-1, -0.5});
    EXPECT_THAT(advisories(map), ElementsAre(issue(R"("road-0" and "road-2")", "road-2")));
}

TEST_F(Checks, RoadFloorsDoNotCountAsGround) {
    map.surfaces.clear();
    test::lay_road(map, "road", {0, 0});
    EXPECT_THAT(advisories(map), ElementsAre(issue("no floor", "")));
}

TEST_F(Checks, TheZoneMustHoldTheWholeCarAndTargetEdgeIncluded) {
    map.zone = Footprint{{0, 0}, 10, 10};
    map.spawn_position.z = 2.9;
    map.target = {{3.3, 0}, 3.4, 5.7};
    EXPECT_THAT(blocking_errors(map), IsEmpty());
    map.spawn_heading_degrees = 10;
    map.target.heading_degrees = 90;
    EXPECT_THAT(blocking_errors(map), ElementsAre(issue("spawn", "spawn"), issue("target", "target")));
}

TEST_F(Checks, ItemsThatReachOutsideTheZoneAreAdvisedButSurfacesAreNot) {
    map.zone = Footprint{{0, 0}, 10, 10};
    test::place(map, "fence", {4, 0, 0}, 90);
    test::place(map, "fence", {4, 0, 0});
    test::lay_road(map, "road", {0.75, 0});
    map.bays.push_back({"bay", {{0, 5}, 1, 1}});
    EXPECT_THAT(advisories(map),
                ElementsAre(issue("road-0", "road-0"), issue("object-1", "object-1"), issue("\"bay\"", "bay")));
}

}  // namespace
}  // namespace yard::maps
