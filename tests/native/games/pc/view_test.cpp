#include <gtest/gtest.h>

#include "engine/exhibit/viewer.h"
#include "games/pc/playing.h"
#include "games/pc/view/bench_view.h"
#include "games/pc/view/heat_map.h"
#include "games/pc/view/machine/machine.h"
#include "support/files.h"

namespace yard::pc {
namespace {

exhibit::Sidecar sidecar() {
    return exhibit::read_sidecar(test::read_file(test::checkout / "content/exhibits/pc.json")).value();
}

Bounds bounds_of(const Model::Node& node) {
    Bounds box;
    for (const Model::Piece& piece : node.pieces) piece.add_to(box);
    return {box.min * 100.0f, box.max * 100.0f};
}

TEST(Machine, EachPartHasItsSizeAndPlace) {
    const std::vector<std::pair<Vec3, Vec3>> sizes_and_centres{
        {{220, 486, 460}, {0, 243, 0}},   {{6, 456, 452}, {-114, 250, 0}},    {{4, 460, 450}, {113, 250, 0}},
        {{220, 470, 8}, {0, 250, 237}},   {{32, 305, 249}, {70, 303, -86}},   {{5, 45, 45}, {82, 365, -95}},
        {{154, 127, 80}, {3, 365, -81}},  {{44, 136, 5}, {61, 360, -32}},     {{44, 136, 5}, {61, 360, -22}},
        {{44, 136, 5}, {61, 360, -12}},   {{44, 136, 5}, {61, 360, -2}},      {{133, 80, 334}, {19, 250, -54}},
        {{151, 86, 164}, {0, 68, -139}},  {{7, 24, 83}, {80, 202, -102}},     {{7, 70, 105}, {101, 200, 78}},
        {{120, 120, 29}, {-5, 340, 210}}, {{120, 120, 29}, {-10, 375, -211}}, {{136, 370, 351}, {28, 270, -27}}};
    const Model model = build_machine({});
    const exhibit::Sidecar listed = sidecar();
    ASSERT_EQ(model.nodes.size(), part_count);
    for (std::size_t part = 0; const auto& [size, centre] : sizes_and_centres) {
        const Model::Node& node = model.nodes[part];
        EXPECT_EQ(node.name, listed.parts[part++].name);
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_NEAR(bounds_of(node).size()[axis], size[axis], std::max(5.0f, size[axis] / 10)) << node.name;
            EXPECT_NEAR(bounds_of(node).centre()[axis], centre[axis], std::max(5.0f, std::abs(centre[axis]) / 10))
                << node.name;
        }
    }
}

TEST(Machine, ItFollowsThePicksWithinItsTriangles) {
    const Model shipped = build_machine({});
    for (const auto& [kind, part] : {std::pair{Kind::Case, CaseFrame},
                                     {Kind::Motherboard, Board},
                                     {Kind::Cooler, CpuCooler},
                                     {Kind::Ram, Ram2},
                                     {Kind::Gpu, Card},
                                     {Kind::Psu, Supply},
                                     {Kind::Fan, FanFront}}) {
        float greatest_change_mm = 0;
        for (std::size_t index = 0; index < facts_of(kind).count; ++index) {
            const Model model = build_machine(Picks{}.with(kind, index));
            EXPECT_LE(model.triangle_count(), 250'000);
            greatest_change_mm = std::max(greatest_change_mm, glm::distance(bounds_of(model.nodes[part]).size(),
                                                                            bounds_of(shipped.nodes[part]).size()));
        }
        EXPECT_GT(greatest_change_mm, 10) << facts_of(kind).id;
    }
}

TEST(Machine, TheCpuRidesWithTheBoardBeforeItLeavesIt) {
    exhibit::Viewer viewer(sidecar(), build_machine({}));
    const auto from_board = [&](float amount) {
        viewer.open_at({.explode = amount}, {}, false);
        return viewer.middle_of(Processor) - viewer.middle_of(Board);
    };
    EXPECT_LT(glm::distance(from_board(0.5f), from_board(0)), 1e-4);
    EXPECT_GT(glm::distance(from_board(1), from_board(0)), 1);
}

TEST(Machine, TheFirstReleasesSidecarStillMovesItAsItDid) {
    const std::string text = test::read_file(test::checkout / "tests/fixtures/pc-sidecar-version-1.json");
    exhibit::Viewer viewer(exhibit::read_sidecar(text).value(), build_machine({}));
    const float rest = viewer.middle_of(Processor).x;
    for (const auto& [amount, x] : {std::pair{1 / 3.0f, 0.0f}, {0.5f, -0.15f}, {0.75f, -0.4875f}, {1.0f, -1.5f}}) {
        viewer.open_at({.explode = amount}, {}, false);
        EXPECT_NEAR(viewer.middle_of(Processor).x - rest, x, 1e-4);
    }
}

TEST(Machine, ALinkToAPartShowsItThoughItNowExplodesElsewhere) {
    exhibit::Viewer viewer(sidecar(), build_machine({}));
    viewer.open_at({.explode = 1, .selected = Processor}, {}, false,
                   exhibit::parse_saved_camera("-1200,1300,1100,-192,344,-282"));
    EXPECT_NEAR(viewer.orbit().azimuth, -1.2, 1e-4);
    EXPECT_EQ(viewer.part_at({0, 0}), Processor);
}

TEST(Machine, AnAuthoredViewGivesTheVisitorsAngleBack) {
    exhibit::Viewer viewer(sidecar(), build_machine({}));
    const exhibit::Display instant{.reduced_motion = true};
    viewer.advance(0, {.selected = Card}, instant);
    EXPECT_GT(viewer.orbit().polar, pi / 2);
    viewer.advance(0, {}, instant);
    EXPECT_NEAR(viewer.orbit().polar, 1.12, 1e-4);
}

TEST(Machine, ClicksPassThroughTheGlassButNotItsBorder) {
    const Model model = build_machine({});
    const exhibit::Viewer viewer(sidecar(), model);
    const auto part_at = [&](Vec3 point) { return viewer.part_at(viewer.camera().to_screen(point)); };
    EXPECT_EQ(part_at(viewer.middle_of(CpuCooler)), CpuCooler);
    const Bounds pane = bounds_of(model.nodes[PanelLeft]);
    EXPECT_EQ(part_at(Vec3(pane.centre().x, pane.min.y + 6, 0) / 100.0f), PanelLeft);
}

TEST(Heat, TheHotterThePartTheRedderAndTheMoreItIsDyed) {
    const std::vector<ColourOverlay> overlays = heat_overlays({});
    EXPECT_NEAR(overlays[Processor].albedo_mix, 0.35 + 0.6 * (0.583 - 0.25) / 0.37, 1e-3);
    EXPECT_GT(channels(overlays[Processor].colour).x, 0.9f);
    EXPECT_GT(channels(overlays[SataDrive].colour).z, 0.6f);
    EXPECT_EQ(overlays[FanFront].albedo_mix, 0);
}

class OnTheBench : public testing::Test {
protected:
    bool settle() {
        view.show(round.view_state());
        for (int frame = 0; frame < 40; ++frame) view.advance(0.1f, {});
        return view.advance(0.1f, {});
    }
    /// Passing this many millimetres above the slot's middle.
    std::optional<assembly::SocketId> drop_above(assembly::SocketId slot, float millimetres = 0) {
        return view.slot_at(view.camera().to_screen(view.middle_of(slot) + y_axis * millimetres / 100.0f));
    }

    Round round = round_of(Mode::Guided);
    BenchView view{round.view_state()};
};

TEST_F(OnTheBench, ADropPrefersItsOwnSlotThenTheNearestThenNone) {
    build_until(round, Step::Cpu);
    round.pick(Ram4);
    settle();
    EXPECT_EQ(drop_above(Ram2), Ram4);
    EXPECT_EQ(drop_above(NvmeDrive), NvmeDrive);
    round.pick(NvmeDrive);
    settle();
    EXPECT_EQ(drop_above(NvmeDrive, -46), NvmeDrive);
    EXPECT_EQ(drop_above(NvmeDrive, -56), std::nullopt);
}

TEST_F(OnTheBench, OnEasyAnywhereOnTheCaseWillDo) {
    round.pick(Supply);
    settle();
    EXPECT_NE(drop_above(FanFront), Supply);
    round.set_tier(Tier::Easy);
    round.pick(Supply);
    settle();
    EXPECT_EQ(drop_above(FanFront), Supply);
}

TEST_F(OnTheBench, PartsRideOnTheBoardAndNothingIsDrawnWhileNothingMoves) {
    build_until(round, Step::BoardInCase);
    EXPECT_FALSE(settle());
    const Vec3 from_board = view.middle_of(Processor) - view.middle_of(bench_slot);
    fit(round, Board);
    EXPECT_FALSE(settle());
    EXPECT_LT(glm::distance(view.middle_of(Processor) - view.middle_of(Board), from_board), 1e-4f);
}

TEST_F(OnTheBench, XrayIsSetByHeatAndByAMachineThatWillNotBoot) {
    EXPECT_EQ(view.xray(), 0);
    round.set_mode(Mode::WontBoot);
    settle();
    EXPECT_EQ(view.xray(), 1);
    view.advance(0, {.is_dark = true});
    EXPECT_EQ(view.xray(), 0.7f);
    view.show_heat(true);
    EXPECT_EQ(view.xray(), 1);
}

}  // namespace
}  // namespace yard::pc
