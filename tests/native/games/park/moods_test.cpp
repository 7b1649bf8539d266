#include <set>

#include <gtest/gtest.h>

#include "games/park/shown.h"
#include "support/levels.h"

namespace yard::test {
namespace {

using maps::Mood;

maps::Map ground_in(Mood mood, const char* colour = "#92bb68") {
    maps::Map map = open_ground();
    map.mood = mood;
    map.surfaces.front().colour = colour;
    return map;
}

std::vector<Mood> every_mood() {
    std::vector<Mood> moods;
    for (std::size_t index = 0; index < maps::mood_names.size(); ++index) moods.push_back(static_cast<Mood>(index));
    return moods;
}

bool is_cover(const Node& node) { return node.is_loose && !node.casts_shadow; }

/// Where each blade, flower and leaf is.
std::vector<DVec2> cover_points(const Scene& scene) {
    std::vector<DVec2> points;
    for (const Node& node : all_nodes(scene)) {
        if (!is_cover(node)) continue;
        for (const Vertex& vertex : node.mesh->vertices)
            points.emplace_back(on_ground(node.pose.to_world(vertex.position * node.scale)));
    }
    return points;
}

long cover_within(const Shown& shown, const Footprint& area) {
    return std::ranges::count_if(cover_points(shown.view.scene()), [&](DVec2 point) { return area.contains(point); });
}

/// The lights that a frame draws with, near a point.
long lights_near(const Shown& shown, Vec2 point) {
    FramePlan plan;
    plan.build(shown.view.scene(), {.views = std::array{View{shown.camera()}}, .pixels = {160, 100}});
    return std::ranges::count_if(plan.light_grid.lights, [&](const Light& light) {
        return glm::distance(on_ground(light.position), point) < 4;
    });
}

TEST(Moods, EachHasItsOwnLightAndLawn) {
    std::set<Colour> suns, lawns;
    for (const Mood mood : every_mood()) {
        const Shown shown(ground_in(mood));
        suns.insert(shown.view.scene().look.lighting.sun);
        lawns.insert(shown.view.scene().retained().front().tint);
    }
    EXPECT_EQ(suns.size(), maps::mood_names.size());
    EXPECT_EQ(lawns.size(), maps::mood_names.size());
}

TEST(Moods, LampsHousesTheCarAndTheBayLightTheGroundOnlyWhenItIsDark) {
    for (const Mood mood : every_mood()) {
        maps::Map map = ground_in(mood);
        map.target.centre = {10, 10};
        place(map, "streetlightCurved", {10, 0, 0});
        place(map, "house", {0, 0, 12});
        const Shown shown(map);
        const bool is_dark = mood == Mood::Dusk || mood == Mood::Night || mood == Mood::Rain || mood == Mood::Snow;
        for (const Vec2 point : {Vec2(10, 0), Vec2(0, 13), Vec2(-3, 2), Vec2(10, 10)})
            EXPECT_EQ(lights_near(shown, point) > 0, is_dark) << maps::mood_names[std::to_underlying(mood)];
    }
}

TEST(Moods, SnowLiesOnParkedCarsButNotOnThePlayers) {
    maps::Map map = ground_in(Mood::Snow);
    place(map, "van", {8, 0, 0});
    const Shown shown(map);
    EXPECT_EQ(shown.count([](const Node& node) { return node.pose.position.x == 8 && node.weathering == 1; }), 1);
    for (std::size_t part = 0; part < 5; ++part) EXPECT_EQ(shown.car_part(part).weathering, 0);
    EXPECT_EQ(shown.view.scene().decals.size(), 1);
}

TEST(Moods, ReducedMotionStopsTheWindAndClearsTheAir) {
    for (const Mood mood : every_mood()) {
        Shown moving(ground_in(mood));
        EXPECT_GT(moving.hold(forward, 0.5).view.scene().seconds(), 0);
        EXPECT_FALSE(moving.view.scene().sprites.empty());
        Shown reduced(ground_in(mood));
        reduced.display.reduced_motion = true;
        EXPECT_EQ(reduced.hold(forward, 0.5).view.scene().seconds(), 0);
        EXPECT_TRUE(reduced.view.scene().sprites.empty());
    }
}

TEST(GroundCover, KeepsOffRoadsPathsBaysWaterAndHouses) {
    maps::Map map = ground_in(Mood::Autumn);
    map.target = {{8, 8}, 3.4, 5.7, 30};
    map.bays.push_back({"bay", {{-8, 8}, 3, 5, 70}});
    lay_road(map, "road", {2, 0});
    place(map, "pathLong", {0, 0, 10}, 20);
    place(map, "house", {-10, 0, -6}, 45);
    map.surfaces.push_back({"pond", {4, 0, -10}, {6, 0.04, 6}, 10, "#4ba3b8"});
    map.surfaces.push_back({"line", {0, 0, 15}, {20, 0.02, 0.1}, 0, "#ffffff"});
    const Shown shown(map);
    for (const Footprint& area :
         {map.target, map.bays[0].area, map.footprint_of(map.roads[0]), map.objects[0].footprint(),
          map.objects[1].footprint(), map.surfaces[1].footprint(), map.surfaces[2].footprint()}) {
        EXPECT_EQ(cover_within(shown, area), 0) << area.centre.x << ", " << area.centre.y;
        EXPECT_GT(cover_within(shown, {area.centre, area.width + 4, area.length + 4, area.heading_degrees}), 100);
    }
}

TEST(GroundCover, FillsTheCornersOfACurveAndKeepsOffItsRoad) {
    maps::Map map = open_ground();
    lay_road(map, "roadCurve", {2, 0}, 90);
    const Shown shown(map);
    const Footprint tile = map.footprint_of(map.roads[0]);
    EXPECT_GT(cover_within(shown, tile), 100);
    const std::vector<DVec2> cover = cover_points(shown.view.scene());
    const MeshHandle road = models::model_of(*map.roads[0].asset);
    for (std::size_t index = 0; index < road->vertices.size(); index += 20) {
        const DVec2 paved = on_ground(tile.pose_at(0).to_world(road->vertices[index].position));
        EXPECT_TRUE(std::ranges::none_of(cover, [&](DVec2 point) { return glm::distance(point, paved) < 0.05; }));
    }
}

TEST(GroundCover, GrowsOnlyOnLawn) {
    for (const char* colour : {"#7b808a", "#ecd9a4", "#4fa8cb", "#f4f6f6"}) {
        maps::Map map = ground_in(Mood::Noon, colour);
        EXPECT_EQ(Shown(map).count(is_cover), 0) << colour;
        map.surfaces.push_back({"lawn", {10, 0, 10}, {8, 0.04, 8}, 0, "#92bb68"});
        const Shown shown(map);
        EXPECT_GT(shown.count(is_cover), 0);
        EXPECT_EQ(cover_within(shown, map.surfaces[1].footprint()), std::ssize(cover_points(shown.view.scene())));
    }
}

TEST(GroundCover, FollowsTheCarOverThePlainWithoutPilingUp) {
    maps::Map map = open_ground();
    map.time_limit_s = 200;
    map.target.centre = {10, 10};
    Shown shown(map);
    const long half_way = shown.hold(forward, 50).count(is_cover);
    EXPECT_LT(shown.hold(forward, 50).count(is_cover), 1.1 * half_way);
    const Vec3 car = shown.session.car_pose().position;
    EXPECT_GT(car.z, 500);
    EXPECT_GT(cover_within(shown, {on_ground(car), 10, 10}), 1000);
    EXPECT_LT(shown.view.scene().look.surroundings.area.min.z, car.z);
    EXPECT_GT(shown.view.scene().look.surroundings.area.max.z, car.z);
}

TEST(TyreMarks, AreLeftOnlyOnSoftGroundAndClearedByARestart) {
    const auto marks = [](const maps::Map& map) { return Shown(map).hold(forward, 2).view.scene().tyre_marks.laid(); };
    EXPECT_EQ(marks(ground_in(Mood::Noon, "#7b808a")), 0);
    EXPECT_EQ(marks(ground_in(Mood::Rain, "#7b808a")), 0);
    EXPECT_GT(marks(ground_in(Mood::Snow, "#7b808a")), 20);
    EXPECT_GT(marks(ground_in(Mood::Noon, "#f4f6f6")), 20);

    Shown beach(ground_in(Mood::Noon, "#ecd9a4"));
    EXPECT_GT(beach.hold(forward, 2).view.scene().tyre_marks.laid(), 20);
    beach.session.restart();
    beach.view.show(beach.session);
    EXPECT_EQ(beach.hold(coast, 0.1).view.scene().tyre_marks.laid(), 0);
}

/// While the session plays on, once the camera has come down from its opening view.
std::size_t triangles_in_play(park::Session session, Quality quality, int frames) {
    park::PlayView view(session);
    session.play();
    const auto advance = [&] {
        session.advance(1.0 / 30, forward);
        view.update(1.0f / 30, {.aspect = 16.0f / 9});
        return std::array{View{view.camera().camera()}};
    };
    for (int frame = 0; frame < 30; ++frame) advance();
    const std::size_t triangles = mean_triangles(view.scene(), quality, frames, advance);
    std::printf("%s: %zu triangles\n", session.course().map.id.c_str(), triangles);
    return triangles;
}

TEST(Triangles, OfAWholeRunOfTheCourtyardAreWithinBudget) {
    Drive drive(level_map("courtyard.json"));
    const Replay run = drive.play("courtyard").attempt.replay();
    const auto course = std::make_shared<park::Course>(drive.course.map);
    const int frames = static_cast<int>(drive.attempt.steps_taken() / 4) - 30;
    EXPECT_LT(triangles_in_play({course, run}, Quality::Low, frames), 50'000);
    EXPECT_LT(triangles_in_play({course, run}, Quality::High, frames), 148'000);
}

// The heaviest are car parks, with some thirty vehicles in view.
TEST(Triangles, OfEveryLevelAtLowAreWithinBudget) {
    for (const std::string& file : level_files()) {
        const auto course = std::make_shared<park::Course>(level_map(file));
        EXPECT_LT(triangles_in_play(park::Session(course), Quality::Low, 60), 95'000) << file;
    }
}

}  // namespace
}  // namespace yard::test
