#include <map>
#include <set>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/pc/playing.h"
#include "games/pc/sim/bests.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/sheet.h"
#include "games/pc/sim/startup.h"
#include "support/present.h"

namespace yard::pc {
namespace {

using test::present;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Guided, FollowingTheStepsBootsWithThreeStars) {
    Round round({}, 1);
    round.pass_time(50);
    std::vector<Step> order;
    for (auto step = round.bench().current_step(); step != Step::PowerOn; step = round.bench().current_step()) {
        order.push_back(present(step));
        EXPECT_EQ(round.power_on().cue, Cue::None);
        ASSERT_TRUE(fit(round, facts_of(order.back()).part).is_work());
        round.pass_time(2);
    }
    EXPECT_EQ(order.size(), 18);
    EXPECT_TRUE(std::ranges::is_sorted(order));
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
    round.pass_time(50);
    EXPECT_EQ(present(round.outcome()).score.seconds, 36);
    EXPECT_EQ(present(round.outcome()).score.stars, 3);
    EXPECT_EQ(present(round.outcome()).score.text(), "3 of 3 stars in 0:36");
}

TEST(Guided, NextStepAndPlaceStillFinishItButNotForThreeStars) {
    for (const Tier tier : {Tier::Easy, Tier::Normal, Tier::Hard}) {
        Round round = round_of(Mode::Guided, tier);
        for (int turn = 0; turn < 30 && !round.can_power_on(); ++turn) {
            round.next_step();
            round.work({Action::Place});
        }
        ASSERT_EQ(round.power_on().cue, Cue::Booted);
        EXPECT_EQ(round.bench().build(), Build{});
        EXPECT_EQ(present(round.outcome()).score.stars, 2);
        EXPECT_THAT(present(round.outcome()).stars[0].reason, HasSubstr("Next step was used 20 times"));
    }
    EXPECT_EQ(outcome_of({}, {}, 60, 0, max_clean_assists).score.stars, 3);
    EXPECT_EQ(outcome_of({}, {}, 60, 0, max_clean_assists + 1).score.stars, 2);
}

TEST(Guided, AScoreIsANewBestIfItIsTheFirstOrHasMoreStarsOrLessTime) {
    Round round({}, 1);
    EXPECT_FALSE(is_new_best(round, std::nullopt));
    build_until(round);
    round.pass_time(30);
    ASSERT_EQ(round.power_on().cue, Cue::Booted);
    EXPECT_TRUE(is_new_best(round, std::nullopt));
    EXPECT_TRUE(is_new_best(round, Score{2, 10}));
    EXPECT_TRUE(is_new_best(round, Score{3, 31}));
    EXPECT_FALSE(is_new_best(round, Score{3, 30}));
}

TEST(Guided, ARefusalGivesItsReasonAndWhatToDoUnlessTheTierIsHard) {
    Round round = round_of(Mode::Guided);
    EXPECT_THAT(fit(round, CpuCooler).text,
                AllOf(HasSubstr("on top of the CPU"), HasSubstr("First: Fit the power supply")));
    round.pick(Supply);
    EXPECT_THAT(round.work({Action::PlaceIn, FanRear}).text, HasSubstr("Rear fan"));
    EXPECT_EQ(round.mistakes(), 2);
    build_until(round, Step::Cooler);
    round.pick(CpuCooler);
    EXPECT_THAT(round.work({Action::Place}).text, HasSubstr("First: Apply thermal paste"));
    round.set_tier(Tier::Hard);
    EXPECT_EQ(fit(round, CpuCooler).text, "Not yet.");
    EXPECT_EQ(round.mistakes(), 1);
}

TEST(Guided, TheBoardIsOfferedAgainOnlyWhenItCanGoInAndTheSecondPairMayBeSkipped) {
    Round round = round_of(Mode::Guided);
    build_until(round, Step::Ram1);
    EXPECT_FALSE(round.bench().is_in_tray(Board));
    fit(round, NvmeDrive);
    EXPECT_EQ(fit(round, Board).cue, Cue::Seated);
    round.work({Action::ApplyPaste});
    fit(round, CpuCooler);
    EXPECT_THAT(fit(round, Ram1).text, HasSubstr("overhangs"));
    build_until(round);
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
}

TEST(Tiers, HelpCostsTimeOnlyOnHardAndExpert) {
    for (const auto& [tier, cost] : {std::pair{Tier::Normal, 0}, {Tier::Hard, 15}, {Tier::Expert, 15}}) {
        Round round = round_of(Mode::Speedrun, tier);
        round.hint();
        round.next_step();
        round.next_step();
        EXPECT_EQ(round.seconds(), cost);
        EXPECT_EQ(round.chosen(), Supply);
    }
}

TEST(Tiers, DecideWhichSlotsGlow) {
    const auto glowing = [](Tier tier) {
        Round round = round_of(Mode::Guided, tier);
        build_until(round, Step::Cpu);
        return round.view_state().glowing;
    };
    EXPECT_EQ(glowing(Tier::Easy), 1U << Processor | 1U << NvmeDrive);
    EXPECT_EQ(glowing(Tier::Normal), 1U << Processor);
    EXPECT_EQ(glowing(Tier::Hard), 0);
}

TEST(Modes, ANewOneRestoresThePicksAndKeepsTheNearestTier) {
    Round round({picks_from("g0")}, 1);
    EXPECT_EQ(round.setup().mode, Mode::Free);
    round.set_tier(Tier::Easy);
    EXPECT_EQ(round.bench().picks(), picks_from("g0"));
    round.set_mode(Mode::Speedrun);
    EXPECT_EQ(round.setup().tier, Tier::Normal);
    round.swap({Kind::Gpu, 0});
    EXPECT_EQ(round.bench().picks(), Picks{});
}

TEST(Free, AWarningCostsNothingAndABlockStopsTheBoot) {
    Round round = round_of(Mode::Free);
    fit(round, Board);
    EXPECT_THAT(fit(round, Supply).text, HasSubstr("easier to fit before"));
    round.swap({Kind::Psu, 0});
    build_until(round);
    EXPECT_EQ(round.mistakes(), 0);
    EXPECT_THAT(round.power_on().text, HasSubstr("needs 2 CPU leads"));
    EXPECT_EQ(round.mistakes(), 1);

    const Swap fix = present(round.fix_for(Kind::Psu));
    EXPECT_EQ(fix.kind, Kind::Motherboard);  // $90 less, where a better supply is $50 more.
    round.swap(fix);
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
    EXPECT_FALSE(round.outcome());
}

TEST(Free, NoFixIsOfferedWhenOneSwapCannotDoIt) {
    const Round round({picks_from("u3m0k0")}, 1);
    EXPECT_EQ(round.fix_for(Kind::Cpu).has_value(), false);
    EXPECT_EQ(round.fix_for(Kind::Case).has_value(), false);
}

TEST(Free, NoSequenceOfMovesLeavesABuildThatCannotBeFinished) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed, bool is_free) {
        Random random(seed);
        Round round = round_of(is_free ? Mode::Free : Mode::Brief);
        for (std::uint32_t moves = random.below(500); moves > 0; --moves) do_something(round, random);
        swap_to(round, picks_from(random.below(2) == 0 ? "" : "r0"));
        build_until(round);
        RC_ASSERT(round.power_on().cue == Cue::Booted);
    }));
}

TEST(Free, UndoRetracesEveryChange) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        Round round = round_of(Mode::Free);
        const auto state = [&] {
            const BenchViewState now = round.view_state();
            return std::tuple(now.code, now.fitted, now.left_out, now.paste, now.is_front_flipped, now.is_rear_flipped,
                              now.loose, now.plugged, now.cpu_turns, now.is_lever_up, now.is_drive_tilted,
                              now.is_rear_fan_unturned);
        };
        std::vector states{state()};
        for (int move = 0; move < 150; ++move) {
            const Choices choices = choices_at(round.bench(), round.chosen());
            const Kind kind = all_kinds[random.below(all_kinds.size())];
            const std::uint32_t pick = random.below(choices.all.size() + 2);
            if (pick < choices.all.size()) round.work(choices.all[pick].move);
            if (pick == choices.all.size()) round.pick(static_cast<Part>(random.below(part_count)));
            if (random.below(8) != 0 && state() == states.back()) continue;
            if (state() == states.back()) round.swap({kind, random.below(facts_of(kind).count)});
            if (state() != states.back()) states.push_back(state());
        }
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            round.undo();
            RC_ASSERT(state() == states.back());
        }
        RC_ASSERT(!round.can_undo());
    }));
}

TEST(Brief, AnUnmetNeedStopsTheBootButOverspendingOnlyCostsAStar) {
    Round round = round_of(Mode::Brief);
    round.set_brief(2);
    build_until(round);
    EXPECT_THAT(round.power_on().text, AllOf(HasSubstr("12 cores"), HasSubstr("4000 GB")));
    swap_to(round, picks_from("u1s1g3p2"));
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
    EXPECT_FALSE(present(round.outcome()).stars[2].is_earned);
}

/// Video editing, with all that it needs picked, and built without the second pair of sticks.
Round half_filled() {
    Round round = round_of(Mode::Brief);
    round.set_brief(2);
    swap_to(round, picks_from("u1s1"));
    build_until(round, Step::Ram1);
    fit(round, NvmeDrive);
    EXPECT_THAT(fit(round, Board).text, HasSubstr("With 2 sticks left out, it has 32 GB."));
    build_until(round);
    return round;
}

TEST(AsBuilt, SticksLeftOutDoNotMeetABriefUntilTheyAreFitted) {
    Round round = half_filled();
    EXPECT_THAT(round.power_on().text, HasSubstr("At least 64 GB of memory (now 32)"));
    EXPECT_FALSE(round.has_booted());

    EXPECT_THAT(round.fit_the_rest().text, HasSubstr("Front panel, CPU cooler."));
    fit(round, Ram1);
    fit(round, Ram3);
    EXPECT_THAT(fit(round, PanelLeft).text, HasSubstr("First: Apply thermal paste"));
    build_until(round);
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
    EXPECT_THAT(boot_lines(round.view_state().condition())[2], HasSubstr("65536 MB"));
}

TEST(AsBuilt, SticksLeftOutAreNotPricedPoweredListedOrShared) {
    const Build build = half_filled().view_state().build();
    const Build whole{build.picks};
    const Slots listed = sheet_of(build, judge(build));
    std::map<std::string, std::string> slots(listed.begin(), listed.end());
    EXPECT_EQ(slots["spec_ram"], "2 × 16 GB DDR5, 34 mm tall. With 2 sticks left out, it has 32 GB.");
    EXPECT_EQ(slots["price_ram"], "$95");
    EXPECT_EQ(slots["total"], "$1,834");
    EXPECT_THAT(slots["preview"], HasSubstr("32 GB"));
    EXPECT_THAT(boot_lines({build})[2], HasSubstr("32768 MB"));
    EXPECT_FALSE(heat_of(Ram1, build));
    EXPECT_LT(heat_of(Supply, build), heat_of(Supply, whole));
    EXPECT_EQ(link_to(build).empty, "13");
    EXPECT_THAT(outcome_of({Mode::Brief, Tier::Normal, 2}, build, 1, 0).stars[2].reason, HasSubstr("$566 left"));
}

TEST(AsBuilt, WhateverBootsHasExactlyThePartsThatItIsJudgedBy) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed, bool is_free) {
        Random random(seed);
        Round round = round_of(is_free ? Mode::Free : Mode::Brief);
        for (int move = 0; move < 60; ++move) {
            if (random.below(6) == 0) build_until(round, all_steps()[random.below(all_steps().size())].step);
            do_something(round, random);
            if (!round.bench().is_possible(Step::PowerOn)) continue;
            RC_ASSERT((round.bench().fitted() | all_sticks).all());
            RC_ASSERT(sticks_in(round.bench().fitted()) == round.bench().build().sticks());
        }
    }));
}

TEST(Brief, OnHardOneRuleIsHiddenUntilItStopsABoot) {
    Round round = round_of(Mode::Brief, Tier::Hard);
    EXPECT_THAT(round.swap({Kind::Ram, 2}).text, Not(HasSubstr("height")));
    EXPECT_TRUE(round.visible_findings(round.bench().build()).empty());
    EXPECT_EQ(round.view_state().clashing, 0);
    EXPECT_EQ(round.visible_checks(), 9);
    build_until(round);
    EXPECT_THAT(round.power_on().text, HasSubstr("Memory height"));
    EXPECT_EQ(round.visible_findings(round.bench().build()).size(), 1);
    EXPECT_EQ(round.visible_checks(), 10);
}

TEST(WontBoot, FaultsAreThoseOfTheTierWithAtMostOneForAPart) {
    for (const auto& [tier, kinds] :
         {std::pair{Tier::Easy, 3}, {Tier::Normal, 7}, {Tier::Hard, 11}, {Tier::Expert, 11}}) {
        Round round = round_of(Mode::WontBoot, tier);
        std::set<const Fault*> seen;
        for (int draw = 0; draw < 60; ++draw) {
            std::set<Part> parts;
            for (const Round::ActiveFault& active : round.faults()) {
                parts.insert(active.fault->part);
                seen.insert(active.fault);
            }
            EXPECT_EQ(parts.size(), facts_of(tier).faults);
            round.reset();
        }
        EXPECT_EQ(seen.size(), kinds);
    }
}

/// Whose first fault is in this part.
Round ailing(Part part, Tier tier) {
    Round round = round_of(Mode::WontBoot, tier);
    while (round.faults().front().fault->part != part) round.reset();
    round.pick(part);
    return round;
}

TEST(WontBoot, LookingAndListeningAreFreeAndTheRightRemedyBoots) {
    Round round = ailing(Ram2, Tier::Easy);
    round.pass_time(9);
    EXPECT_EQ(round.seconds(), 0);
    EXPECT_THAT(round.inspect().text, HasSubstr("stands proud"));
    EXPECT_EQ(round.power_on().beeps, "SSS ");
    EXPECT_THAT(round.power_on().text,
                AllOf(HasSubstr("no picture"), HasSubstr("short short short"), HasSubstr("means")));
    EXPECT_EQ(round.treat(Remedy::Reseat).cue, Cue::Seated);
    EXPECT_EQ(round.power_on().cue, Cue::Booted);
    EXPECT_EQ(round.mistakes(), 0);
}

TEST(WontBoot, AWrongRemedyIsAMistakeAndOnlyANeedlessSwapStillFixes) {
    Round round = ailing(Ram1, Tier::Hard);
    EXPECT_THAT(round.power_on().text, Not(HasSubstr("picture")));
    EXPECT_THAT(round.hint().text, HasSubstr("means"));
    round.treat(Remedy::Reseat);
    EXPECT_FALSE(round.faults().front().is_fixed);
    round.pick(Card);
    round.treat(Remedy::Replace);
    EXPECT_EQ(round.mistakes(), 2);

    round = ailing(CpuCooler, Tier::Normal);
    round.treat(Remedy::Replace);
    EXPECT_TRUE(round.faults().front().is_fixed);
    EXPECT_EQ(round.mistakes(), 1);
}

}  // namespace
}  // namespace yard::pc
