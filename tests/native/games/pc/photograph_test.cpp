// What the exhibit's camera sees of the machine, and what a frame of it costs.
#include <gtest/gtest.h>

#include "engine/exhibit/part_highlight.h"
#include "engine/exhibit/viewer.h"
#include "games/pc/view/machine/machine.h"
#include "support/files.h"
#include "support/frames.h"

namespace yard::pc {
namespace {

constexpr exhibit::Display laptop{.aspect = 1.6f, .covered = {0.22f, 0.23f, 0.01f, 0.15f}};
constexpr exhibit::Display wide_screen{.aspect = 16 / 9.0f};
constexpr exhibit::Display upright_phone{.aspect = 0.6f};

class Photograph : public testing::Test {
protected:
    [[nodiscard]] Bounds on_screen(std::size_t part) const {
        const Camera camera = viewer.camera();
        const Mat4 to_clip = camera.projection_matrix() * camera.view_matrix();
        Bounds seen;
        for (const Node& node : viewer.nodes_of(part)) {
            for (const Vertex& vertex : node.mesh->vertices) {
                const Vec4 clip = to_clip * Vec4(node.pose.to_world(vertex.position), 1);
                seen.include(Vec3(clip) / clip.w);
            }
        }
        return seen;
    }

    [[nodiscard]] bool is_blocked(const Ray& ray, float reach, std::size_t part) const {
        for (std::size_t other = 0; other < part_count; ++other) {
            for (const Node& node : viewer.nodes_of(other)) {
                if (other == part || node.opacity == 0 || distance_to_box(ray, node).value_or(reach) >= reach) continue;
                if (distance_to_surface(ray, node).value_or(reach) < reach) return true;
            }
        }
        return false;
    }

    /// Of a grid of rays across the part, none that meets it meets another part first. It is all in the free space.
    void expect_in_full_view(std::size_t part, const exhibit::Display& display) const {
        constexpr int rays_across = 15;
        const Bounds seen = on_screen(part);
        int met = 0;
        int blocked = 0;
        for (int index = 0; index < rays_across * rays_across; ++index) {
            const Vec2 share = (Vec2(glm::ivec2(index % rays_across, index / rays_across)) + 0.5f) / float{rays_across};
            const Ray ray = viewer.camera().ray_through(glm::mix(Vec2(seen.min), Vec2(seen.max), share));
            const std::optional<float> reach = exhibit::distance_to_part(ray, viewer.nodes_of(part));
            met += reach ? 1 : 0;
            blocked += reach && is_blocked(ray, *reach, part) ? 1 : 0;
        }
        EXPECT_GT(met, 20);
        EXPECT_EQ(blocked, 0);
        for (const Vec2 corner : {Vec2(seen.min), Vec2(seen.max)}) {
            const Vec2 out = glm::abs(corner - display.free_centre()) / display.free_size();
            EXPECT_LT(std::max(out.x, out.y), 1);
        }
    }

    void expect_to_stand_out(std::size_t part, const exhibit::Display& display) const {
        const Vec2 shape(display.aspect, 1);
        const Vec2 size = Vec2(on_screen(part).size()) / 2.0f * shape;
        const Vec2 room = display.free_size() * shape;
        EXPECT_GT(std::max(size.x, size.y) / std::min(room.x, room.y), 0.5f);
        for (std::size_t other = 0; other < part_count; ++other) {
            for (const Node& node : viewer.nodes_of(other))
                EXPECT_EQ(node.opacity > 0 && node.overlay.unlit_mix < 0.7f, other == part) << part_facts[other].id;
        }
    }

    std::array<View, 1> next_frame(const exhibit::ViewState& state) {
        viewer.advance(1 / 60.0f, state, wide_screen);
        return {View{viewer.camera()}};
    }

    void switch_on(const exhibit::ViewState& state) {
        viewer.open_at(state, wide_screen, false);
        viewer.set_power(true);
        viewer.advance(3, state, wide_screen);
    }

    exhibit::Viewer viewer{exhibit::read_sidecar(test::read_file(test::checkout / "content/exhibits/pc.json")).value(),
                           build_machine({})};
};

TEST_F(Photograph, FullyExplodedNoPartHidesAnother) {
    for (const exhibit::Display& display : {laptop, wide_screen, upright_phone}) {
        viewer.open_at({.explode = 1}, display, false);
        for (std::size_t part = 0; part < part_count; ++part) {
            SCOPED_TRACE(testing::Message() << part_facts[part].id << " at aspect " << display.aspect);
            expect_in_full_view(part, display);
        }
    }
}

TEST_F(Photograph, APickedPartIsLargeUnobstructedAndAloneInFullColour) {
    for (const exhibit::Display& display : {laptop, upright_phone}) {
        for (const float explode : {0.0f, 1.0f}) {
            viewer.open_at({.explode = explode}, display, false);
            for (int part = 0; std::cmp_less(part, part_count); ++part) {
                SCOPED_TRACE(testing::Message() << part_facts[part].id << " at " << explode << ", " << display.aspect);
                viewer.advance(10, {.explode = explode}, display);
                viewer.advance(10, {.explode = explode, .selected = part}, display);
                expect_in_full_view(part, display);
                expect_to_stand_out(part, display);
            }
        }
    }
}

TEST_F(Photograph, SwitchedOnItsOwnLightsReachTheDeskAndTheRoomDims) {
    const auto lights_on_desk = [&] {
        FramePlan plan;
        plan.build(viewer.scene(), {.views = next_frame({}), .pixels = {1920, 1080}});
        return std::ranges::count_if(plan.light_grid.lights, [](const Light& light) {
            return light.cone_degrees < 180 && light.range_m > 1.5f * light.position.y;
        });
    };
    EXPECT_EQ(lights_on_desk(), 0);
    const float ambient = viewer.scene().look.lighting.ambient_strength;
    switch_on({});
    EXPECT_EQ(lights_on_desk(), 2);
    EXPECT_LT(viewer.scene().look.lighting.ambient_strength, 0.7f * ambient);
}

TEST_F(Photograph, ExplodedWithItsFansSpinningItKeepsToItsTriangles) {
    const exhibit::ViewState apart{.explode = 1};
    switch_on(apart);
    const auto advance = [&] { return next_frame(apart); };
    EXPECT_LT(mean_triangles(viewer.scene(), Quality::Low, 60, advance), 54'000);
    EXPECT_LT(mean_triangles(viewer.scene(), Quality::High, 60, advance), 144'000);
}

TEST_F(Photograph, WhileOnlyFansMoveNothingIsWorkedOutAgain) {
    switch_on({});
    FramePlan plan;
    for (int frame = 0; frame < 4; ++frame)
        plan.build(viewer.scene(), {.views = next_frame({}), .pixels = {1920, 1080}, .refines_at_once = true});
    EXPECT_FALSE(plan.views.front().shadows.redraws_still);
    EXPECT_FALSE(plan.views.front().shadows.moving.solids.empty());
    EXPECT_TRUE(plan.refinement.steps.empty());
}

TEST_F(Photograph, TheBoardIsExportedInTheColourOfItsTexture) {
    const auto textured =
        std::ranges::find_if(viewer.nodes_of(Board), [](const Node& node) { return !!node.mesh->texture; });
    ASSERT_NE(textured, viewer.nodes_of(Board).end());
    const MeshHandle face =
        viewer.model_for_export().nodes[Board].pieces[textured - viewer.nodes_of(Board).begin()].mesh;
    const auto [red, green, blue, rust] = face->vertices.front().colour;
    EXPECT_LT(red, green);
    EXPECT_LT(blue, 128);
}

}  // namespace
}  // namespace yard::pc
