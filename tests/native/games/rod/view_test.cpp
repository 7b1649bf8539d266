#include <gmock/gmock.h>

#include "engine/core/portable.h"
#include "games/rod/test_rod.h"
#include "games/rod/view/game.h"
#include "support/frames.h"

namespace yard::rod {
namespace {

using testing::ElementsAre;

/// Time for dust to settle, and then for the wind to drop.
constexpr int frames_to_calm = 60 * static_cast<int>(5 + Wind::lasting_s + Wind::dying_s);

class RodView : public testing::Test {
protected:
    Cues wait(int frames, Input input = {}) {
        Cues cues;
        for (int frame = 0; frame < frames; ++frame) {
            game.advance(1.0 / 60, input, display);
            for (const Cue cue : game.cues()) cues.push_back(cue);
        }
        return cues;
    }
    Vec2 screen_of(Vec3 point) { return game.camera().to_screen(point); }
    std::vector<Node> nodes_where(bool (*test)(const Node&)) {
        std::vector<Node> found;
        std::ranges::copy_if(all_nodes(game.scene()), std::back_inserter(found), test);
        return found;
    }
    /// As the shader shows it.
    float headlamp_glow() {
        float brightest = 0;
        for (const Node& node : all_nodes(game.scene())) {
            for (const Vertex& vertex : node.mesh->vertices) {
                if ((vertex.lamp & node.lamps & std::to_underlying(Lamp::Head)) != 0)
                    brightest = std::max(brightest, vertex.finish[2] * 3 / 255.0f);
            }
        }
        return brightest;
    }

    /// The strength of all the lights that are on and reach the point.
    float lamplight_at(Vec3 point) {
        FramePlan plan;
        plan.build(game.scene(), {std::array{View{game.camera()}}});
        float strength = 0;
        for (const Light& light : plan.light_grid.lights) {
            const Vec3 way = point - light.position;
            const float alignment = glm::dot(glm::normalize(way), glm::normalize(light.direction));
            if (glm::length(way) < light.range_m && alignment >= portable::cos(radians(light.cone_degrees)))
                strength += light.strength;
        }
        return strength;
    }
    bool is_sand_blowing() { return std::ranges::count(game.scene().sprites, 0.0f, &Sprite::glow) > 0; }
    bool glows_at(Vec2 place) {
        return std::ranges::any_of(game.scene().sprites, [&](const Sprite& sprite) {
            return sprite.glow > 0 && glm::distance(on_ground(sprite.centre), place) < 0.01f;
        });
    }

    Game game;
    Display display;
};

TEST_F(RodView, EveryStartingPartCanBeSeenAndPickedOnAnyScreen) {
    for (const float aspect : {1440 / 900.f, 390 / 844.f, 844 / 390.f, 1.0f}) {
        display.aspect = aspect;
        for (const PartId part : {engine, battery, loose_wheel, loose_seat, pipes}) {
            wait(1);
            const Vec2 screen = screen_of(game.middle_of(part));
            EXPECT_LT(std::max(std::abs(screen.x), std::abs(screen.y)), 0.88f) << part << " at " << aspect;
            game.point_at(screen);
            wait(1);
            EXPECT_EQ(game.hovered(), part) << "at " << aspect;
        }
    }
}

TEST_F(RodView, OnlyTheWheelUnderThePointerGlows) {
    game.point_at(screen_of(game.middle_of(loose_wheel)));
    wait(1);
    const auto glowing = nodes_where([](const Node& node) { return node.overlay.unlit_mix > 0 && node.outline; });
    ASSERT_EQ(glowing.size(), 1);
    EXPECT_LT(glm::distance(on_ground(glowing[0].pose.position), hotrod::parts()[loose_wheel].start.place), 0.01f);
}

TEST_F(RodView, ACarriedPartFloatsAheadIsNeverPickedAndHasAGhostOnlyWhileASocketIsFree) {
    const auto ghosts = [this] {
        return nodes_where([](const Node& node) { return node.overlay.unlit_mix == 1 && node.outline; });
    };
    EXPECT_TRUE(ghosts().empty());
    game.click(screen_of(game.middle_of(battery)));
    EXPECT_THAT(wait(30), ElementsAre(Cue::Lift));
    EXPECT_NEAR(glm::dot(game.middle_of(battery) - game.eye(), glm::normalize(-game.camera().offset)), 2.4, 0.01);
    game.point_at(screen_of(game.middle_of(battery)));
    wait(1);
    EXPECT_NE(game.hovered(), battery);
    ASSERT_EQ(ghosts().size(), 1);
    EXPECT_TRUE(ghosts()[0].skips_depth_write);
    EXPECT_LT(glm::distance(ghosts()[0].pose.position, hotrod::blueprint().sockets[1].position), 0.05f);

    game.open(garage_of());
    game.session().click(on_part(9));  // A second engine.
    wait(1);
    EXPECT_TRUE(ghosts().empty());
}

TEST_F(RodView, TheLastPartClunksHomeAndTheEngineCatchesAndPullingItStallsIt) {
    game.open(garage_of("1-10333304-3f7f86-055"));
    EXPECT_EQ(headlamp_glow(), 0);
    game.click(screen_of(game.middle_of(battery)));
    wait(30);
    game.click(screen_of(hotrod::blueprint().sockets[1].position));
    EXPECT_THAT(wait(30), ElementsAre(Cue::Crank, Cue::Clunk));
    EXPECT_NEAR(headlamp_glow(), 2.2, 0.01);
    EXPECT_FALSE(game.effects().is_running());
    wait(30);
    EXPECT_TRUE(game.effects().is_running());

    game.session().click(on_part(battery));
    EXPECT_THAT(wait(30), ElementsAre(Cue::Stall, Cue::Pop, Cue::Thud));
    EXPECT_EQ(headlamp_glow(), 0);
    wait(frames_to_calm);
    EXPECT_TRUE(game.is_still());
}

TEST_F(RodView, OnlyTheFrontWheelsSwivel) {
    game.open(garage_of());
    wait(20, {.steer = 127});
    for (SocketId socket = 2; socket <= 5; ++socket) {
        const Pose mount = game.effects().rod_pose().mount_of(hotrod::blueprint().sockets[socket]);
        EXPECT_NEAR((mount.rotation * x_axis).z, socket == 2 || socket == 5 ? portable::sin(0.5f) : 0, 1e-5);
    }
}

TEST_F(RodView, TheCameraAndTheShadowFollowTheCarToTheFence) {
    game.open(garage_of());
    wait(60 * 20, forward);
    const Vec3 car = game.session().car_pose().position;
    EXPECT_NEAR(glm::length(car), driving_radius_m, 0.1);
    EXPECT_LT(glm::length(screen_of(car)), 0.4f);
    FramePlan plan;
    plan.build(game.scene(), {std::array{View{game.camera()}}});
    EXPECT_LT(glm::length(Vec2(plan.views[0].shadows.sun.world_to_clip * Vec4(car, 1))), 0.2f);
}

TEST_F(RodView, TheCameraKeepsItsDistanceAndStaysAboveTheGround) {
    game.camera_rig().zoom(100);
    game.camera_rig().turn({0, 5});
    wait(200);
    EXPECT_EQ(game.camera_rig().orbit().distance, 3);
    EXPECT_GT(game.eye().y, 0.5f);
    game.camera_rig().zoom(0.01f);
    wait(200);
    EXPECT_EQ(game.camera_rig().orbit().distance, 20);
}

TEST_F(RodView, TheWindDropsWhenThePlayerIsIdleAndRisesWhenTheyPoint) {
    game.open(garage_of());
    wait(300);
    EXPECT_FALSE(game.is_still());
    EXPECT_TRUE(is_sand_blowing());

    wait(frames_to_calm);
    const std::vector<Node> nodes = game.scene().frame_nodes;
    const float seconds = game.scene().seconds();
    wait(10);
    EXPECT_TRUE(game.is_still());
    EXPECT_FALSE(is_sand_blowing());
    EXPECT_TRUE(game.scene().frame_nodes == nodes);
    EXPECT_EQ(game.scene().seconds(), seconds);

    game.point_at(Vec2(0, 0.9f));
    wait(10);
    EXPECT_FALSE(game.is_still());
    EXPECT_GT(game.scene().seconds(), seconds);
}

TEST_F(RodView, WithReducedMotionNothingBlowsAndTheHourChangesAtOnce) {
    display.reduced_motion = true;
    wait(5);
    EXPECT_TRUE(game.is_still());
    EXPECT_FALSE(is_sand_blowing());
    display.hour = Hour::Night;
    wait(2);
    EXPECT_TRUE(game.is_still());
    EXPECT_EQ(game.scene().look.lighting.backdrop.value_or(Backdrop{}).stars, 1);
}

TEST_F(RodView, TheHourChangesInAFewStepsEvenInAPause) {
    wait(1);
    game.session().set_paused(true);
    display.hour = Hour::Night;
    int steps = 0;
    for (int frame = 0; frame < 70; ++frame) {
        const Lighting before = game.scene().look.lighting;
        wait(1);
        if (game.scene().look.lighting == before) continue;
        ++steps;
        EXPECT_FALSE(game.is_still());
    }
    EXPECT_EQ(steps, Daylight::steps);
    EXPECT_EQ(game.scene().look.lighting.lamps, std::to_underlying(Lamp::Night));
    EXPECT_TRUE(game.is_still());
}

TEST_F(RodView, TheHourChangesNothingThatIsSaved) {
    Game by_night;
    for (Game* const each : {&game, &by_night}) each->open(garage_of());
    for (int frame = 0; frame < 300; ++frame) {
        game.advance(1.0 / 60, {.steer = 40, .pedal = 127}, {});
        by_night.advance(1.0 / 60, {.steer = 40, .pedal = 127}, {.hour = Hour::Night});
    }
    EXPECT_EQ(by_night.session().garage().save(), game.session().garage().save());
}

TEST_F(RodView, AtNightLoosePartsAndTheSocketsThatNeedThemGlow) {
    for (const Hour hour : {Hour::Day, Hour::Night}) {
        display.hour = hour;
        wait(70);
        EXPECT_EQ(glows_at(hotrod::parts()[battery].start.place), hour == Hour::Night);
        EXPECT_EQ(glows_at(on_ground(hotrod::blueprint().sockets[5].position)), hour == Hour::Night);
        EXPECT_FALSE(glows_at(on_ground(hotrod::blueprint().sockets[2].position)));
    }
}

TEST_F(RodView, AtNightTheHeadlampsLightTheWayOnceTheRodIsWhole) {
    display.hour = Hour::Night;
    wait(1);
    const float unlit = lamplight_at({12, 0, 0});
    game.open(garage_of());
    wait(1);
    EXPECT_GT(lamplight_at({12, 0, 0}), unlit + 2);
}

TEST_F(RodView, TheChromeGlintsInSunlightAndNotAtNight) {
    const auto glints = [this] {
        return std::ranges::count_if(game.scene().sprites, [](const Sprite& sprite) {
            return sprite.glow > 0 && sprite.shape == Sprite::Shape::Streak;
        });
    };
    wait(1);
    EXPECT_GT(glints(), 0);
    display.hour = Hour::Night;
    wait(70);
    EXPECT_EQ(glints(), 0);
}

TEST_F(RodView, EveryWheelMarksTheSand) {
    game.open(garage_of());
    wait(60);
    EXPECT_EQ(game.scene().tyre_marks.laid(), 0);
    wait(120, forward);
    const auto marks = game.scene().tyre_marks.ring();
    for (const float side : {-0.95f, 0.95f}) {
        const auto is_on_side = [&](const Sprite& mark) { return std::abs(mark.centre.z - side) < 0.01f; };
        EXPECT_GT(std::ranges::count_if(marks, is_on_side), 12);
    }
}

TEST_F(RodView, LowStaysWithinItsTrianglesInTheOpeningViewAndRoundALap) {
    const auto triangles = [&](Quality quality, int frames) {
        return mean_triangles(game.scene(), quality, frames, [&] {
            wait(1, game.session().lap() ? follow_track(game.session().garage()) : Input{});
            return std::array{View{game.camera()}};
        });
    };
    const auto expect_within_budgets = [&](const char* where, int frames) {
        const std::size_t low = triangles(Quality::Low, frames);
        const std::size_t high = triangles(Quality::High, frames);
        std::printf("%s: %zu triangles at Low, %zu at High\n", where, low, high);
        EXPECT_LT(low, 85'000) << where;
        EXPECT_LT(high, 265'000) << where;
    };
    display.aspect = 16 / 9.0f;
    expect_within_budgets("Opening view", 30);
    game.open(garage_of("1-628888445abc-b8362b-020"));
    expect_within_budgets("Idling with every part", 30);
    game.start_lap();
    expect_within_budgets("A lap", 1200);
}

TEST(RodLooks, EveryKindHasAModelThatLiesOnTheGroundWithinItsCircle) {
    const hotrod::models::RodMeshes rod_meshes;
    for (hotrod::KindId kind = 0; kind < hotrod::kinds().size(); ++kind) {
        std::vector<Node> nodes;
        Bounds lying;
        for (const Node& node : rod_meshes.add_part(nodes, kind, rod_meshes.rest_of(kind))) {
            for (const Vertex& vertex : node.mesh->vertices) lying.include(node.pose.to_world(vertex.position));
        }
        EXPECT_NEAR(lying.min.y, 0, 1e-4) << hotrod::kinds()[kind].id;
        EXPECT_LT(std::max(lying.max.x, lying.max.z), hotrod::kinds()[kind].radius_m + 0.02f)
            << hotrod::kinds()[kind].id;
    }
}

TEST_F(RodView, CancelClosesTheDrawerThenPutsThePartBackThenLeavesTheLap) {
    game.open(garage_of());
    game.session().click(on_part(pipes));
    game.set_drawer("Engine");
    game.cancel();
    EXPECT_EQ(game.drawer(), "");
    EXPECT_TRUE(game.session().garage().assembly().carried());
    game.cancel();
    EXPECT_FALSE(game.session().garage().assembly().carried());

    game.set_drawer("Engine");
    game.start_lap();
    game.cancel();
    EXPECT_FALSE(game.session().lap());
}

TEST_F(RodView, InAPauseALapIsNeitherStartedNorLeft) {
    game.open(garage_of());
    game.session().set_paused(true);
    game.start_lap();
    EXPECT_FALSE(game.session().lap());
    game.session().set_paused(false);
    game.start_lap();
    game.session().interrupt();
    game.cancel();
    EXPECT_TRUE(game.session().lap());
}

}  // namespace
}  // namespace yard::rod
