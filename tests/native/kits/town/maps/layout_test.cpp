#include "kits/town/maps/layout.h"

#include <gtest/gtest.h>

#include "support/maps.h"

namespace yard::maps {
namespace {

void expect_box(const Box& box, Vec3 size, Vec3 centre) {
    EXPECT_LT(glm::distance(box.size, size), 1e-5f);
    EXPECT_LT(glm::distance(box.pose.position, centre), 1e-5f);
}

TEST(Layout, ARoadBringsAFloorAndSceneryBringsNothing) {
    Map map;
    test::lay_road(map, "roadHalf", {1, 0});
    test::place(map, "tree", {});
    test::place(map, "drivewayLong", {});
    test::add_block(map, {}, {1, 1, 1}, false);
    const Layout layout = layout_of(map);
    ASSERT_EQ(layout.floors.size(), 1);
    expect_box(layout.floors[0], {2.5f, 0.3f, 5}, {5, -0.15f, 0});
    EXPECT_TRUE(layout.obstacles.empty() && layout.props.empty());
}

TEST(Layout, AWheelStopLiesAtTheRearOfItsBay) {
    const Layout layout = layout_of({.bays = {{"a", {{10, 0}, 3, 6, 90}, true}, {"b", {{0, 0}, 3, 6}, false}}});
    ASSERT_EQ(layout.obstacles.size(), 1);
    expect_box(layout.obstacles[0].boxes[0], {1.8f, 0.2f, 0.22f}, {7.3f, 0.1f, 0});
}

TEST(Layout, FourSeparateWallsStandJustOutsideTheZone) {
    const Layout layout = layout_of({.zone = Footprint{{1, 2}, 10, 20}});
    ASSERT_EQ(layout.obstacles.size(), 4);
    expect_box(layout.obstacles[0].boxes[0], {10, 1.2f, 0.4f}, {1, 0.6f, -8.2f});
    expect_box(layout.obstacles[3].boxes[0], {0.4f, 1.2f, 20.8f}, {6.2f, 0.6f, 2});
}

TEST(Layout, APropHasItsMapsMassOrElseTheCatalogues) {
    Map map;
    test::place(map, "box", {});
    test::place(map, "box", {});
    map.objects[1].mass_kg = 3;
    EXPECT_EQ(layout_of(map).props[0].mass_kg, 16);
    EXPECT_EQ(layout_of(map).props[1].mass_kg, 3);
}

bool changes_fingerprint(void (*edit)(Map&)) {
    Map map = test::open_ground();
    test::place(map, "cone", {1, 0, 1});
    test::place(map, "fence", {5, 0, 5});
    const std::uint64_t before = fingerprint(map, layout_of(map));
    edit(map);
    return fingerprint(map, layout_of(map)) != before;
}

TEST(Fingerprint, ChangesWithAnythingThatAffectsPlay) {
    EXPECT_TRUE(changes_fingerprint([](Map& map) { ++map.time_limit_s; }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { ++map.small_penalty; }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { map.chosen_vehicle = find_asset("suv"); }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { map.spawn_heading_degrees = 1; }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { map.target.width += 0.1; }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { map.objects[0].mass_kg = 9; }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { map.objects[1].position.x += 0.01; }));
    EXPECT_TRUE(changes_fingerprint([](Map& map) { map.surfaces[0].support = false; }));
}

TEST(Fingerprint, IgnoresNamesOrderAndLooks) {
    EXPECT_FALSE(changes_fingerprint([](Map& map) {
        map.name = map.objects[0].id = "other";
        map.challenge = "other";
        map.difficulty = Difficulty::Hard;
        map.campaign_order = 7;
        map.editor_order.emplace();
        map.chosen_vehicle = find_asset("sedan");
        map.surfaces[0].colour = "#000000";
        map.surfaces[0].look = SurfaceLook::Pond;
        map.mood = Mood::Night;
        test::place(map, "tree", {});
    }));
}

}  // namespace
}  // namespace yard::maps
