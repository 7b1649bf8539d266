// The bench in 3D, with a machine that is in for service.
#include <gtest/gtest.h>

#include "games/pc/scripted_hand.h"
#include "games/pc/sim/handling.h"

namespace yard::pc {
namespace {

class InForService : public testing::Test {
protected:
    [[nodiscard]] BenchViewState state() const {
        BenchViewState shown = view_state_of(bench, held);
        shown.has_power_tools = has_power_tools;
        return shown;
    }
    void open_with(FaultId fault) {
        bench.inflict(fault);
        bench.take_out(Kind::Case);
        hand.settle();
    }

    Bench bench = Bench::assembled({}, Order::Service);
    std::optional<Part> held;
    bool has_power_tools = false;
    ScriptedHand hand{[this](const Move& move) { return handle(bench, held, move); }, [this] { return state(); }};
};

TEST_F(InForService, AStillHoldTakesAPartOutAndADragTurnsTheView) {
    hand.hold(hand.view.screen_of(Card), 0.7f);
    EXPECT_FALSE(bench.is_closed());

    const Vec3 eye = hand.view.camera().offset;
    hand.press(hand.view.screen_of(Card));
    hand.slide(hand.view.screen_of(Card) + hand.pixels(20, 0));
    hand.view.turn({0.02f, 0});
    hand.wait(1);
    hand.lift();
    EXPECT_NE(hand.view.camera().offset, eye);
    EXPECT_TRUE(bench.fitted()[Card]);

    hand.hold(hand.view.screen_of(Card), 0.7f);
    EXPECT_FALSE(bench.fitted()[Card]);
}

TEST_F(InForService, TheBoardIsDraggedFromItsBoxEvenByItsLeverAndKeepsItsCpu) {
    for (const Part part : {PanelLeft, CpuCooler, Card, Board}) handle(bench, held, {Action::TakeOut, part});
    for (const Step step : {Step::BoardOnBench, Step::Cpu}) bench.perform(step);
    bench.fasten_all();
    hand.settle();
    ASSERT_TRUE(bench.is_board_on_bench());
    ASSERT_TRUE(is_in(state().removable, Processor));

    const Vec3 lever = hand.view.poses().placement(Board).to_world(BenchModel(bench.picks()).lever_handle(0));
    hand.drag(hand.view.camera().to_screen(lever), hand.handle_for({Action::Pick, Board}).to);
    EXPECT_FALSE(std::ranges::contains(hand.moves, Action::TakeOut, &Move::action));
    EXPECT_TRUE(bench.fitted()[Board]);
    EXPECT_TRUE(bench.fitted()[Processor]);
}

TEST_F(InForService, EachFaultIsMendedByItsGestureAndNoneIsPointedOut) {
    for (const auto& [fault, move] : {std::pair<FaultId, Move>{ProudStick, {Action::Fasten, Ram2}},
                                      {LooseCpuLead, {Action::Plug, CpuLead, CpuLead}},
                                      {Dust, {Action::Clean, CpuCooler}},
                                      {SnaggedFan, {Action::Clean, FanFront}}}) {
        open_with(fault);
        EXPECT_EQ(hand.view.marker().gesture, Gesture::None) << int(fault);
        hand.work(hand.handle_for(move));
        EXPECT_FALSE(bench.faults()[fault]) << int(fault);
    }
}

TEST_F(InForService, RubbingCleansDustAndDoesNotTurnTheView) {
    open_with(Dust);
    const Vec2 dust = hand.handle_for({Action::Clean, CpuCooler}).at;
    const Vec3 eye = hand.view.camera().offset;
    hand.press(dust);
    for (int stroke = 0; stroke < 10; ++stroke) {
        hand.slide(dust + hand.pixels(stroke % 2 == 0 ? 25 : -25, 0));
        hand.view.turn({0.02f, 0});
    }
    EXPECT_FALSE(bench.faults()[Dust]);
    EXPECT_EQ(hand.view.camera().offset, eye);
}

TEST_F(InForService, DustIsCleanedFromAFanAsFromTheCooler) {
    open_with(Dust);
    hand.hold(hand.view.screen_of(FanRear), 1);
    EXPECT_FALSE(bench.faults()[Dust]);
}

class InForServiceOnAPhone : public InForService {
protected:
    InForServiceOnAPhone() {
        bench.take_out(Kind::Case);
        finger.settle();
    }
    void play(const Move& move) {
        handle(bench, held, move);
        finger.settle();
    }
    [[nodiscard]] float distance() const { return glm::length(finger.view.camera().offset); }

    ScriptedHand finger{[this](const Move& move) { return handle(bench, held, move); }, [this] { return state(); },
                        upright_screen};
};

TEST_F(InForServiceOnAPhone, FromAnySideAPartThatIsSeenWinsOverWhatLiesBehindIt) {
    bench.inflict(Dust);
    int times_seen = 0;
    for (int turn = 0; turn < 60; ++turn) {
        finger.view.turn({0.05f, 0});
        finger.settle();
        const Vec2 drive = finger.view.screen_of(SataDrive);
        if (finger.view.part_at(drive) != SataDrive) continue;
        ++times_seen;
        finger.press(drive);
        EXPECT_EQ(finger.view.hold().part, SataDrive) << turn;
        finger.view.cancel();
    }
    EXPECT_GT(times_seen, 0);
}

TEST_F(InForServiceOnAPhone, APartThatIsScrewedInLeadsOnToItsOwnPlug) {
    for (const Action action : {Action::TakeOut, Action::Pick, Action::PlaceIn}) play({action, SataDrive});
    finger.work(finger.view.marker());
    const Marker plug = finger.view.marker();
    ASSERT_EQ(plug.move, (Move{Action::Plug, DriveLead, DriveLead}));
    EXPECT_GT(finger.view.camera().offset.x, 0);
    EXPECT_TRUE(finger.is_in_free_area(plug.at));
    finger.work(plug);
    EXPECT_EQ(state().open_leads, 0);
}

TEST_F(InForServiceOnAPhone, ADragAcrossTheGlassTurnsTheViewAndOneToTheCaseFitsIt) {
    const Marker glass = finger.handle_for({Action::Pick, PanelLeft});
    const Vec3 eye = finger.view.camera().offset;
    finger.press(glass.at);
    finger.slide(glass.at + finger.pixels(20, 0));
    finger.view.turn({0.02f, 0});
    finger.lift();
    EXPECT_TRUE(finger.moves.empty());
    EXPECT_NE(finger.view.camera().offset, eye);

    finger.work(finger.handle_for(glass.move));
    EXPECT_TRUE(bench.fitted()[PanelLeft]);
}

TEST_F(InForServiceOnAPhone, TheSnaggedWireAnswersAsItsFanDoes) {
    bench.inflict(SnaggedFan);
    finger.settle();
    const Vec3 far_end = BenchModel(bench.picks()).box(FanFront).centre() + Vec3(0.9f, -1, -0.5f);
    finger.tap(finger.view.camera().to_screen(far_end));
    EXPECT_EQ(finger.moves, (std::vector<Move>{{Action::Pick, FanFront}}));
    finger.hold(finger.view.camera().to_screen(far_end), 1);
    EXPECT_FALSE(bench.faults()[SnaggedFan]);
}

TEST_F(InForServiceOnAPhone, PasteIsSeenCloseUpOnceTheCoolerIsOffOrAsItIsSqueezed) {
    const float from_afar = distance();
    play({Action::TakeOut, CpuCooler});
    EXPECT_EQ(finger.view.marker().gesture, Gesture::Paste);
    EXPECT_LT(distance(), from_afar / 2);

    finger.view.reset_view();
    finger.settle();
    const Vec2 cpu = finger.handle_for({Action::ApplyPaste}).at;
    finger.press(cpu);
    finger.wait(0.6f);
    EXPECT_LT(distance(), from_afar / 2);
    EXPECT_LT(finger.pixels_between(finger.view.marker().at, cpu), 1);
    finger.lift();
    EXPECT_EQ(state().paste, pea_of_paste);
}

TEST_F(InForService, PowerToolsNeedOnlyATap) {
    open_with(Dust);
    hand.tap(hand.handle_for({Action::Clean, CpuCooler}).at);
    EXPECT_TRUE(bench.faults()[Dust]);
    has_power_tools = true;
    hand.settle();
    hand.tap(hand.handle_for({Action::Clean, CpuCooler}).at);
    EXPECT_FALSE(bench.faults()[Dust]);
}

}  // namespace
}  // namespace yard::pc
