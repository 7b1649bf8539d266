#include "kits/town/maps/map_file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "engine/play/replay.h"
#include "support/maps.h"

namespace yard::maps {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

Json sample() {
    Map map = test::open_ground();
    test::lay_road(map, "road", {0, 0});
    test::place(map, "cone", {1, 0, 2});
    test::place(map, "tree", {5, 0, 2});
    map.bays.push_back({"bay", {{9, 9}, 1, 1}, true});
    return Json::parse(write_map(map));
}

Result<Map> read_with(const std::string& pointer, const Json& value) {
    Json file = sample();
    file[Json::json_pointer(pointer)] = value;
    return read_map(file.dump());
}

struct Edit {
    const char* pointer;
    const char* value;
    const char* message = nullptr;
};

TEST(MapFile, ABadValueIsRefusedByTheNameOfItsField) {
    for (const auto& [pointer, value, message] : std::initializer_list<Edit>{
             {"", "[]", "The file must be an object"},
             {"/schemaVersion", "2", "schemaVersion must be 1, not 2"},
             {"/name", R"(" \u00a0")", "name must not be blank"},
             {"/timeLimit", R"("90")", R"(timeLimit must be a whole number from 1 to 3600, not "90")"},
             {"/timeLimit", "90.5", "timeLimit"},
             {"/timeLimit", "3601", "timeLimit"},
             {"/impactPenalty", "-1", "impactPenalty"},
             {"/smallImpactPenalty", "null", "smallImpactPenalty"},
             {"/grid/cellSize", "4", "grid.cellSize must be 5"},
             {"/grid/origin", "[0, 0, 0]", "grid.origin must be a list of exactly 2"},
             {"/spawn", "{}", "spawn.position is missing"},
             {"/spawn/position/1", "500.01", "spawn.position[1]"},
             {"/bay/heading", "361", "bay.heading"},
             {"/playerVehicle", R"("firetruck")", "playerVehicle must be one of sedan, suv"},
             {"/playableZone", R"({"x": 0, "z": 0, "width": 4, "length": 9})", "playableZone.width"},
             {"/difficulty", R"("Easy")", "difficulty"},
             {"/challenge", "null", "challenge"},
             {"/campaignOrder", "10001", "campaignOrder"},
             {"/editorOrder", "[1]", "editorOrder[0]"},
             {"/roads", "{}", "roads must be a list"},
             {"/roads/0/asset", R"("barrierBend")", "roads[0].asset"},
             {"/roads/0/cell/0", "0.3", "roads[0].cell[0] must be a multiple of 0.25"},
             {"/roads/0/rotation", "360", "roads[0].rotation must be 0, 90, 180 or 270"},
             {"/roads/0/rotation", "45", "roads[0].rotation"},
             {"/objects/0/asset", R"("road")", "objects[0].asset"},
             {"/objects/0/body", R"("static")", R"(objects[0].body must be "dynamic")"},
             {"/objects/1/body", R"("none")", "objects[1].body must be left out"},
             {"/objects/1/mass", "0", "objects[1].mass"},
             {"/objects/1/id", R"("-a")", "objects[1].id"},
             {"/objects/1/id", R"("a b")", "objects[1].id"},
             {"/objects/1/id", R"("sun")", "reserved"},
             {"/objects/1/id", R"("zone-boundary-1")", "reserved"},
             {"/objects/1/id", R"("bay")", R"(objects[1] and parkingBays[0] have the same id, "bay")"},
             {"/surfaces/0/size/1", "0", "surfaces[0].size[1]"},
             {"/surfaces/0/color", R"("#12345g")", "surfaces[0].color"},
             {"/surfaces/0/solid", "false", "surfaces[0].support can be true only if solid is"},
             {"/parkingBays/0/wheelStop", "1", "parkingBays[0].wheelStop must be true or false"},
             {"/bay/width", "2.470586", "too small for the vehicle"},
         }) {
        EXPECT_THAT(read_with(pointer, Json::parse(value)).error_or("opened"), HasSubstr(message));
    }
}

TEST(MapFile, ASavedRunIsRefusedAsWhatItIs) {
    EXPECT_THAT(read_map(encode(Replay{.game = "park"})).error(), HasSubstr("a saved run"));
}

TEST(MapFile, ValuesAtTheEdgeOfTheirRangeOpen) {
    for (const Edit& edit : std::initializer_list<Edit>{{"/timeLimit", "90.0"},
                                                        {"/spawn/heading", "-360"},
                                                        {"/spawn/position/0", "-500"},
                                                        {"/bay/width", "2.470587"},
                                                        {"/id", R"("any text / at all")"},
                                                        {"/objects/0/id", R"("Bay")"},
                                                        {"/objects/1/mass", "0.1"},
                                                        {"/roads/0/cell", "[-100, 99.75]"},
                                                        {"/surfaces/0/color", R"("#aBcDeF")"}}) {
        EXPECT_EQ(read_with(edit.pointer, Json::parse(edit.value)).error_or("opened"), "opened") << edit.pointer;
    }
}

TEST(MapFile, TextIsMeasuredInUtf16Units) {
    EXPECT_TRUE(read_with("/name", std::string(98, 'a') + "🚗"));
    EXPECT_THAT(read_with("/name", std::string(99, 'a') + "🚗").error(), HasSubstr("100 characters"));
}

TEST(MapFile, UnknownFieldsAreIgnoredAndLeftOut) {
    EXPECT_EQ(Json::parse(write_map(read_with("/objects/0/note", {{"any", nullptr}}).value())), sample());
}

TEST(MapFile, AMoodAndALookAreReadByNameAndWrittenOnlyIfSet) {
    EXPECT_EQ(read_with("/mood", "dusk").value().mood, Mood::Dusk);
    EXPECT_EQ(read_with("/mood", " Night ").value().mood, Mood::Night);
    EXPECT_EQ(read_with("/surfaces/0/look", "washing").value().surfaces[0].look, SurfaceLook::Washing);
    EXPECT_FALSE(sample().contains("mood"));
    EXPECT_FALSE(sample()["surfaces"][0].contains("look"));
}

TEST(MapFile, AMoodOrLookThatMeansSomethingElseCountsAsAbsent) {
    const Map plain = read_map(sample().dump()).value();
    for (const Json& value : Json::parse(R"(["cheerful", "", 3, null, true, ["night"], {"at": [0, 0]}])")) {
        EXPECT_EQ(read_with("/mood", value), plain) << value.dump();
        EXPECT_EQ(read_with("/surfaces/0/look", value), plain) << value.dump();
    }
    EXPECT_EQ(read_map(R"({"mood": "night", "mood": "rain",)" + sample().dump().substr(1)), plain);
}

TEST(MapFile, TheOldSinglePenaltyOf50Becomes25) {
    Json file = sample();
    file["impactPenalty"] = 50;
    EXPECT_EQ(read_map(file.dump())->hard_penalty, 50);
    file.erase("smallImpactPenalty");
    EXPECT_EQ(read_map(file.dump())->hard_penalty, 25);
    EXPECT_EQ(read_map(file.dump())->small_penalty, 10);
    file["impactPenalty"] = 49;
    EXPECT_EQ(read_map(file.dump())->hard_penalty, 49);
}

TEST(MapFile, EditorKeysThatRepeatOrNameNothingAreDropped) {
    const Json keys = {"parking:bay", "object:bay", "zone:playable-zone", "spawn:spawn", "parking:bay"};
    EXPECT_EQ(read_with("/editorOrder", keys)->editor_order, (std::vector<std::string>{"parking:bay", "spawn:spawn"}));
}

TEST(MapFile, TwoThousandItemsOpenAndOneMoreDoesNot) {
    Map map = test::open_ground();
    while (map.objects.size() < max_items - 1) test::place(map, "cone", {});
    EXPECT_TRUE(read_map(write_map(map)));
    test::place(map, "cone", {});
    EXPECT_THAT(read_map(write_map(map)).error(), HasSubstr("2001 items, over the limit of 2000"));
}

TEST(MapFile, ExportThenImportGivesAnEqualMap) {
    EXPECT_TRUE(rc::check([] {
        const auto number = [] { return *rc::gen::inRange(-2'000'000, 2'000'000) / 7001.0; };
        const auto maybe = [] { return *rc::gen::arbitrary<bool>(); };
        Map map = test::open_ground();
        map.name = " é\"\\\n🚗";
        map.spawn_position = {-2.999999999999999, number(), 1e-300};
        if (maybe()) map.zone = Footprint{{number(), number()}, 5, 500};
        if (maybe()) map.difficulty = Difficulty::Easy;
        if (maybe()) map.campaign_order = 0;
        if (maybe()) map.chosen_vehicle = find_asset("sedan");
        if (maybe()) map.editor_order.emplace();
        map.mood = static_cast<Mood>(*rc::gen::inRange(0UZ, mood_names.size()));
        map.surfaces[0].look = static_cast<SurfaceLook>(*rc::gen::inRange(0UZ, look_names.size()));
        for (const std::size_t index : *rc::gen::container<std::vector<std::size_t>>(rc::gen::inRange(0UZ, 98UZ))) {
            test::place(map, catalogue()[index].id, {number(), number(), number()}, number());
            if (maybe()) map.objects.back().mass_kg = std::abs(number()) + 1;
        }
        RC_ASSERT(read_map(write_map(map)).value() == map);
    }));
}

TEST(MapFile, AnyValueInAnyPlaceOpensOrIsRefusedWithItsField) {
    const Json places = sample().flatten();
    const Json values = Json::parse(R"([null, true, -1, 0.25, 1e300, "", "sedan", [], [[]], [1, 2, 3], {}])");
    for (const auto& place : places.items()) {
        const std::string top_field = place.key().substr(1, place.key().find('/', 1) - 1);
        for (const Json& value : values) {
            const Result<Map> map = read_with(place.key(), value);
            if (map) {
                EXPECT_EQ(read_map(write_map(*map)), *map);
            } else {
                EXPECT_THAT(map.error(), testing::StartsWith(top_field));
            }
        }
    }
}

}  // namespace
}  // namespace yard::maps
