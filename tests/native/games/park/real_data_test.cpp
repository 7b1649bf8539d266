// Holds the catalogue and the map reader to Park Master's own files.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"
#include "support/driving.h"

namespace yard::test {
namespace {

using Json = nlohmann::json;

Vec3 vec3_of(const Json& parts) { return {parts[0].get<float>(), parts[1].get<float>(), parts[2].get<float>()}; }
Vec2 vec2_of(const Json& parts) { return {parts[0].get<float>(), parts[1].get<float>()}; }

class RealData : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(real_data)) GTEST_SKIP() << "Park Master's files are not at " << real_data;
        listed = Json::parse(read_file(real_data / "assets.json"))["assets"];
    }
    static const maps::Asset& asset_of(const Json& entry) { return *maps::find_asset(entry["id"].get<std::string>()); }

    Json listed;
};

TEST_F(RealData, EveryAssetHasItsListedSizeBodyAndHandling) {
    ASSERT_EQ(maps::catalogue().size(), listed.size());
    for (const Json& entry : listed) {
        SCOPED_TRACE(entry["id"].dump());
        const maps::Asset& asset = asset_of(entry);
        EXPECT_LT(glm::distance(Vec3(asset.size), vec3_of(entry["size"])), 1e-6);
        EXPECT_EQ(maps::body_names[std::to_underlying(asset.body)], entry["body"].get<std::string>());
        EXPECT_EQ(asset.impact == maps::Impact::Small, entry.value("impact", "") == "small");
        EXPECT_EQ(asset.mass_kg, entry.value("mass", 0.0f));
        EXPECT_EQ(asset.drive.value_or(maps::Drive{}).wheelbase_m, entry.value("/drive/wheelbase"_json_pointer, 0.0f));
    }
}

TEST_F(RealData, EveryAssetHasItsListedCollidersAndPorts) {
    for (const Json& entry : listed) {
        SCOPED_TRACE(entry["id"].dump());
        const maps::Asset& asset = asset_of(entry);
        EXPECT_TRUE(std::ranges::equal(asset.boxes, entry.value("colliders", Json::array()),
                                       [](const auto& box, const Json& other) {
                                           return glm::distance(box.size, vec3_of(other["size"])) +
                                                      glm::distance(box.centre, vec3_of(other["centre"])) <
                                                  1e-5f;
                                       }));
        EXPECT_TRUE(std::ranges::equal(asset.ports, entry.value("ports", Json::array()),
                                       [](Vec2 port, const Json& other) { return port == vec2_of(other["at"]); }));
    }
}

TEST_F(RealData, EveryRailStopsASedanWhereItIsListedTo) {
    int rails = 0;
    for (const Json& entry : listed) {
        if (!entry.contains("blocksAtZ")) continue;
        ++rails;
        maps::Map map = open_ground();
        place(map, asset_of(entry).id, {});
        const double edge = asset_of(entry).size.x / 2;
        map.spawn_position = {edge + 4, 0, entry["blocksAtZ"].get<double>()};
        map.spawn_heading_degrees = 270;
        Drive drive(map);
        EXPECT_GT(drive.hold(forward, 2).position().x, edge) << entry["id"].dump();
        EXPECT_EQ(drive.state().impact_points, 25) << entry["id"].dump();
    }
    EXPECT_EQ(rails, 19);
}

TEST_F(RealData, EachMapSurvivesExportUnchangedAndCanBeParked) {
    for (const std::string name : {"001-intro-1", "004-courtyard", "005-firstday-1"}) {
        SCOPED_TRACE(name);
        const std::string text = read_file(real_data / "maps" / (name + ".json"));
        const maps::Map map = maps::read_map(text).value();
        EXPECT_EQ(Json::diff(Json::parse(text), Json::parse(maps::write_map(map))), Json::array());
        EXPECT_TRUE(maps::blocking_errors(map).empty());
        Drive drive(map);
        EXPECT_EQ(drive.play(name).attempt.stars(), 3);
        EXPECT_EQ(drive.state().impacts, 0);
    }
}

}  // namespace
}  // namespace yard::test
