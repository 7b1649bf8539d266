// The work of the hand, one gesture at a time.
#include "games/pc/sim/handling.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/pc/playing.h"
#include "support/present.h"

namespace yard::pc {
namespace {

using testing::HasSubstr;

class ByHand : public testing::Test {
protected:
    Cue work(Action action, std::uint32_t target = 0, std::uint32_t option = 0) {
        const Reply reply = play(round, {action, target, option});
        said = reply.text;
        return reply.cue;
    }

    Round round = round_of(Mode::Guided, Tier::Hard);
    const Bench& bench = round.bench();
    std::string said;
};

TEST_F(ByHand, TheCpuNeedsItsLeverUpAndItsCornerOnTheMarkAndNeitherSlipIsAMistake) {
    build_until(round, Step::Cpu);
    work(Action::Pick, Processor);
    EXPECT_EQ(work(Action::Place), Cue::Blocked);
    EXPECT_THAT(said, HasSubstr("lever"));
    EXPECT_EQ(work(Action::LiftLever), Cue::Levered);
    work(Action::Turn, Processor);
    EXPECT_EQ(work(Action::Place), Cue::Blocked);
    EXPECT_THAT(said, HasSubstr("1 quarter turn from"));
    work(Action::Turn, Processor);
    EXPECT_EQ(work(Action::Place), Cue::Seated);
    EXPECT_EQ(work(Action::Turn, Processor), Cue::None);
    EXPECT_EQ(bench.current_step(), Step::Cpu);
    EXPECT_EQ(work(Action::Fasten, Processor), Cue::Levered);
    EXPECT_EQ(bench.current_step(), Step::Ram2);
    EXPECT_EQ(round.mistakes(), 0);
}

TEST_F(ByHand, AnyStickGoesInAnySlotAndAPairOnOneChannelIsSlower) {
    round = round_of(Mode::Free);
    round.swap({Kind::Ram, 0});
    build_until(round, Step::Ram2);
    work(Action::Pick, Ram4);
    EXPECT_EQ(work(Action::PlaceIn, Ram1), Cue::Seated);
    EXPECT_FALSE(bench.is_in_tray(Ram4));
    work(Action::Pick, Ram2);
    EXPECT_EQ(work(Action::PlaceIn, Ram1), Cue::Blocked);
    EXPECT_EQ(work(Action::PlaceIn, Ram2), Cue::Seated);
    EXPECT_THAT(said, HasSubstr("best in slots 2 and 4"));
    EXPECT_EQ(round.view_state().open & all_sticks.to_ulong(), 0);
    build_until(round);
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
    EXPECT_EQ(round.mistakes(), 0);
    EXPECT_TRUE(round.view_state().condition().is_single_channel);
}

TEST_F(ByHand, ABoardWithTwoSlotsOffersOnlyThose) {
    round = Round({picks_from("m3r0")}, 1);
    build_until(round, Step::Ram2);
    EXPECT_EQ(round.view_state().open & all_sticks.to_ulong(), bit(Ram2) | bit(Ram4));
    work(Action::Pick, Ram2);
    EXPECT_EQ(work(Action::PlaceIn, Ram1), Cue::Refused);
}

TEST_F(ByHand, TheDriveIsTiltedThenScrewedAndTheBoardWaitsForBoth) {
    build_until(round, Step::Nvme);
    work(Action::Pick, NvmeDrive);
    work(Action::Place);
    work(Action::Pick, Board);
    for (const Cue cue : {Cue::Tilted, Cue::Screwed}) {
        EXPECT_EQ(work(Action::Place), Cue::Blocked);
        EXPECT_EQ(work(Action::Fasten, NvmeDrive), cue);
    }
    EXPECT_EQ(work(Action::Place), Cue::Seated);
}

TEST_F(ByHand, PasteAddsUpUntilTheCoolerIsOn) {
    build_until(round, Step::Cooler);
    work(Action::ApplyPaste, 3);
    EXPECT_THAT(said, HasSubstr("only a dab"));
    EXPECT_EQ(prompt_for(bench, Step::Cooler).instruction, "Apply thermal paste");
    work(Action::ApplyPaste, 5);
    EXPECT_THAT(said, HasSubstr("about a pea"));
    work(Action::ApplyPaste, UINT32_MAX);
    EXPECT_EQ(bench.fitting().paste, max_paste);
    fit(round, CpuCooler);
    EXPECT_FALSE(can_add_paste(bench));
}

TEST_F(ByHand, TheRearFanBlowsInUnlessItIsTurnedAndAResetForgetsThat) {
    build_until(round, Step::FanRear);
    work(Action::Pick, FanRear);
    work(Action::Place);
    EXPECT_THAT(said, HasSubstr("wrong way"));
    EXPECT_TRUE(bench.build().flips.rear);
    Round slipped = round;
    slipped.reset();
    EXPECT_EQ(slipped.bench().build(), Build{});
    EXPECT_EQ(work(Action::Turn, FanRear), Cue::Flipped);
    EXPECT_EQ(bench.build(), Build{});
}

TEST_F(ByHand, EachLeadHasItsOwnConnectorAndThePanelsWaitForAllFour) {
    build_until(round, Step::Cables);
    EXPECT_EQ(work(Action::Plug, CpuLead, CardLead), Cue::Refused);
    EXPECT_EQ(round.mistakes(), 1);
    for (const Lead lead : {DriveLead, CpuLead, BoardLead, CardLead}) {
        EXPECT_FALSE(bench.is_possible(Step::PanelLeft));
        EXPECT_EQ(work(Action::Plug, lead, lead), Cue::Plugged);
    }
    EXPECT_TRUE(bench.is_possible(Step::PanelLeft));
}

TEST_F(ByHand, InFreeTheInstructionFollowsWhatThePlayerHasBegun) {
    round = round_of(Mode::Free);
    fit(round, Board);
    EXPECT_EQ(round.shown_step(), Step::Supply);
    work(Action::LiftLever);
    EXPECT_EQ(round.shown_step(), Step::Cpu);
    work(Action::Pick, NvmeDrive);
    EXPECT_EQ(round.shown_step(), Step::Nvme);
    EXPECT_EQ(round.view_state().glowing, bit(NvmeDrive));
}

TEST_F(ByHand, NextStepAlonePlugsInEveryLead) {
    build_until(round, Step::Cables);
    for (std::size_t press = 0; press <= lead_count; ++press) work(Action::NextStep);
    EXPECT_EQ(round.chosen(), PanelLeft);
}

TEST_F(ByHand, ACardWhoseLeadIsOutSaysSoWhenItIsInspected) {
    round = round_of(Mode::WontBoot, Tier::Easy);
    while (round.faults().front().fault->id() != LooseCardLead) round.reset();
    work(Action::Pick, Card);
    work(Action::Inspect);
    EXPECT_THAT(said, HasSubstr("its lead"));
}

TEST_F(ByHand, NothingComesOutAgainInARound) {
    build_until(round, Step::Cpu);
    EXPECT_EQ(work(Action::TakeOut, Supply), Cue::None);
    EXPECT_TRUE(bench.fitted()[Supply]);
}

TEST_F(ByHand, AFaultThatShowsIsMendedByItsGesture) {
    for (const auto& [fault, move] : {std::pair{ProudStick, Move{Action::Fasten, Ram2}},
                                      {LooseCpuLead, {Action::Plug, CpuLead, CpuLead}},
                                      {LooseCardLead, {Action::Plug, CardLead, CardLead}},
                                      {Dust, {Action::Clean, CpuCooler}},
                                      {SnaggedFan, {Action::Clean, FanFront}}}) {
        round = round_of(Mode::WontBoot, Tier::Hard);
        while (round.faults().front().fault->id() != fault) round.reset();
        EXPECT_TRUE(is_in(round.view_state().faults, fault));
        EXPECT_TRUE(play(round, move).is_work());
        EXPECT_TRUE(round.faults().front().is_fixed);
        EXPECT_FALSE(is_in(round.view_state().faults, fault));
        EXPECT_EQ(play(round, move).cue, Cue::None);
        EXPECT_EQ(round.mistakes(), 0);
    }
}

TEST_F(ByHand, OnlyASpareShowsUpAPartThatLooksFine) {
    round = round_of(Mode::WontBoot, Tier::Hard);
    while (round.faults().front().fault->id() != DeadCard) round.reset();
    for (const Part part : {Board, Card}) {
        work(Action::Pick, part);
        work(Action::Inspect);
        EXPECT_THAT(said, HasSubstr("looks fine"));
        work(Action::TrySpare);
        EXPECT_THAT(said, HasSubstr(part == Card ? "one fault goes" : "nothing changes"));
    }
    EXPECT_EQ(round.mistakes(), 0);
    EXPECT_EQ(round.seconds(), 2 * spare_cost_s);
}

class InService : public testing::Test {
protected:
    Reply work(Action action, std::uint32_t target = 0) { return handle(bench, held, {action, target}); }

    /// With the first button, and the part that the next step wants.
    void rebuild() {
        for (int move = 0; move < 200 && bench.current_step() != Step::PowerOn; ++move) {
            const Part part = facts_of(test::present(bench.current_step())).part;
            if (held != part && bench.is_in_tray(part)) work(Action::Pick, part);
            if (held != part) work(Action::PutDown);
            handle(bench, held, choices_at(bench, held).all.front().move);
        }
    }

    Bench bench = Bench::assembled({}, Order::Service);
    std::optional<Part> held;
};

TEST_F(InService, APartComesOutOnlyOnceWhatIsOverItHas) {
    for (const auto& [over, words] : {std::pair{PanelFront, "Open the case"}, {CpuCooler, "Take out the cooler"}}) {
        EXPECT_THAT(work(Action::TakeOut, Processor).text, HasSubstr(words));
        EXPECT_EQ(work(Action::TakeOut, over).cue, Cue::Removed);
    }
    EXPECT_EQ(work(Action::TakeOut, Processor).cue, Cue::Removed);
    EXPECT_EQ(bench.fitting().paste, 0);
}

TEST_F(InService, ADefectLeavesWithItsPartAndDriedPasteWithTheCooler) {
    for (const FaultId fault : {DeadCard, DriedPaste}) bench.inflict(fault);
    for (const Part part : {PanelLeft, Card, CpuCooler}) work(Action::TakeOut, part);
    EXPECT_EQ(bench.defects_of(Kind::Gpu), FaultSet().set(DeadCard));
    bench.exchange(Kind::Gpu, std::nullopt);
    EXPECT_EQ(work(Action::Pick, Card).cue, Cue::None);
    bench.exchange(Kind::Gpu, 0);
    rebuild();
    EXPECT_TRUE(bench.faults().none());
    EXPECT_EQ(bench.picks()[Kind::Gpu], 0);
}

TEST_F(InService, WhateverIsDoneItCanBeSavedAndPutTogetherAgain) {
    EXPECT_TRUE(rc::check([this](std::uint64_t seed) {
        Random random(seed);
        bench = Bench::assembled({picks_from(random.below(2) == 0 ? "" : "r0k3")}, Order::Service);
        held.reset();
        for (std::uint32_t moves = random.below(120); moves > 0; --moves) {
            const std::vector<Choice> choices = choices_at(bench, held).all;
            const Move any{static_cast<Action>(random.below(std::to_underlying(last_action) + 1)),
                           random.below(slot_count + 1), random.below(lead_count + 1)};
            const Move pick{Action::Pick, random.below(part_count)};
            const Move offered = choices.empty() ? pick : choices[random.below(choices.size())].move;
            handle(bench, held, std::array{any, pick, offered}[random.below(3)]);

            ByteWriter file;
            bench.write(file);
            ByteReader reader(file.bytes());
            RC_ASSERT(view_state_of(test::present(Bench::read(reader, Order::Service)), held) ==
                      view_state_of(bench, held));
        }
        rebuild();
        RC_ASSERT(bench.current_step() == Step::PowerOn);
        RC_ASSERT(bench.faults().none());
    }));
}

}  // namespace
}  // namespace yard::pc
