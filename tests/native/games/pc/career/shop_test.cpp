#include "careers.h"
#include "games/pc/career/clues.h"
#include "games/pc/sim/prompts.h"
#include "model_player.h"

namespace yard::pc {
namespace {

Career with_tool(Tool tool, std::string_view title) {
    CareerState state = Career(1).state();
    state.tools.set(tool);
    state.walk_ins = {job_titled(title)};
    Career career = career_from(state);
    career.accept(0);
    return career;
}

void refit(Career& career, Part part) {
    for (const Move move : {Move{Action::Pick, part}, Move{Action::Place}, Move{Action::Fasten, part}})
        career.play(move);
}

void open_and_take_out(Career& career, Part part) {
    career.play({Action::TakeOut, PanelLeft});
    ASSERT_EQ(career.play({Action::TakeOut, part}).cue, Cue::Removed);
}

TEST(Shop, ANewPartIsRefundedUntilItHasRun) {
    Career career = career_from([] {
        CareerState state = Career(1).state();
        state.money = 1000;
        return state;
    }());
    career.buy(Kind::Ssd, 1);
    EXPECT_EQ(career.state().money, 880);
    career.sell(0);
    EXPECT_EQ(career.state().money, 1000);

    const Picks before = career.machine().bench.picks();
    ModelPlayer(career).rebuild_as(before.with(Kind::Ssd, 1));
    career.play({Action::PowerOn});
    ModelPlayer(career).rebuild_as(before);
    career.sell(0);
    EXPECT_EQ(career.state().money, 880 + 48);
}

TEST(Shop, WithoutAJobAPartNeedsCash) {
    Career career(1);
    EXPECT_EQ(career.buy(Kind::Gpu, 4).text, "You need $29 more.");
    EXPECT_TRUE(career.state().shelf.empty());
}

TEST(Shop, ADeadPartLooksSoundAndASpareShowsItUpAndCanBeBoughtWhereItSits) {
    Career career = career_at(job_titled("The body in the study"));
    EXPECT_TRUE(career.play({Action::PowerOn}).text.starts_with("Nothing stirs"));
    EXPECT_EQ(career.play({Action::Inspect, Supply}).cue, Cue::Blocked);
    open_and_take_out(career, Supply);
    EXPECT_TRUE(career.play({Action::Inspect, Supply}).text.ends_with("Nothing looks wrong."));
    career.borrow_spare(Kind::Psu);
    EXPECT_EQ(career.sell(0).text, "That is the client’s.");
    refit(career, Supply);
    for (const Lead lead : {BoardLead, CpuLead, CardLead, DriveLead}) career.play({Action::Plug, lead, lead});
    EXPECT_EQ(career.play({Action::PowerOn}).cue, Cue::Booted);
    refit(career, PanelLeft);
    EXPECT_TRUE(career.hand_back().text.starts_with("A borrowed spare"));

    career.buy(Kind::Psu, 0);
    EXPECT_EQ(career.hand_back().cue, Cue::Booted);
    const Receipt receipt = present(career.state().receipt);
    EXPECT_EQ(receipt.remarks, "The old Millrace 550 is scrap.");
    EXPECT_TRUE(receipt.stars.all());
    EXPECT_EQ(career.state().money, receipt.fee - 60);
    EXPECT_TRUE(career.state().shelf.empty());
}

TEST(Shop, AnUpgradeLeavesTheOldPartOnTheShelfAsUsed) {
    Career career = career_at(job_titled("Eleven thousand snails"));
    ASSERT_TRUE(ModelPlayer(career).finish_job());
    ASSERT_EQ(career.state().shelf.size(), 1U);
    EXPECT_EQ(career.state().shelf[0], (Item{Kind::Ssd, 2, Source::Used}));
}

TEST(Shop, AClientTakesNoLesserPartAndKeepsADearerOneThatWasReplaced) {
    CareerState state = Career(1).state();
    state.shelf = {{Kind::Ssd, 2, Source::Used}, {Kind::Fan, 0, Source::Used}};
    state.walk_ins = {job_titled("Spotless")};
    Career career = career_from(state);
    career.accept(0);
    const Picks came_with = career.machine().bench.picks();
    ModelPlayer(career).rebuild_as(came_with.with(Kind::Ssd, 2));
    EXPECT_EQ(career.hand_back().text, "Not met yet. Nothing slower or smaller than it came with.");

    career.play({Action::TakeOut, CpuCooler});
    ModelPlayer(career).rebuild_as(came_with.with(Kind::Fan, 0));
    refit(career, PanelLeft);
    ASSERT_EQ(career.hand_back().cue, Cue::Booted);
    EXPECT_EQ(present(career.state().receipt).remarks, "The old Whirligig Glow 120 goes home with the client.");
    EXPECT_EQ(career.state().shelf, std::vector{state.shelf[0]});
}

TEST(Shop, AMachineHandedBackUntestedComesBackAndCostsAStar) {
    Career career = career_at(job_titled("Spotless"));
    EXPECT_EQ(career.hand_back().cue, Cue::Refused);
    ASSERT_TRUE(ModelPlayer(career).finish_job());
    EXPECT_EQ(career.state().reputation, 2);
}

TEST(Shop, AReceiptSaysWhatWasAmissInTheWork) {
    Career career = career_at(job_titled("Eleven thousand snails"));
    ASSERT_TRUE(ModelPlayer(career).mend());
    for (const Move move : {Move{Action::TakeOut, PanelLeft}, Move{Action::Turn, FanRear}}) career.play(move);
    refit(career, PanelLeft);
    ASSERT_EQ(career.hand_back().cue, Cue::Booted);
    EXPECT_FALSE(present(career.state().receipt).stars[2]);
    EXPECT_TRUE(present(career.state().receipt).remarks.contains("fans blow against each other"));
}

TEST(Shop, GivingUpReturnsThePlayersPartsAndTheJobComesBackAsItWas) {
    CareerState state = Career(1).state();
    state.shelf = {{Kind::Gpu, 0, Source::New}};
    state.reputation = 5;
    Career career = career_from(state);
    career.accept(0);
    const BenchViewState arrival = career.view_state();
    open_and_take_out(career, Card);
    career.fit(0);
    career.buy(Kind::Cpu, 3);
    career.give_up();
    EXPECT_EQ(career.state().shelf, state.shelf);
    EXPECT_EQ(career.state().money, state.money);
    EXPECT_EQ(career.state().reputation, 3);
    career.accept(0);
    EXPECT_EQ(career.view_state(), arrival);
}

TEST(Shop, ANewBuildHasASetCourseOnceItsPartsAreChosen) {
    Career career = with_tool(PowerTools, "The Snail Institute");
    EXPECT_EQ(career.view_state().next_slot, -1);
    const Job job = job_titled("The Snail Institute");
    for (const Kind kind : all_kinds) {
        if (!job.keeps(kind)) career.buy(kind, job.solution[kind]);
    }
    EXPECT_EQ(career.view_state().next_slot, static_cast<int>(bench_slot));
    while (const std::optional<Step> step = assembly_step(career.machine().bench)) {
        if (!career.state().held && career.machine().bench.is_in_tray(facts_of(*step).part))
            career.play({Action::Pick, facts_of(*step).part});
        ASSERT_TRUE(career.play(choices_at(career.machine().bench, career.state().held).all[0].move).is_work());
    }
    career.play({Action::Fasten, Card});
    EXPECT_EQ(career.instruction(), "Plug in the motherboard’s lead.");
    EXPECT_EQ(career.view_state().next_slot, Cables);

    Career repair = with_tool(PowerTools, "Slide show");
    open_and_take_out(repair, Card);
    EXPECT_EQ(repair.view_state().next_slot, -1);
}

TEST(Shop, OffersAreJudgedOnlyAgainstThePartsThatAreThere) {
    Career career = career_at(job_titled("The pirate queen"));
    EXPECT_TRUE(clashes_with(career.machine().bench, Kind::Cpu, 2).empty());
    career.buy(Kind::Motherboard, 2);
    EXPECT_EQ(clashes_with(career.machine().bench, Kind::Cpu, 2).at(0).rule, Rule::CpuSocket);
    career.buy(Kind::Psu, 4);
    EXPECT_EQ(clashes_with(career.machine().bench, Kind::Gpu, 3).at(0).rule, Rule::Psu);
}

TEST(Shop, APartOfTheWrongShapeStopsTheSwitchButAWeakSupplyShowsOnlyUnderLoad) {
    const auto switched_on_with = [](Kind kind, std::size_t index) {
        Career career = career_at(job_titled("Rough water"));
        ModelPlayer(career).rebuild_as(career.machine().bench.picks().with(kind, index));
        const Cue cue = career.play({Action::PowerOn}).cue;
        return std::pair(cue, career.view_state().clashing);
    };
    EXPECT_EQ(switched_on_with(Kind::Psu, 0), std::pair(Cue::Blocked, bit(Supply)));
    EXPECT_EQ(switched_on_with(Kind::Cpu, 0), std::pair(Cue::Blocked, bit(Processor)));
    EXPECT_EQ(switched_on_with(Kind::Ram, 0).first, Cue::Blocked);
    EXPECT_TRUE(
        career_at(job_titled("Only when it matters")).play({Action::PowerOn}).text.starts_with("It starts, and"));
}

TEST(Reputation, UnlocksToolsAndEarnsTips) {
    CareerState state = Career(1).state();
    state.money = 1000;
    EXPECT_EQ(career_from(state).buy_tool(TidyLeads).cue, Cue::Blocked);
    state.reputation = ranks[2].reputation;
    Career career = career_from(state);
    career.buy_tool(TidyLeads);
    EXPECT_EQ(career.state().money, 600);
    career.accept(0);
    ASSERT_TRUE(ModelPlayer(career).finish_job());
    EXPECT_EQ(present(career.state().receipt).tip, 10);
}

TEST(Tools, EachRemovesItsChore) {
    EXPECT_TRUE(with_tool(PowerTools, "Spotless").view_state().has_power_tools);
    EXPECT_FALSE(with_tool(ServiceStand, "Spotless").machine().bench.is_closed());
    EXPECT_TRUE(with_tool(PartTester, "A signal").play({Action::PowerOn}).text.ends_with("The tester says: Memory."));

    Career pasting = with_tool(PasteSpreader, "Spotless");
    open_and_take_out(pasting, CpuCooler);
    refit(pasting, CpuCooler);
    EXPECT_EQ(pasting.machine().bench.fitting().paste, pea_of_paste);
    EXPECT_TRUE(pasting.machine().bench.fitted()[CpuCooler]);

    Career plugging = with_tool(TidyLeads, "A signal");
    open_and_take_out(plugging, Card);
    refit(plugging, Card);
    EXPECT_EQ(plugging.machine().bench.open_leads(), LeadSet().set(DriveLead));
}

}  // namespace
}  // namespace yard::pc
