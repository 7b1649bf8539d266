#include "games/rc/toy_town/toy_town.h"

#include "games/rc/test_floor.h"
#include "kits/town/maps/map_file.h"
#include "support/files.h"
#include "support/maps.h"

namespace yard::rc {
namespace {

TEST(RcToyTown, EightCarsCanStartAndDriveOffInEveryLevelOfPark) {
    for (const auto& file : std::filesystem::directory_iterator(test::checkout / "content/park/levels")) {
        SCOPED_TRACE(file.path().filename());
        Drive drive(toy_town_of(maps::read_map(test::read_file(file.path())).value()).venue, Mode::Together);
        for (std::size_t player = 1; player < max_racers; ++player) drive.round.add_car(player);
        drive.hold(coast, 1.5f);
        for (std::size_t player = 0; player < max_racers; ++player) {
            EXPECT_GE(drive.car(player).wheels_on_ground(), 3);
            EXPECT_LT(glm::distance(drive.position(player), drive.venue.starts[player].position), 0.15);
        }
        drive.hold(throttle, 0.3f);
        EXPECT_GT(drive.car().forward_mps(), 0.8);
        EXPECT_EQ(drive.count(Event::Kind::Recovered), 0);
    }
}

TEST(RcToyTown, ThingsAreASixthOfTheirSizeAndWeighToMatch) {
    maps::Map map = test::open_ground();
    test::place(map, "sedan", {12, 0, 0});
    const Setting toy_town = toy_town_of(map);
    const LooseThing& parked = toy_town.venue.loose.at(0);
    EXPECT_FLOAT_EQ(parked.size.z, maps::find_asset("sedan")->size.z / 6);
    EXPECT_FLOAT_EQ(parked.mass_kg, 1000.0f / 216);
    EXPECT_FLOAT_EQ(parked.pose.position.x, 2);
    EXPECT_FLOAT_EQ(toy_town.venue_scene.nodes[toy_town.venue_scene.props.at(0).node].scale, toy_scale);
}

TEST(RcToyTown, LooseThingsStartWhereTheyAreDrawnInTheVenueThatAServerMakes) {
    for (const auto& file : std::filesystem::directory_iterator(test::checkout / "content/park/levels")) {
        SCOPED_TRACE(file.path().filename());
        const maps::Map map = maps::read_map(test::read_file(file.path())).value();
        const Venue venue = town_venue(map);
        const VenueScene scene = toy_town_of(map).venue_scene;
        ASSERT_EQ(scene.props.size(), venue.loose.size());
        for (std::size_t thing = 0; const auto& [node, offset] : scene.props)
            EXPECT_LT(glm::distance((venue.loose[thing++].pose * offset).position, scene.nodes[node].pose.position),
                      1e-5);
    }
}

TEST(RcToyTown, ASurfaceKeepsItsLook) {
    maps::Map map = test::open_ground();
    test::add_block(map, {9, 0.5, 0}, {2, 1, 0.6});
    const auto triangles = [&] { return toy_town_of(map).venue_scene.nodes.at(1).mesh->indices.size() / 3; };
    const std::size_t as_a_box = triangles();
    map.surfaces[1].look = maps::SurfaceLook::Bench;
    EXPECT_GT(triangles(), 5 * as_a_box);
}

TEST(RcToyTown, AKerbIsABumpAndTheZoneIsNoWall) {
    maps::Map map = test::open_ground();
    map.zone = Footprint{{0, 0}, 30, 30};
    test::add_block(map, {0, 0.1, 9}, {20, 0.2, 0.4});
    Drive drive(toy_town_of(map).venue);
    float highest_m = 0;
    drive.hold(coast, 1);
    drive.hold_until(throttle, [&] {
        highest_m = std::max(highest_m, drive.position().y);
        return drive.position().z > 2.7f;
    });
    EXPECT_GT(highest_m, chassis::ride_height_m + 0.003f);
    EXPECT_EQ(drive.count(Event::Kind::Crash), 0);
}

TEST(RcToyTown, AMapWithNoGroundAndItsSpawnInsideAWallStillGivesClearStarts) {
    maps::Map map = test::open_ground();
    map.surfaces.clear();
    test::add_block(map, {0, 5, 0}, {60, 10, 60});
    Drive drive(toy_town_of(map).venue);
    drive.hold(coast, 2);
    EXPECT_EQ(drive.car().wheels_on_ground(), 4);
    EXPECT_GT(std::max(std::abs(drive.position().x), std::abs(drive.position().z)), 5.2);
}

}  // namespace
}  // namespace yard::rc
