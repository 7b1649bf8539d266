#include "engine/studio/plan/first_draft.h"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "engine/exhibit/blocks.h"
#include "engine/exhibit/explode_plan.h"
#include "engine/exhibit/model_check.h"
#include "engine/gltf/reader.h"
#include "engine/scene/orbit_camera.h"
#include "engine/studio/plan/naming.h"

namespace yard::studio {
namespace {

using exhibit::block;
using exhibit::Part;
using testing::ElementsAre;

Exhibit draft_of(const Model& model) { return first_draft({model, std::vector<std::string>(model.nodes.size())}, "a"); }

std::vector<std::string> labels_of(const auto& entries) {
    std::vector<std::string> labels;
    labels.reserve(entries.size());
    for (const auto& entry : entries) labels.push_back(entry.label);
    return labels;
}

/// A model as a visitor sees it.
class Exploded {
public:
    Exploded(const Model& model, const exhibit::Sidecar& sidecar) : split_(model, sidecar), plan_(sidecar, split_) {}

    [[nodiscard]] std::size_t size() const { return split_.parts().size(); }

    [[nodiscard]] Bounds box_of(std::size_t part, float amount = 1) const {
        const Bounds& box = split_.parts()[part].bounds;
        return {box.min + plan_.offset_of(part, amount), box.max + plan_.offset_of(part, amount)};
    }

    [[nodiscard]] bool overlaps_another(std::size_t part) const {
        const Bounds own = box_of(part);
        for (std::size_t other = 0; other < size(); ++other) {
            const Bounds box = box_of(other);
            if (other != part && glm::all(glm::lessThan(glm::max(own.min, box.min), glm::min(own.max, box.max))))
                return true;
        }
        return false;
    }

    /// In radii of the model, at any place of the slider.
    [[nodiscard]] float deepest_sinking() const {
        float depth = 0;
        for (int hundredths = 0; hundredths <= 100; ++hundredths) {
            for (std::size_t part = 0; part < size(); ++part)
                depth = std::max(depth, split_.bounds().min.y - box_of(part, hundredths / 100.0f).min.y);
        }
        return 2 * depth / glm::length(split_.bounds().size());
    }

    /// Whether, from some side above the floor, no other part covers any of nine in ten of its sampled corners.
    [[nodiscard]] bool can_be_seen(std::size_t part) const {
        std::vector<Node> own;
        std::vector<Node> others;
        for (std::size_t each = 0; each < size(); ++each)
            split_.add(each == part ? own : others, split_.parts()[each], {plan_.offset_of(each, 1)});
        std::vector<Vec3> corners;
        for (const Node& node : own) {
            for (const Vertex& vertex : node.mesh->vertices) corners.push_back(node.pose.to_world(vertex.position));
        }
        constexpr std::size_t samples = 20;
        for (int side = 0; side < 24; ++side) {
            const Vec3 toward_eye =
                Orbit{.azimuth = 0.6f + side % 8 * pi / 4, .polar = 1.5f - (side >> 3) * 0.5f}.toward_eye();
            std::size_t covered = 0;
            for (std::size_t sample = 0; sample < samples && covered <= samples / 10; ++sample) {
                const Ray ray{corners[sample * corners.size() / samples], toward_eye};
                covered += std::ranges::any_of(
                    others, [&](const Node& node) { return distance_to_surface(ray, node).has_value(); });
            }
            if (covered <= samples / 10) return true;
        }
        return false;
    }

private:
    exhibit::ExhibitModel split_;
    exhibit::ExplodePlan plan_;
};

TEST(Naming, LabelsAreTidiedAndNamesThatSayNothingAreDropped) {
    EXPECT_EQ(label_from("front_wheel.015"), "Front wheel");
    EXPECT_EQ(label_from("wheel-back-left"), "Wheel back left");
    EXPECT_EQ(label_from("X-ray tube v1.2"), "X-ray tube v1.2");
    EXPECT_EQ(label_from("歯車\n2"), "歯車 2");
    EXPECT_EQ(label_from("Leg.002_low_0"), "Leg low");
    EXPECT_EQ(label_from("Lid:1"), "Lid");
    EXPECT_EQ(label_from("BlinkerLeft"), "Blinker left");
    EXPECT_EQ(label_from("McLaren shim 0.125"), "McLaren shim 0.125");
    for (const char* name : {"", " _ ", "Object_12", "mesh.001"}) EXPECT_EQ(label_from(name), "") << name;
}

TEST(FirstDraft, PartsAndGroupsComeFromTheTreeWhateverItsNames) {
    const Model model{{{"RootNode"},
                       {"axle", {}, 0},
                       block("wheel.001", {-2, 0, 0}, Vec3(1), 1),
                       block("wheel.002", {2, 0, 0}, Vec3(1), 1),
                       {"Кузов", {}, 0},
                       block("Object_4", {0, 2, 0}, Vec3(1), 4),
                       block("", {0, 4, 0}, Vec3(1), 0),
                       {"Seat", {}, 0},
                       block("Seat_Cloth_0", {0, 6, 0}, Vec3(1), 7),
                       block("Seat_Steel_0", {0, 7, 0}, Vec3(1), 7),
                       {"Camera", {}, 0}}};
    const exhibit::Sidecar sidecar = draft_of(model).sidecar;
    EXPECT_THAT(labels_of(sidecar.parts), ElementsAre("Wheel 1", "Wheel 2", "Кузов", "Part 1", "Seat"));
    EXPECT_THAT(labels_of(sidecar.groups), ElementsAre("Axle"));
    EXPECT_EQ(sidecar.parts[1].group, 0);
    EXPECT_EQ(sidecar.parts[2].group, std::nullopt);
    EXPECT_EQ(sidecar.parts[2].name, "part");
    EXPECT_THAT(exhibit::model_errors(model, sidecar), ElementsAre());
}

TEST(FirstDraft, NoTwoPartsHaveOneLabel) {
    Model model;
    for (const char* name : {"body", "body", "body_1", "Düse_3", "Düse_3"}) model.nodes.push_back(block(name, {}));
    const std::vector<Part> parts = draft_of(model).sidecar.parts;
    EXPECT_THAT(labels_of(parts), ElementsAre("Body 2", "Body 3", "Body 1", "Düse 3 (1)", "Düse 3 (2)"));
    EXPECT_EQ(parts[3].name, "duse-3-1");
}

TEST(FirstDraft, AScenesGroundIsHiddenAndSaidToBeButABaseIsNot) {
    const auto on_slab = [](float width) {
        return draft_of({{block("slab", {0, -0.05f, 0}, {width, 0.1f, width}), block("a", y_axis / 2.0f),
                          block("b", y_axis * 1.5f)}})
            .sidecar;
    };
    EXPECT_TRUE(on_slab(100).parts[0].is_hidden);
    EXPECT_LT(glm::length(on_slab(100).parts[1].explode.value_or(Vec3(99))), 5);
    EXPECT_THAT(remarks_on(on_slab(100)), ElementsAre("\"Slab\" looks like the ground, so it is hidden."));
    EXPECT_THAT(remarks_on(on_slab(2.5f)), ElementsAre());
    EXPECT_THAT(remarks_on(draft_of({{block("a", {})}}).sidecar), ElementsAre(testing::HasSubstr("all one piece")));
}

TEST(FirstDraft, BeyondTheLimitSmallPartsJoinTheNearestLargeOne) {
    Model model;
    for (int index = 0; index < 500; ++index) {
        const Vec3 place(index % 25 * 4, 0, (index - index % 25) / 6.25f);
        model.nodes.push_back(block(printed("nut%d", index), place + x_axis, Vec3(0.2f)));
        model.nodes.push_back(block(printed("post%d", index), place));
    }
    const exhibit::Sidecar sidecar = draft_of(model).sidecar;
    ASSERT_EQ(sidecar.parts.size(), exhibit::max_parts);
    EXPECT_THAT(sidecar.parts[77].nodes, ElementsAre("post77", "nut77"));
    EXPECT_EQ(sidecar.parts[77].label, "Post77");
    EXPECT_THAT(remarks_on(sidecar), ElementsAre(testing::HasSubstr("1000 objects")));
}

TEST(Explosion, ALidComesOffBeforeWhatItCoversAndNothingGoesThroughAWall) {
    Model model{{block("crate", {0, 0, 0}, {4, 0.2f, 4}), block("lid", {0, 2.1f, 0}, {4, 0.2f, 4}),
                 block("jewel", {0, 0.6f, 0})}};
    for (const Vec3 side : {x_axis, -x_axis, z_axis, -z_axis})
        model.nodes.push_back(block("", side * 1.9f + y_axis, Vec3(4, 2, 4) - glm::abs(side) * 3.8f));
    for (; model.nodes.size() > 3; model.nodes.pop_back())
        model.nodes[0].pieces.push_back(model.nodes.back().pieces[0]);

    const std::vector<Part> parts = draft_of(model).sidecar.parts;
    const auto offset = [&](int part) { return parts[part].explode.value_or(Vec3(0)); };
    EXPECT_LT(parts[1].stage, parts[2].stage);
    EXPECT_EQ(offset(0), Vec3(0));
    EXPECT_EQ(on_ground(offset(2)), Vec2(0));
    EXPECT_GT(offset(2).y, 1.9f);
}

TEST(Explosion, AFarWheelComesOutFromBehindTheBody) {
    const Model model{{block("body", {0, 1, 0}, {2, 1.4f, 4}), block("wheel", {-1.1f, 0.4f, -1}, {0.2f, 0.8f, 0.8f})}};
    const exhibit::Sidecar sidecar = draft_of(model).sidecar;
    const Exploded exploded(model, sidecar);
    const Vec3 toward_eye = Orbit{.azimuth = sidecar.azimuth, .polar = sidecar.polar}.toward_eye();
    EXPECT_TRUE(distance_to_box({exploded.box_of(1, 0).centre(), toward_eye}, exploded.box_of(0, 0)));
    EXPECT_FALSE(distance_to_box({exploded.box_of(1).centre(), toward_eye}, exploded.box_of(0)));
}

TEST(Explosion, AnyHeapOfBoxesComesWhollyApartAboveTheFloorAndItsFilesReadBack) {
    EXPECT_TRUE(rc::check([] {
        Random random(*rc::gen::arbitrary<std::uint64_t>());
        const float scale = *rc::gen::element(0.001f, 1.0f, 5000.0f);
        const auto any = [&] { return Vec3(random.below(9), random.below(9), random.below(9)) * scale; };
        Model model;
        for (int left = *rc::gen::inRange(1, 14); left > 0; --left)
            model.nodes.push_back(block(*rc::gen::element("", "a", "a.001", "\"<b>\\", "歯"), any(), any() + scale));
        const Exhibit draft = draft_of(model);
        RC_ASSERT(exhibit::model_errors(model, draft.sidecar).empty());
        RC_ASSERT(read_exhibit(write_exhibit(draft)).value_or(Exhibit()) == draft);
        const Exploded exploded(model, draft.sidecar);
        for (std::size_t part = 0; part < exploded.size(); ++part) RC_ASSERT(!exploded.overlaps_another(part));
        RC_ASSERT(exploded.deepest_sinking() < 0.005f);
    }));
}

TEST(Explosion, NineInTenPartsOfARealEngineCanBeSeenAndOverlapNoOther) {
    const std::ifstream file(YARD_ROOT "/../shared/data/models/2CylinderEngine/2CylinderEngine.glb", std::ios::binary);
    if (!file) GTEST_SKIP() << "The sample models are not beside this checkout.";
    const Model model = gltf::read((std::ostringstream() << file.rdbuf()).str()).value_or(gltf::LoadedModel()).model;
    const Exhibit draft = draft_of(model);
    const Exploded exploded(model, draft.sidecar);
    ASSERT_EQ(exploded.size(), 67);
    int clear = 0;
    for (std::size_t part = 0; part < exploded.size(); ++part)
        clear += !exploded.overlaps_another(part) && exploded.can_be_seen(part) ? 1 : 0;
    std::printf("%d of 67 parts are clear.\n", clear);
    EXPECT_GE(clear, 61);
    EXPECT_LT(exploded.deepest_sinking(), 0.005f);
}

}  // namespace
}  // namespace yard::studio
