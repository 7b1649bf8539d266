#include "careers.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

/// Its supply is dead.
Career with_supply_out() {
    Career career = career_at(job_titled("The body in the study"));
    career.play({Action::TakeOut, PanelLeft});
    career.play({Action::TakeOut, Supply});
    return career;
}

/// As a player who only presses P. Gives the labels of the buttons.
std::vector<std::string> follow_choices(Career& career) {
    std::vector<std::string> labels;
    for (Choices choices; labels.size() < 100 && (choices = career.choices()).count_of_progress > 0;) {
        labels.push_back(choices.all.front().label);
        career.play(choices.all.front().move);
    }
    return labels;
}

TEST(TestNews, IsWhatTheReadoutDoesNotSay) {
    for (const Fault& fault : all_faults()) {
        Job job = job_titled("Moving day");
        job.arrival = Bench::assembled({}, Order::Service);
        job.arrival.inflict(fault.id());
        Career career = career_at(job);
        const TestRun run = career.power_on();
        const std::string news = present(run.news);
        const Startup startup = startup_of(career.machine().bench.condition());
        EXPECT_EQ(news.starts_with("Beeps:"), !startup.beeps.empty()) << fault.name;
        EXPECT_EQ(news == "No beeps at all.", startup.beeps.empty() && startup.halt != Halt::None) << fault.name;
        EXPECT_LE(std::ranges::count(news, '.'), 1) << fault.name;
        EXPECT_TRUE(run.reply.text.contains(news)) << fault.name;
    }
}

TEST(TestNews, HasTheTestersFindingAndAScoreAndIsNothingWithNoRun) {
    CareerState state = Career(1).state();
    state.tools.set(PartTester);
    state.walk_ins = {job_titled("The body in the study")};
    Career career = career_from(state);
    EXPECT_TRUE(present(career.power_on().news).starts_with("It scores "));
    career.accept(0);
    EXPECT_EQ(career.power_on().news, "No beeps at all. The tester says: Power supply.");

    const TestRun refused = with_supply_out().power_on();
    EXPECT_EQ(refused.reply.cue, Cue::Blocked);
    EXPECT_FALSE(refused.news);
}

TEST(PartsList, AProudStickOrCardShowsOnlyOnceTheCaseIsOpen) {
    for (const auto& [fault, part] : {std::pair{ProudStick, Ram2}, {ProudCard, Card}}) {
        Job job = job_titled("The body in the study");
        job.arrival.inflict(fault);
        Career career = career_at(job);
        EXPECT_STREQ(career.apparent_location(part), "fitted");
        career.play({Action::TakeOut, PanelLeft});
        EXPECT_STREQ(career.apparent_location(part), "loose");
    }
}

TEST(PartsList, TheCablesAreInspectedAndNeverHeld) {
    Career career = career_at(job_titled("Moving day"));
    EXPECT_STREQ(career.apparent_location(Cables), "fitted");
    career.play({Action::TakeOut, PanelLeft});
    ASSERT_FALSE(career.machine().bench.fitted()[Cables]);
    EXPECT_TRUE(career.play({Action::Pick, Cables}).text.starts_with("Cables:"));
    EXPECT_EQ(career.inspected(), Cables);
    EXPECT_FALSE(career.state().held);
    for (const Part part : {Cables, Card, PanelLeft}) EXPECT_TRUE(career.can_pick(part));
    EXPECT_FALSE(career.can_pick(Ram1));
}

TEST(Guidance, TheGestureFollowsTheWork) {
    Career career = career_at(job_titled("The body in the study"));
    EXPECT_EQ(career.gesture(), "");
    career.power_on();
    EXPECT_EQ(career.gesture(), "Hold on the glass to open the case.");
    career.play({Action::TakeOut, PanelLeft});
    EXPECT_TRUE(career.gesture().starts_with("Tap a part"));
    career.play({Action::TakeOut, Supply});
    EXPECT_EQ(career.gesture(), "Drag it from the desk to its place.");
    for (const Move move : {Move{Action::Pick, Supply}, Move{Action::Place}, Move{Action::Fasten, Supply}})
        career.play(move);
    EXPECT_EQ(career.gesture(), "Drag the plug to the connector that it fits.");
}

TEST(Guidance, TheButtonsLeadFromASpareToTheHandBack) {
    Career career = with_supply_out();
    EXPECT_EQ(career.buy_spare().text, "");
    career.borrow_spare(Kind::Psu);
    EXPECT_EQ(follow_choices(career).at(0), "Pick up: Power supply");
    EXPECT_EQ(career.ending(), Ending::NotReady);
    career.power_on();
    ASSERT_EQ(career.ending(), Ending::BuySpare);
    career.buy_spare();
    EXPECT_EQ(present(career.machine().item(Kind::Psu)).source, Source::Account);
    ASSERT_EQ(career.ending(), Ending::CloseCase);

    Career holding = career;
    holding.play({Action::Pick, PanelLeft});
    EXPECT_EQ(holding.close_case().cue, Cue::Seated);
    EXPECT_EQ(career.close_case().cue, Cue::Seated);
    EXPECT_EQ(career.close_case().text, "");
    EXPECT_EQ(career.gesture(), "Hold on a screw until they are all in.");
    EXPECT_EQ(career.ending(), Ending::NotReady);
    follow_choices(career);
    ASSERT_EQ(career.ending(), Ending::HandBack);
    EXPECT_EQ(career.hand_back().cue, Cue::Booted);
}

TEST(Guidance, GivingUpCostsWhatTheTicketWarnsOf) {
    CareerState state = Career(1).state();
    state.reputation = 5;
    Career career = career_from(state);
    career.accept(0);
    career.give_up();
    EXPECT_EQ(career.state().reputation, 5 - reputation_for_giving_up);
}

TEST(Store, ListsTheCheapestFirstAndMisfitsLast) {
    const Career career(1);
    int misfits = 0;
    for (const Kind kind : all_kinds) {
        std::vector<std::tuple<bool, int, std::size_t>> rows;
        for (const std::size_t index : career.on_sale(kind)) {
            const bool is_misfit = worst_of(clashes_with(career.machine().bench, kind, index)) == Severity::Block;
            misfits += is_misfit ? 1 : 0;
            rows.emplace_back(is_misfit, Item{kind, index}.list_price(), index);
        }
        EXPECT_EQ(rows.size(), facts_of(kind).count);
        EXPECT_EQ(std::ranges::adjacent_find(rows, std::greater_equal()), rows.end());
    }
    EXPECT_GT(misfits, 0);
}

TEST(Store, OpensAtWhatHasJustComeOutOrIsMissing) {
    Career career = career_at(job_titled("The body in the study"));
    const StoreSnapshot closed = career.store_snapshot();
    career.play({Action::TakeOut, PanelLeft});
    EXPECT_FALSE(career.kind_to_choose(closed));
    career.play({Action::TakeOut, Supply});
    EXPECT_EQ(career.kind_to_choose(closed), Kind::Psu);
    const StoreSnapshot supply_out = career.store_snapshot();
    EXPECT_FALSE(career.kind_to_choose(supply_out));
    career.play({Action::TakeOut, SataDrive});
    EXPECT_EQ(career.kind_to_choose(supply_out), Kind::Ssd);

    const Job job = job_titled("The Snail Institute");
    ASSERT_TRUE(job.is_new_build());
    Career building = career_at(job);
    const StoreSnapshot before = building.store_snapshot();
    const Kind first = present(building.kind_to_choose(before));
    EXPECT_FALSE(building.is_done_choosing(first, building.buy(first, job.solution[first]).cue, before));
    EXPECT_GT(present(building.kind_to_choose(before)), first);
}

TEST(Store, MakesWayOnceAPartIsOnTheDeskAndWithinTheBudget) {
    Career career = with_supply_out();
    const StoreSnapshot before = career.store_snapshot();
    EXPECT_FALSE(career.is_done_choosing(Kind::Psu, Cue::Blocked, before));
    EXPECT_FALSE(career.is_done_choosing(Kind::Ssd, career.buy(Kind::Ssd, 0).cue, before));
    EXPECT_TRUE(career.is_done_choosing(Kind::Psu, career.borrow_spare(Kind::Psu).cue, before));
    const auto price_of = [](std::size_t index) { return Item{Kind::Psu, index}.list_price(); };
    const Cue cue = career.buy(Kind::Psu, std::ranges::max(career.on_sale(Kind::Psu), {}, price_of)).cue;
    ASSERT_GT(career.machine().bill(), present(career.state().open).job.budget);
    EXPECT_FALSE(career.is_done_choosing(Kind::Psu, cue, before));
}

TEST(Store, OffersTheLatestPartThatWasBoughtAndNeverTheClients) {
    Career career = with_supply_out();
    career.borrow_spare(Kind::Psu);
    EXPECT_FALSE(career.bought_for(Kind::Psu));
    career.buy(Kind::Ssd, 0);
    career.buy(Kind::Ssd, 1);
    career.buy(Kind::Fan, 0);
    EXPECT_EQ(career.state().shelf.at(present(career.bought_for(Kind::Ssd))), (Item{Kind::Ssd, 1, Source::Account}));
}

TEST(Store, AToolNeedsReputationAndThenMoney) {
    CareerState state = Career(1).state();
    EXPECT_EQ(career_from(state).status_of_tool(PowerTools), ToolStatus::TooDear);
    state.money = 1000;
    Career career = career_from(state);
    EXPECT_EQ(career.status_of_tool(PartTester), ToolStatus::NotSold);
    EXPECT_EQ(career.status_of_tool(PowerTools), ToolStatus::Affordable);
    career.buy_tool(PowerTools);
    EXPECT_EQ(career.status_of_tool(PowerTools), ToolStatus::Owned);
}

}  // namespace
}  // namespace yard::pc
