#include "games/rod/view/rod_model.h"

#include <utility>

#include <gmock/gmock.h>

#include "engine/scene/imported_car.h"
#include "games/rod/sim/garage.h"

namespace yard::rod {
namespace {

Model model_of(std::string_view code) {
    return unpack_model(pack(rod_model(Garage(hotrod::build_from(code).value()).save()).value().model));
}

bool is_painted(const Model& model, std::array<std::uint8_t, 3> rgb) {
    return std::ranges::any_of(model.nodes[0].pieces, [&](const Model::Piece& piece) {
        return std::ranges::any_of(piece.mesh->vertices, [&](const Vertex& vertex) {
            return std::ranges::equal(std::span(vertex.colour).first(3), rgb);
        });
    });
}

TEST(RodModel, ItFacesPlusZWithAWheelAtEachCorner) {
    const ImportedCar car(model_of("1-1233334-3f7f86-055"));
    EXPECT_LT(glm::distance(car.hub(0), {0.95f, 0.42f, 1.35f}), 0.01);
    EXPECT_LT(glm::distance(car.hub(3), {-0.95f, 0.42f, -1.35f}), 0.01);
    EXPECT_NEAR(car.bounds().min.y, 0, 0.02);
}

TEST(RodModel, OneFromALinkIsTheSameAsItsOwnersAndABadLinkSaysWhy) {
    const char* code = "1-62333304-74408c-055";
    EXPECT_EQ(pack(shared_rod_model(code).value().model),
              pack(rod_model(Garage(hotrod::build_from(code).value()).save()).value().model));
    EXPECT_GT(shared_rod_model(code).value().tuning.thrust, 1.5f);  // It has the blower.
    EXPECT_THAT(shared_rod_model("1-62333304-7440").error(), testing::HasSubstr("damaged or cut short"));
    EXPECT_THAT(shared_rod_model("1-6-74408c-055").error(), testing::StartsWith("The shared rod cannot be driven"));
}

TEST(RodModel, ItsPartsAndPaintGoWithIt) {
    const Model plain = model_of("1-1233334-3f7f86-055");
    const Model dressed = model_of("1-623333445abc-ff00aa-000");
    EXPECT_GT(dressed.nodes[0].pieces.size(), plain.nodes[0].pieces.size() + 4);
    EXPECT_TRUE(is_painted(dressed, {0xff, 0, 0xaa}));
    EXPECT_FALSE(is_painted(plain, {0xff, 0, 0xaa}));
}

TEST(RodModel, ItsHeadlampsLightTheWayInAnotherGame) {
    std::vector<Node> nodes;
    ImportedCar(model_of("1-1233334-3f7f86-055")).add_body(nodes, {}, std::to_underlying(Lamp::Head));
    int beams = 0;
    for (const Node& node : nodes) {
        for (const Light& light : node.mesh->lights)
            beams += light.lamp == Lamp::Head && light.placed(node.pose).direction.z > 0.9f ? 1 : 0;
    }
    EXPECT_EQ(beams, 2);
}

TEST(RodModel, OneThatIsUnfinishedOrDamagedIsRefusedWithTheReason) {
    EXPECT_THAT(rod_model("").error(), testing::HasSubstr("needs an engine"));
    EXPECT_THAT(rod_model("not a garage").error(), testing::HasSubstr("cannot be read"));
}

}  // namespace
}  // namespace yard::rod
