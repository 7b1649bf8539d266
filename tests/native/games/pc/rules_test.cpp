#include <map>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/pc/sim/bests.h"
#include "games/pc/sim/modes.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/sheet.h"
#include "games/pc/sim/startup.h"
#include "support/present.h"

namespace yard::pc {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Of the parts that the first release had.
template <class Visit>
void for_every_build(Visit visit, Picks picks = {}, std::size_t depth = 0) {
    if (depth == all_kinds.size()) return visit(picks);
    constexpr std::array counts{3U, 4U, 4U, 5U, 4U, 4U, 4U, 3U, 2U, 3U};
    for (std::size_t index = 0; index < counts[depth]; ++index)
        for_every_build(visit, picks.with(all_kinds[depth], index), depth + 1);
}

std::string reason_for(const char* code, Rule rule) {
    for (const Finding& finding : judge({picks_from(code)})) {
        if (finding.rule == rule) return finding.reason;
    }
    return "passes";
}

TEST(Rules, TheCountsHoldOverEveryBuildWithoutTheLowCooler) {
    std::array<int, 3> counts{};
    for_every_build([&](const Picks& picks) {
        if (picks[Kind::Cooler] < 4) ++counts[std::to_underlying(worst_of(judge({picks})))];
    });
    EXPECT_THAT(counts, ElementsAre(9'450, 900, 221'184 - 9'450 - 900));
}

TEST(Rules, EachBriefHasTwentySolutionsAndItsCheapest) {
    std::array<int, briefs.size()> solutions{};
    std::array<int, briefs.size()> cheapest{9999, 9999, 9999};
    for_every_build([&](const Picks& picks) {
        if (!judge({picks}).empty()) return;
        for (std::size_t brief = 0; brief < briefs.size(); ++brief) {
            if (Build{picks}.total() > briefs[brief].budget ||
                !std::ranges::all_of(briefs[brief].needs({picks}), &Need::is_met))
                continue;
            ++solutions[brief];
            cheapest[brief] = std::min(cheapest[brief], Build{picks}.total());
        }
    });
    EXPECT_THAT(solutions, testing::Each(testing::Ge(20)));
    // The low cooler is $10 under the tower, and is enough for the first brief's CPU and the last's.
    EXPECT_THAT(cheapest, ElementsAre(1187, 1357, 1757));
    EXPECT_EQ(Build{picks_from("c0m1u0k1r0g0p0n0s0f0")}.total(), 1197);
    EXPECT_EQ(Build{picks_from("c0m0u1k1r1g1p1n1s1f0")}.total(), 1767);
}

TEST(Rules, ARefusalNamesTheRuleAndBothValues) {
    EXPECT_THAT(reason_for("c1", Rule::BoardCase),
                AllOf(HasSubstr("Board size:"), HasSubstr("is ATX"), HasSubstr("up to mATX")));
    EXPECT_THAT(reason_for("u3", Rule::CpuSocket), AllOf(HasSubstr("Acorn"), HasSubstr("Bramble")));
    EXPECT_THAT(reason_for("m1u1", Rule::Bios), AllOf(HasSubstr("generation 2"), HasSubstr("generation 1")));
    EXPECT_THAT(reason_for("m3r3", Rule::Memory), AllOf(HasSubstr("DDR4"), HasSubstr("DDR5")));
    EXPECT_THAT(reason_for("u2", Rule::CoolerCpu), AllOf(HasSubstr("150 W"), HasSubstr("170 W")));
    EXPECT_THAT(reason_for("c2k3", Rule::CoolerCase), AllOf(HasSubstr("240 mm"), HasSubstr("120 mm")));
    EXPECT_THAT(reason_for("r2", Rule::MemoryHeight), AllOf(HasSubstr("54 mm"), HasSubstr("44 mm")));
    EXPECT_THAT(reason_for("c2g3", Rule::GpuCase),
                AllOf(HasSubstr("345 mm"), HasSubstr("305 mm"), HasSubstr("3.5 slots")));
    EXPECT_THAT(reason_for("g3u2", Rule::Psu), AllOf(HasSubstr("750 W"), HasSubstr("806 W")));
    EXPECT_EQ(reason_for("k2", Rule::CoolerCase), "passes");  // 165 mm in 165.
}

TEST(Rules, PlacingIsJudgedByWhatIsAlreadyIn) {
    const auto verdict = [](Part part, std::initializer_list<Part> in, const char* code = "") {
        PartSet fitted;
        for (const Part other : in) fitted.set(other);
        const auto finding = judge_placing(part, picks_from(code), fitted, false);
        return finding ? finding->severity : Severity::Pass;
    };
    EXPECT_EQ(verdict(CpuCooler, {Board}), Severity::Block);
    EXPECT_EQ(verdict(Cables, {}), Severity::Block);
    EXPECT_EQ(verdict(NvmeDrive, {Card}), Severity::Block);
    EXPECT_EQ(verdict(FanRear, {PanelRight}), Severity::Block);
    EXPECT_EQ(verdict(PanelLeft, {PanelRight}), Severity::Pass);
    EXPECT_EQ(verdict(Ram1, {CpuCooler}), Severity::Block);
    EXPECT_EQ(verdict(Ram1, {CpuCooler}, "k3"), Severity::Pass);
    EXPECT_EQ(verdict(Ram1, {Ram2, Ram4}, "m3"), Severity::Block);
    EXPECT_EQ(verdict(Ram1, {Ram2}), Severity::Warn);
    EXPECT_EQ(verdict(Ram4, {Ram2}), Severity::Pass);
    EXPECT_EQ(verdict(Supply, {Board}), Severity::Warn);
    EXPECT_EQ(verdict(Cables, {Board, CpuCooler}, "k2"), Severity::Warn);
}

TEST(ShareCode, TheOrderOfTheCatalogueIsPinned) {
    const std::vector<std::vector<int>> prices{{110, 90, 140},
                                               {240, 150, 95, 200},
                                               {279, 349, 499, 149, 79, 179},
                                               {25, 45, 90, 120, 35, 75},
                                               {95, 190, 120, 60, 22, 55},
                                               {299, 449, 599, 1099, 129, 499},
                                               {60, 110, 190, 150, 35, 80},
                                               {70, 130, 200, 40, 260},
                                               {65, 120, 35, 230},
                                               {12, 18, 16, 26}};
    for (const Kind kind : all_kinds) {
        EXPECT_LE(facts_of(kind).count, 36);
        for (std::size_t index = 0; const int price : prices[std::to_underlying(kind)])
            EXPECT_EQ(Picks{}.with(kind, index++).listing(kind).price, price);
    }
    EXPECT_EQ(code_of({}), "c0m0u0k1r1g2p1n1s0f1");
}

TEST(ShareCode, TheFirstGoodPairOfAKindWinsAndOneBadCharacterSpoilsAll) {
    EXPECT_EQ(picks_from("g9x1g0g1c"), Picks{}.with(Kind::Gpu, 0));
    EXPECT_EQ(picks_from("g0C1"), Picks{});
    EXPECT_NE(picks_from("g0" + std::string(62, 'z')), Picks{});
    EXPECT_EQ(picks_from("g0" + std::string(63, 'z')), Picks{});
}

TEST(ShareCode, AnyTextGivesPicksThatSurviveARoundTrip) {
    EXPECT_TRUE(rc::check([] {
        const Picks picks =
            picks_from(*rc::gen::container<std::string>(rc::gen::elementOf(std::string("cmukrgpnsf012345z"))));
        for (const Kind kind : all_kinds) RC_ASSERT(picks[kind] < facts_of(kind).count);
        RC_ASSERT(picks_from(code_of(picks)) == picks);
    }));
}

TEST(ShareLink, CarriesFansAndLeftOutSticksAndIgnoresWhatItDoesNotKnow) {
    const Build build{picks_from("g0"), {.rear = true}, PartSet().set(Ram1).set(Ram3)};
    EXPECT_EQ(link_to(build).query(), "?b=c0m0u0k1r1g0p1n1s0f1&flip=rear&empty=13");
    EXPECT_EQ(link_to({}).query(), "?b=c0m0u0k1r1g2p1n1s0f1");
    for (const char* flip : {"", "front", "rear", "both"}) {
        for (const char* empty : {"", "1", "3", "13"}) {
            const ShareLink link{code_of({}), flip, empty};
            EXPECT_EQ(link_to(build_from(link)), link);
        }
    }
    EXPECT_EQ(build_from({"", "<b>", "2"}), Build{});
    EXPECT_EQ(build_from({"r0", "", "13"}), Build{picks_from("r0")});
}

TEST(Sheet, ARowHasTheWorstOfItsRules) {
    const Picks picks = picks_from("u2r2");
    const Slots listed = sheet_of({picks}, judge({picks, {.rear = true}}));
    std::map<std::string, std::string> slots(listed.begin(), listed.end());
    EXPECT_EQ(slots["word_case"], "Fits");
    EXPECT_EQ(slots["word_cpu"], "Check");
    EXPECT_EQ(slots["word_fan"], "Check");
    EXPECT_EQ(slots["word_cooler"], "Won’t fit");
    EXPECT_EQ(slots["checks"], "7 of 10 checks pass");
    EXPECT_EQ(slots["preview"], "Ponder 16, Glimmerwick 16, $1,954. Won’t fit.");
    EXPECT_EQ(slots["fixed_parts_psu"], "psu cables");
}

TEST(Performance, TheMachineOnShowGivesItsFigures) {
    std::vector<int> rates;
    for (const Genre& genre : genres) {
        for (const Resolution& resolution : resolutions) rates.push_back(estimate({}, genre, resolution).fps);
    }
    EXPECT_EQ(rates, (std::vector{300, 274, 137, 140, 127, 63, 110, 90, 45, 105, 58, 29, 70, 70, 70, 600, 528, 264}));
    EXPECT_TRUE(estimate(picks_from("g0"), {"Tie", 90, 90}, resolutions[0]).is_cpu_limited);
    EXPECT_EQ(Build{}.total(), 1804);

    const std::map<Part, float> heats{{Processor, 0.583f}, {CpuCooler, 0.525f}, {Card, 0.555f},      {Board, 0.429f},
                                      {Ram1, 0.416f},      {NvmeDrive, 0.486f}, {SataDrive, 0.312f}, {Supply, 0.522f}};
    for (const auto& [part, heat] : heats)
        EXPECT_NEAR(test::present(heat_of(part, {})), heat, 5e-4) << part_facts[part].id;
    EXPECT_FALSE(heat_of(Cables, {}));
    EXPECT_FALSE(heat_of(Ram1, {picks_from("r0")}));
    EXPECT_FLOAT_EQ(airflow_of({.flips = {.front = true}}), 38.5f);

    const std::vector<std::string> lines = boot_lines({});
    ASSERT_EQ(lines.size(), 10);
    EXPECT_THAT(lines[2], HasSubstr("65536 MB"));
    EXPECT_THAT(lines[6], HasSubstr("CPU 57 °C, GPU 56 °C"));
    EXPECT_THAT(lines[8], HasSubstr("90 fps"));
    EXPECT_THAT(boot_lines({build_from({.empty = "3"})})[2], HasSubstr("49152 MB"));
}

TEST(Scoring, TheSameRoundEarnsFewerStarsOnAHarderTier) {
    const auto score = [](Tier tier) { return outcome_of({Mode::Guided, tier}, {}, 290, 2).score; };
    EXPECT_EQ(score(Tier::Easy).stars, 3);
    EXPECT_EQ(score(Tier::Normal).stars, 2);
    EXPECT_EQ(score(Tier::Normal).seconds, 310);
    EXPECT_EQ(score(Tier::Hard).stars, 1);
    EXPECT_TRUE((Score{3, 400}.beats({2, 10})));
    EXPECT_FALSE((Score{2, 10}.beats({2, 10})));
}

TEST(Scoring, OnlyWhatARoundCouldScoreIsABest) {
    EXPECT_EQ(test::present(score_from(3, 40)).seconds, 40);
    EXPECT_TRUE(score_from(0, 0));
    for (const auto& [stars, seconds] : {std::pair{4.0, 1.0}, {-1, 1}, {2.5, 1}, {3, -1}, {3, 0.5}, {3, 3e9}, {NAN, 1}})
        EXPECT_FALSE(score_from(stars, seconds)) << stars << ' ' << seconds;
}

TEST(Scoring, EachClientHasABestAndOneThatNamesNoneStandsBesideIt) {
    const pc::Setup playing{Mode::Brief, Tier::Hard, 2};
    std::vector<std::string> current;
    for (const BestCategory& category : best_categories(playing)) {
        if (category.is_current) current.push_back(category.id);
    }
    EXPECT_THAT(current, ElementsAre("brief.hard.video-editing", "brief.hard"));
    EXPECT_EQ(best_id_of(playing), "brief.hard.video-editing");
    EXPECT_EQ(best_id_of({Mode::WontBoot, Tier::Easy, 2}), "wont-boot.easy");
    EXPECT_EQ(best_categories({}).size(), 3 + 4 * 4 + 4 + 3);
}

TEST(Scoring, ParFollowsTheModeTheBriefAndTheTier) {
    const auto pars = [](Mode mode, std::size_t brief = 0) {
        std::vector<int> seconds;
        for (const Tier tier : {Tier::Easy, Tier::Normal, Tier::Hard, Tier::Expert})
            seconds.push_back(pc::Setup{mode, tier, brief}.par_s());
        return seconds;
    };
    EXPECT_THAT(pars(Mode::Brief, 2), ElementsAre(1080, 720, 612, 540));
    EXPECT_THAT(pars(Mode::WontBoot), ElementsAre(270, 180, 153, 135));
    EXPECT_EQ(outcome_of({Mode::Brief, Tier::Easy}, {}, 1, 0).score.stars, 3);
    EXPECT_EQ(outcome_of({Mode::Brief, Tier::Normal}, {}, 1, 0).score.stars, 2);
}

}  // namespace
}  // namespace yard::pc
