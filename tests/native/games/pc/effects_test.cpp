#include "games/pc/view/power/effects.h"

#include <gtest/gtest.h>

#include "games/pc/view/bench_model.h"
#include "games/pc/view/power/screens.h"

namespace yard::pc {
namespace {

/// A whole machine, with its effects.
class PoweredBench {
public:
    explicit PoweredBench(std::uint32_t faults = 0) { state.faults = faults; }

    /// Returns whether the last frame changed anything.
    bool wait(float seconds) {
        bool has_changed = false;
        for (int frame = 0; frame < seconds * 60; ++frame)
            has_changed = effects.advance(state, hold, state.paste, 1 / 60.0f, reduced_motion);
        return has_changed;
    }

    std::vector<Node> nodes_of(Part part) {
        std::vector<Node> nodes;
        const auto& built = model_.machine.parts()[part];
        effects.dress(part, {}, built.pieces, model_.machine.add(nodes, built, {}));
        sprites.clear();
        effects.add(nodes, sprites, model_.fixings, {}, z_axis);
        return nodes;
    }

    /// The parts that move in the next frame.
    std::vector<Part> turning() {
        std::vector<Part> parts;
        for (const Part part : parts_with_fans) {
            const std::vector<Node> before = nodes_of(part);
            wait(0.01f);
            if (!std::ranges::equal(nodes_of(part), before, {}, &Node::pose, &Node::pose)) parts.push_back(part);
        }
        return parts;
    }

    bool is_lit() {
        return std::ranges::any_of(nodes_of(Card), [](const Node& node) {
            return node.mesh && !node.mesh->texture && !node.mesh->lights.empty() && node.brightness > 0;
        });
    }

    BenchViewState state{.paste = pea_of_paste};
    Hold hold;
    bool reduced_motion = false;
    Effects effects{state};
    std::vector<Sprite> sprites;

private:
    BenchModel model_{{}};
};

TEST(Effects, AMachineRunsWhileItIsOnAndComesToRestAfterwards) {
    PoweredBench bench;
    EXPECT_FALSE(bench.wait(1));
    EXPECT_FALSE(bench.is_lit());
    bench.state.starts = 1;
    bench.wait(0.1f);
    EXPECT_EQ(bench.turning(), std::vector{FanRear});
    bench.wait(2);
    EXPECT_EQ(bench.turning().size(), 4);
    EXPECT_TRUE(bench.is_lit());
    EXPECT_EQ(bench.effects.dimming(), 1);
    bench.state.starts = 0;
    EXPECT_FALSE(bench.wait(3));
    EXPECT_FALSE(bench.is_lit());
}

TEST(Effects, ASnaggedFanAndADeadCardStandStill) {
    PoweredBench bench(bit(SnaggedFan) | bit(DeadCard));
    bench.state.starts = 1;
    bench.wait(3);
    EXPECT_EQ(bench.turning(), (std::vector{FanRear, CpuCooler}));
}

TEST(Effects, ATwitchEndsAtRestWithItsDebugLightOnAndEachPressRepeatsIt) {
    PoweredBench bench(bit(LooseCpuLead));
    for (const int press : {1, 2}) {
        bench.state.starts = press;
        bench.wait(0.2f);
        EXPECT_EQ(bench.turning().size(), 4);
        EXPECT_FALSE(bench.wait(3));
        bench.nodes_of(Board);
        ASSERT_EQ(bench.sprites.size(), 1);
        EXPECT_EQ(bench.sprites[0].centre, build_fixings({}).debug_lights[0]);
    }
}

TEST(Effects, WithReducedMotionOneFrameShowsTheEnd) {
    PoweredBench bench;
    bench.reduced_motion = true;
    bench.state.starts = 1;
    EXPECT_TRUE(bench.wait(0.01f));
    EXPECT_TRUE(bench.is_lit());
    EXPECT_FALSE(bench.wait(0.01f));
}

TEST(Effects, DustThinsUnderTheHandComesBackIfItStopsAndGoesWithTheFault) {
    PoweredBench bench(bit(Dust));
    const auto dust_after = [&](float seconds) {
        bench.wait(seconds);
        bench.nodes_of(CpuCooler);
        float dust = 0;
        for (const Sprite& tuft : bench.sprites) dust += tuft.opacity;
        return dust;
    };
    const float thick = dust_after(1);
    bench.hold = {Gesture::Clean, CpuCooler, 0.6f};
    EXPECT_LT(dust_after(1), 0.7f * thick);
    bench.hold = {};
    EXPECT_EQ(dust_after(1), thick);
    bench.state.faults = 0;
    EXPECT_GT(dust_after(0.1f), 0);
    EXPECT_EQ(dust_after(2), 0);
}

TEST(Effects, PasteCoversTheLidOnlyIfThereIsEnoughAndOverflowsIfThereIsTooMuch) {
    constexpr float lid_width = 0.33f;
    const auto width_of = [&](float tenths, float spread) {
        std::vector<Node> nodes;
        Paste().add(nodes, {tenths, spread, lid_width}, {});
        return nodes[0].mesh->bounds.size().y;
    };
    EXPECT_LT(width_of(3, 0), width_of(pea_of_paste, 0));
    EXPECT_LT(width_of(pea_of_paste, 0), lid_width / 2);
    EXPECT_LT(width_of(3, 1), 0.85f * lid_width);
    EXPECT_NEAR(width_of(min_good_paste, 1), lid_width, 0.02f);
    EXPECT_LE(width_of(max_good_paste, 1), lid_width);
    EXPECT_GT(width_of(max_paste, 1), lid_width);
}

TEST(Effects, TheCoolerIsClearWhileItSpreadsThePasteAndWhileItIsInspected) {
    PoweredBench bench;
    const auto paste_width = [&] { return bench.nodes_of(Processor).back().mesh->bounds.size().y; };
    const float squeezed = paste_width();
    bench.state.fitted = bit(CpuCooler);
    bench.wait(1.5f);
    EXPECT_GT(paste_width(), 2 * squeezed);
    EXPECT_LT(bench.nodes_of(CpuCooler).front().opacity, 0.1f);
    EXPECT_FALSE(bench.wait(1));
    EXPECT_EQ(bench.nodes_of(CpuCooler).front().opacity, 1);
    bench.state.selected = CpuCooler;
    bench.wait(1);
    EXPECT_LT(bench.nodes_of(CpuCooler).front().opacity, 0.1f);
}

TEST(Effects, ASlowMachineShowsFewerPicturesOfItsScene) {
    const auto pictures_in_a_second = [](int fps) {
        std::vector<float> moments;
        for (int frame = 0; frame < 60; ++frame)
            moments.push_back(scene_seconds({.test_s = frame / 60.0f, .reading = {.fps = fps}}));
        return std::ranges::unique(moments).begin() - moments.begin();
    };
    EXPECT_EQ(pictures_in_a_second(100), 60);
    EXPECT_LT(pictures_in_a_second(30), 10);
}

}  // namespace
}  // namespace yard::pc
