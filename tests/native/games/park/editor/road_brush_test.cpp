#include <rapidcheck.h>

#include "games/park/editor/workbench.h"

namespace yard::park::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class RoadBrush : public Builder {
protected:
    void brush(std::initializer_list<DVec2> path) {
        editor.use_brush();
        drag(path);
    }

    [[nodiscard]] std::string_view tile_at(DVec2 cell) const {
        const auto found = std::ranges::find(map().roads, cell, &maps::Road::cell);
        return found == map().roads.end() ? "nothing" : found->asset->id;
    }
};

TEST_F(RoadBrush, ARouteIsStraightsAndBendsInOneStep) {
    brush({{-10, 0}, {0, 0}, {0, 10}});
    std::vector<std::string_view> tiles;
    for (const maps::Road& road : map().roads) tiles.push_back(road.asset->id);
    EXPECT_THAT(tiles, ElementsAre("road", "road", "roadBend", "road", "road"));
    EXPECT_THAT(document().advisories(), IsEmpty());
    EXPECT_EQ(steps_back(), 1);
}

TEST_F(RoadBrush, GoingBackShortensItAndAWobbleMakesNoBend) {
    brush({{-10, 0}, {-5, 2.8}, {15, 0}, {0, 0}});
    EXPECT_EQ(map().roads.size(), 3);
}

TEST_F(RoadBrush, ItJoinsAndCrossesRoadsThatAreThere) {
    brush({{-15, 0}, {15, 0}});
    brush({{-5, 10}, {-5, -10}});
    brush({{5, 0}, {5, 10}});
    brush({{15, 0}, {15, 10}});
    EXPECT_EQ(tile_at({-1, 0}), "roadCrossroadLine");
    EXPECT_EQ(tile_at({1, 0}), "roadIntersectionLine");
    EXPECT_EQ(tile_at({3, 0}), "roadBend");
    EXPECT_THAT(document().advisories(), IsEmpty());
}

TEST_F(RoadBrush, ItKeepsSpecialAndLockedTilesAndMeetsTheirLanes) {
    place("roadCrossing", {-15, 0});
    place("roadRoundabout", {0, 0});
    place("road", {15, 5});
    run("lock");
    brush({{-20, 0}, {15, 0}, {15, 10}});
    EXPECT_EQ(tile_at({-3, 0}), "roadCrossing");
    EXPECT_EQ(tile_at({1, 0}), "nothing");
    EXPECT_EQ(item("road-3").asset->id, "road");
    brush({{-5, 10}, {5, 10}});
    EXPECT_EQ(tile_at({0, 2}), "roadIntersectionLine");
}

TEST(AnyBrushStroke, LeavesNoLaneRunningIntoTheSideOfItsOwnRoute) {
    EXPECT_TRUE(rc::check([] {
        // Corners are on even cells, so stretches meet only where the route itself does.
        const auto place = [] { return 10.0 * *rc::gen::inRange(-3, 4); };
        Workbench bench;
        bench.editor.use_brush();
        DVec2 at(place(), place());
        bench.hold({at});
        for (int leg = 0; leg < 12; ++leg) {
            at[leg % 2] = place();
            bench.editor.move(bench.pixel_of(at));
        }
        bench.editor.release();
        RC_ASSERT(!bench.map().roads.empty());
        RC_ASSERT(bench.document().advisories().empty());
    }));
}

}  // namespace
}  // namespace yard::park::editor
