#include <gtest/gtest.h>

#include "games/pc/playing.h"
#include "games/pc/view/bench_view.h"

namespace yard::pc {
namespace {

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
