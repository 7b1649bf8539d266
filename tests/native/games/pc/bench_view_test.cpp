#include <map>

#include <gtest/gtest.h>

#include "games/pc/scripted_hand.h"
#include "games/pc/sim/handling.h"

namespace yard::pc {
namespace {

/// Standard; the largest, with four sticks; liquid-cooled; and the two small cases.
constexpr std::array builds_by_hand{"", "u2k2r1g3p2", "k3r0g0", "c1m2u3k0r3g0p3", "c2m3k4r0g1p3"};

/// Guided's course, for any build.
BenchViewState on_a_course(const Round& round) {
    BenchViewState state = round.view_state();
    if (const auto step = round.bench().current_step()) state.next_slot = facts_of(*step).slot();
    return state;
}

/// What should be seen at the handle, if it is a part with any bulk.
std::optional<Part> part_behind(const Marker& marker) {
    const auto part = static_cast<Part>(marker.move.target);
    if (marker.gesture == Gesture::Plug) return Cables;
    if (marker.gesture == Gesture::Paste) return Processor;
    const bool is_solid = !is_panel(part) && !is_fan(part) && part != CpuCooler;
    const bool is_whole = marker.gesture == Gesture::Carry || marker.gesture == Gesture::Press;
    return is_whole && is_solid && part != Board ? std::optional(part) : std::nullopt;
}

TEST(ByGesture, FollowingTheMarkerBuildsAnyMachineOnAnyScreen) {
    for (const char* code : builds_by_hand) {
        for (const Window& screen : {wide_screen, upright_screen, low_screen}) {
            Round round({picks_from(code)}, 1);
            ScriptedHand hand([&](const Move& move) { return play(round, move); }, [&] { return on_a_course(round); },
                              screen);
            for (int gesture = 0; gesture < 60 && !round.view_state().is_powered; ++gesture) {
                const Marker marker = hand.view.marker();
                SCOPED_TRACE(testing::Message() << code << ", " << screen.name << ", gesture " << int(marker.gesture)
                                                << " on " << marker.move.target);
                ASSERT_NE(marker.gesture, Gesture::None);
                EXPECT_TRUE(hand.is_in_free_area(marker.at));
                EXPECT_TRUE(hand.is_in_free_area(marker.to));
                if (const auto part = part_behind(marker)) {
                    // A plug may be two, side by side.
                    EXPECT_TRUE(hand.view.part_at(marker.at) == part ||
                                hand.view.part_at(marker.at + hand.pixels(3, 3)) == part);
                }
                const BenchViewState before = round.view_state();
                hand.work(marker);
                ASSERT_NE(round.view_state(), before);
            }
            EXPECT_TRUE(round.view_state().is_powered) << code;
            EXPECT_EQ(round.view_state().refusals, 0) << code;
            EXPECT_FALSE(round.view_state().is_rear_flipped);
        }
    }
}

TEST(ByGesture, GuidedIsFinishedWithThreeStars) {
    Round round = round_of(Mode::Guided);
    ScriptedHand hand(round, upright_screen);
    for (int gesture = 0; gesture < 60 && !round.outcome(); ++gesture) hand.work(hand.view.marker());
    EXPECT_EQ(round.outcome().value_or(Outcome{}).score.stars, 3);
    EXPECT_EQ(round.view_state().paste, pea_of_paste);
}

TEST(ByGesture, WithNoCourseEveryPartCanBeTakenFromTheWholeBench) {
    for (const Window& screen : {wide_screen, upright_screen, low_screen}) {
        Round round = round_of(Mode::Free);
        ScriptedHand hand(round, screen);
        for (int gesture = 0; gesture < 60 && !round.view_state().is_powered; ++gesture) {
            Marker marker = hand.view.marker();
            const Step step = round.bench().current_step().value_or(Step::PowerOn);
            Move move{Action::Pick, facts_of(step).part};
            if (step == Step::Cables) move = {Action::Plug};
            if (step == Step::Cooler && round.view_state().paste == 0) move = {Action::ApplyPaste};
            if (marker.gesture == Gesture::None) marker = hand.handle_for(move);
            SCOPED_TRACE(testing::Message() << screen.name << ": " << facts_of(step).label);
            ASSERT_TRUE(hand.is_in_free_area(marker.at));
            const std::size_t before = hand.moves.size();
            hand.work(marker);
            ASSERT_GT(hand.moves.size(), before);
            ASSERT_EQ(round.view_state().refusals, 0);
        }
        EXPECT_TRUE(round.view_state().is_powered);
    }
}

TEST(Desk, NothingOverlapsOrSinksAndAllLiesFlat) {
    for (const char* code : builds_by_hand) {
        const BenchModel model(picks_from(code));
        constexpr std::uint32_t all_but_board = bit(Cables) - bit(Processor);
        for (const DeskPlan plan : {DeskPlan{false},
                                    {true},
                                    {false, all_but_board},
                                    {true, all_but_board},
                                    {true, bit(Cables) - bit(PanelLeft) - bit(Board)}}) {
            const DeskLayout desk(model, plan);
            std::vector<Bounds> taken{model.box(CaseFrame)};
            if (plan.gathered == 0) taken.push_back(desk.box);
            for (std::size_t part = PanelLeft; part < Cables; ++part) {
                if (part == Board && plan.gathered != 0) continue;
                const Bounds box = model.box(part, desk.home[part]);
                EXPECT_NEAR(box.min.y, 0, 1e-3) << label_of(part);
                for (const Bounds& other : taken) {
                    const Vec2 shared = on_ground(glm::min(box.max, other.max) - glm::max(box.min, other.min));
                    EXPECT_LT(std::min(shared.x, shared.y), 0) << code << ' ' << label_of(part);
                }
                taken.push_back(box);
            }
        }
    }
}

class AtTheBench : public testing::Test {
protected:
    void go_to(Step step) {
        build_until(round, step);
        hand.settle();
    }
    /// Leaves it loose.
    void put_in(Step step) {
        go_to(step);
        hand.work(wanted());
    }
    [[nodiscard]] Marker wanted() const { return hand.view.wanted(); }
    [[nodiscard]] BenchViewState state() const { return round.view_state(); }
    [[nodiscard]] auto outlined() const {
        return std::ranges::count_if(hand.view.scene().retained(),
                                     [](const Node& node) { return node.outline.has_value(); });
    }

    Round round = round_of(Mode::Guided);
    ScriptedHand hand{round};
};

TEST_F(AtTheBench, ADropNearNoSlotIsNoMistakeAndAWrongSlotIs) {
    hand.drag(wanted().at, wanted().at + hand.pixels(60, -20));
    EXPECT_EQ(hand.moves.back().action, Action::PutDown);
    EXPECT_EQ(state().refusals, 0);
    hand.drag(wanted().at, hand.view.screen_of(bench_slot));
    EXPECT_EQ(state().refusals, 1);
}

TEST_F(AtTheBench, OnEasyAnywhereOnTheCaseWillDo) {
    round.set_tier(Tier::Easy);
    hand.settle();
    hand.drag(wanted().at, hand.view.screen_of(Card));
    EXPECT_TRUE(is_in(state().fitted, Supply));
}

TEST_F(AtTheBench, ATapOnAPartAndOneOnItsPlaceFitIt) {
    hand.tap(wanted().at);
    EXPECT_EQ(state().held, Supply);
    hand.tap(wanted().to);
    EXPECT_TRUE(is_in(state().loose, Supply));
}

TEST_F(AtTheBench, ScrewsThatAreInStayInAndTheRestSpringsBack) {
    put_in(Step::Supply);
    const Vec2 first = wanted().at;
    hand.hold(first, 1.6f * screw_s);
    EXPECT_TRUE(is_in(state().loose, Supply));
    EXPECT_EQ(hand.view.poses().fastened(Supply), 0.25f);
    EXPECT_GT(hand.pixels_between(wanted().at, first), 44);
    hand.hold(wanted().at, 3.2f * screw_s);
    EXPECT_EQ(state().loose, 0);
}

TEST_F(AtTheBench, LosingThePointerEndsAGestureWithNoMove) {
    put_in(Step::Supply);
    hand.moves.clear();
    hand.press(wanted().at);
    hand.wait(0.1f);
    hand.view.cancel();
    hand.wait(2);
    hand.lift();
    EXPECT_TRUE(hand.moves.empty());
}

TEST_F(AtTheBench, TheCpuWaitsOverItsSocketUntilItIsTwistedToTheMark) {
    go_to(Step::Cpu);
    hand.drag(wanted().at, wanted().at + hand.pixels(0, 30));
    EXPECT_TRUE(state().is_lever_up);
    hand.work(wanted());
    ASSERT_EQ(wanted().gesture, Gesture::Twist);
    const auto twist = [&](std::initializer_list<Vec2> path) {
        const Vec2 centre = wanted().at;
        hand.press(centre + hand.pixels(40, 0));
        for (const Vec2 point : path) hand.slide(centre + hand.pixels(point.x, point.y));
        hand.lift();
    };
    twist({{30, -30}, {0, -40}});
    EXPECT_EQ(state().cpu_turns, 3);
    twist({{0, 40}, {-40, 0}, {0, -40}});
    EXPECT_TRUE(is_in(state().loose, Processor));
    EXPECT_EQ(state().refusals, 0);
}

TEST_F(AtTheBench, AStickGoesInWhicheverSlotItIsLetGoOver) {
    go_to(Step::Ram2);
    hand.drag(wanted().at, hand.view.screen_of(Ram3));
    EXPECT_EQ(state().loose, bit(Ram3));
    const float proud = hand.view.poses().placement(Ram3).position.y;
    hand.hold(wanted().at, 0.3f);
    EXPECT_EQ(hand.view.poses().placement(Ram3).position.y, proud);
    hand.hold(wanted().at, 0.45f);
    EXPECT_EQ(state().loose, 0);
}

TEST_F(AtTheBench, PasteGrowsWhileItIsHeldAndATapGivesNone) {
    go_to(Step::Cooler);
    hand.tap(wanted().at);
    EXPECT_EQ(state().paste, 0);
    hand.press(wanted().at);
    hand.wait(0.3f);
    EXPECT_NEAR(hand.view.paste(), 5, 0.01);
    hand.wait(5);
    EXPECT_EQ(state().paste, max_paste);
}

TEST_F(AtTheBench, TooLittlePasteKeepsTheCameraOnTheCpuForATopUp) {
    go_to(Step::Cooler);
    const Vec3 eye = hand.view.camera().offset;
    hand.hold(wanted().at, 0.25f);
    ASSERT_GT(state().paste, 0);
    EXPECT_EQ(hand.view.camera().offset, eye);
    ASSERT_EQ(hand.view.marker().gesture, Gesture::Paste);
    hand.hold(wanted().at, 0.3f);
    EXPECT_EQ(wanted().move, (Move{Action::Pick, CpuCooler}));
}

TEST_F(AtTheBench, ATapAwayFromThinPasteBringsTheCoolerIntoReach) {
    go_to(Step::Cooler);
    hand.hold(wanted().at, 0.25f);
    hand.tap(wanted().at + hand.pixels(250, 0));
    ASSERT_TRUE(hand.is_in_free_area(wanted().at));
    hand.work(wanted());
    EXPECT_TRUE(is_in(state().fitted, CpuCooler));
    EXPECT_LT(state().paste, min_good_paste);
}

TEST_F(AtTheBench, TheCoolersScrewsShowOnlyOnceItIsSolid) {
    put_in(Step::Cooler);
    for (const Action action : {Action::Pick, Action::PlaceIn}) play(round, {action, CpuCooler});
    hand.wait(1.2f);
    EXPECT_EQ(outlined(), 0);
    EXPECT_EQ(hand.view.marker().gesture, Gesture::None);
    hand.settle();
    EXPECT_EQ(outlined(), part_facts[CpuCooler].screws);
    EXPECT_EQ(hand.view.marker().gesture, Gesture::Screw);
}

TEST_F(AtTheBench, ATapOnAPlugAndOneOnItsConnectorPlugItIn) {
    go_to(Step::Cables);
    for (std::size_t lead = 0; lead < lead_count && state().open_leads != 0; ++lead) {
        const Move move = wanted().move;
        hand.tap(wanted().at);
        EXPECT_EQ(hand.view.marker().at, wanted().to);
        hand.tap(wanted().to);
        EXPECT_TRUE(is_in(state().plugged, move.target)) << move.target;
    }
    EXPECT_EQ(state().refusals, 0);
}

TEST_F(AtTheBench, WithTheCablesHeldOnlyTheWantedPlugIsOutlinedAndATapPlugsItIn) {
    go_to(Step::Cables);
    play(round, {Action::Pick, Cables});
    hand.settle();
    EXPECT_EQ(outlined(), 1);
    const Marker plug = wanted();
    hand.tap(plug.to);
    EXPECT_TRUE(is_in(state().plugged, plug.move.target));
}

TEST_F(AtTheBench, APanelsPlaceOrOneBehindTheTrayIsNeverTheWrongSlot) {
    for (const Part slot : {PanelLeft, PanelRight, PanelFront, SataDrive}) {
        hand.drag(wanted().at, hand.view.screen_of(slot));
        EXPECT_NE(hand.moves.back(), (Move{Action::PlaceIn, slot}));
    }
}

TEST_F(AtTheBench, TheDriveWaitsOverASpareSlotAndThenGoesToTheFirst) {
    const BenchModel model(round.bench().picks());
    ASSERT_EQ(model.fixings.spare_drive_slots.size(), 2);
    for (const Vec3 way : model.fixings.spare_drive_slots) {
        Round fresh = round_of(Mode::Guided);
        build_until(fresh, Step::Nvme);
        ScriptedHand mouse(fresh);
        const Vec3 middle = model.box(NvmeDrive).centre();
        const Vec3 spare = mouse.view.poses().placement(Board).to_world(middle + way);
        mouse.press(mouse.view.wanted().at);
        mouse.slide(mouse.view.camera().to_screen(spare));
        mouse.wait(0.5f);
        EXPECT_LT(glm::distance(mouse.view.poses().placement(NvmeDrive).to_world(middle), spare), 0.3f);
        mouse.lift();
        EXPECT_TRUE(is_in(fresh.view_state().fitted, NvmeDrive));
    }
}

TEST_F(AtTheBench, OnNormalOnlyTheHeldPartsPlaceGlows) {
    round.set_mode(Mode::Free);
    play(round, {Action::Pick, CpuCooler});
    hand.settle();
    const auto pieces = std::ssize(BenchModel(round.bench().picks()).machine.parts()[CpuCooler].pieces);
    EXPECT_EQ(outlined(), 2 * pieces) << "the cooler, and its ghost";
}

TEST_F(AtTheBench, InWontBootATapOnAStickBringsAllFourWithinAFingersReach) {
    round.set_mode(Mode::WontBoot);
    const BenchModel model(round.bench().picks());
    for (const Window& screen : {wide_screen, upright_screen, low_screen}) {
        play(round, {Action::PutDown});
        ScriptedHand finger(round, screen);
        const auto crest_of = [&](std::size_t stick) {
            const Bounds& box = model.box(stick);
            return finger.view.camera().to_screen({box.min.x, box.max.y - 0.3f, box.centre().z});
        };
        finger.tap(crest_of(Ram4));
        ASSERT_TRUE(is_stick(state().selected));
        EXPECT_GT(finger.pixels_between(crest_of(Ram1), crest_of(Ram2)), 36) << screen.name;
        for (const Part stick : {Ram1, Ram2, Ram3, Ram4}) {
            EXPECT_TRUE(finger.is_in_free_area(crest_of(stick)));
            if (state().selected != stick) finger.tap(crest_of(stick) + finger.pixels(14, 0));
            EXPECT_EQ(state().selected, stick) << screen.name;
        }
    }
}

TEST_F(AtTheBench, APlugInAnotherLeadsConnectorIsAMistake) {
    go_to(Step::Cables);
    hand.drag(wanted().at, hand.handle_for({Action::Plug, CardLead, CardLead}).to);
    EXPECT_EQ(hand.moves.back(), (Move{Action::Plug, BoardLead, CardLead}));
    EXPECT_EQ(state().refusals, 1);
}

TEST_F(AtTheBench, APlaceStaysWhereItIsOnTheScreenAsTheCameraClosesIn) {
    round.set_mode(Mode::Free);
    go_to(Step::Nvme);
    const Marker drive = hand.handle_for({Action::Pick, NvmeDrive});
    const float distance = glm::length(hand.view.camera().offset);
    hand.press(drive.at);
    hand.slide(drive.at + hand.pixels(20, 20));
    hand.wait(1);
    EXPECT_LT(glm::length(hand.view.camera().offset), distance / 2);
    EXPECT_LT(hand.pixels_between(hand.view.screen_of(NvmeDrive), drive.to), 1);
}

TEST_F(AtTheBench, APartFliesToItsPlaceWhoeverMovedItAndThenNothingIsDrawn) {
    fit(round, Supply);
    hand.wait(0.2f);
    EXPECT_GT(glm::length(hand.view.poses().placement(Supply).position), 0.5f);
    hand.settle();
    EXPECT_EQ(hand.view.poses().placement(Supply).position, Vec3(0));
    EXPECT_FALSE(hand.view.advance(0.1f, hand.display));
}

TEST_F(AtTheBench, WithReducedMotionAllArrivesAtOnceButAHoldTakesItsTime) {
    hand.display.reduced_motion = true;
    hand.work(wanted());
    hand.hold(wanted().at, 0.5f);
    EXPECT_TRUE(is_in(state().loose, Supply));
    round.work({Action::Fasten, Supply});
    hand.wait(0.15f);
    EXPECT_TRUE(hand.view.is_settled());
}

TEST_F(AtTheBench, ASmallPartIsAtLeastAFingerWide) {
    round.set_mode(Mode::Free);
    ScriptedHand finger(round, upright_screen);
    for (const Part part : {Processor, NvmeDrive, Ram2}) {
        for (const Vec2 offset : {Vec2(0, 22), Vec2(0, -22), Vec2(21, 0), Vec2(-21, 0)}) {
            finger.press(finger.handle_for({Action::Pick, part}).at + finger.pixels(offset.x, offset.y));
            EXPECT_EQ(finger.view.hold().part, part) << offset.x << ", " << offset.y;
            finger.view.cancel();
        }
    }
}

TEST_F(AtTheBench, HardPointsNothingOut) {
    round.set_tier(Tier::Hard);
    hand.settle();
    EXPECT_EQ(hand.view.marker().gesture, Gesture::None);
    EXPECT_EQ(wanted().gesture, Gesture::Carry);
}

TEST_F(AtTheBench, XrayIsForHeatAloneSinceAMachineThatWillNotBootIsOpen) {
    round.set_mode(Mode::WontBoot);
    hand.settle();
    EXPECT_EQ(hand.view.xray(), 0);
    hand.tap(hand.view.screen_of(Supply));
    EXPECT_EQ(state().selected, Supply);
    hand.view.show_heat(true);
    EXPECT_EQ(hand.view.xray(), 1);
}

TEST(ByGesture, WontBootsFaultsThatCanBeSeenAreMendedWhereTheyAre) {
    const std::map<FaultId, Move> remedies{{ProudStick, {Action::Fasten, Ram2}},
                                           {LooseCpuLead, {Action::Plug, CpuLead, CpuLead}},
                                           {LooseCardLead, {Action::Plug, CardLead, CardLead}},
                                           {Dust, {Action::Clean, CpuCooler}},
                                           {SnaggedFan, {Action::Clean, FanFront}}};
    FaultSet mended;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Round round = round_of(Mode::WontBoot, Tier::Expert, seed);
        ScriptedHand hand(round, upright_screen);
        for (const auto& [fault, move] : remedies) {
            if (!is_in(round.view_state().faults, fault)) continue;
            EXPECT_TRUE(hand.is_in_free_area(hand.handle_for(move).at));
            hand.work(hand.handle_for(move));
            EXPECT_FALSE(is_in(round.view_state().faults, fault)) << all_faults()[fault].name;
            mended.set(fault);
        }
        EXPECT_EQ(round.view_state().refusals, 0);
    }
    EXPECT_EQ(mended.count(), remedies.size());
}

TEST(ByGesture, WhateverThePointerAndTheKeysDoTheViewComesToRestWithEveryPartSomewhere) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Round round = round_of(Mode::Free, Tier::Normal, seed);
        ScriptedHand hand(round, seed % 2 == 0 ? low_screen : upright_screen);
        Random random(seed);
        for (int event = 0; event < 300; ++event) {
            const std::vector<Marker> handles = hand.view.markers();
            const Marker some = handles.empty() ? Marker{} : handles[random.below(handles.size())];
            switch (random.below(7)) {
                case 0: hand.press(some.at); break;
                case 1: hand.slide(some.to); break;
                case 2: hand.view.release(); break;
                case 3: hand.view.turn(some.at); break;
                case 4: do_something(round, random); break;
                default: hand.wait(0.15f);
            }
        }
        hand.view.cancel();
        hand.settle();
        EXPECT_TRUE(hand.view.is_settled()) << seed;
        for (std::size_t part = 0; part < Cables; ++part) {
            const BenchViewState state = round.view_state();
            if (part != Board) {
                EXPECT_EQ(hand.view.poses().is_shown(part), is_in(state.fitted | state.on_desk, part));
            }
            EXPECT_LT(glm::length(hand.view.poses().placement(part).position), 30);
        }
    }
}

}  // namespace
}  // namespace yard::pc
