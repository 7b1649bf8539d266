#include <map>
#include <set>

#include "careers.h"
#include "games/pc/career/clues.h"
#include "model_player.h"

namespace yard::pc {
namespace {

constexpr std::uint64_t generated_count = 1000;

/// From no money, no shelf and no tools.
Effort expect_profit_from(const Job& job) {
    Career career = career_at(job);
    EXPECT_FALSE(is_finished(job.arrival) && misfit_in(job.arrival)) << "Nobody could have built it.";
    EXPECT_FALSE(is_finished(job.arrival) && are_met(requirements_of(job, {job.arrival}, true))) << "It came in done.";
    ModelPlayer player(career);
    EXPECT_TRUE(player.finish_job()) << career.report() << career.obstacle_to_hand_back();
    EXPECT_GE(career.state().money, job.labour);
    return player.effort;
}

TEST(WrittenJobs, EachIsFoundFromItsCluesAndPaysInTwoToSixMinutes) {
    for (std::size_t index = 0; index < written_jobs().size(); ++index) {
        const Job job = written_job(index);
        SCOPED_TRACE(job.title);
        const Effort effort = expect_profit_from(job);
        std::printf("%-26s %2d gestures, %.1f minutes, model-played\n", job.title.c_str(), effort.gestures,
                    effort.minutes());
        EXPECT_GE(effort.minutes(), 2);
        EXPECT_LE(effort.minutes(), 6);
    }
}

TEST(WrittenJobs, FiveChaptersHaveSixOrMoreEachAndNoLessonIsToldTwice) {
    std::set<std::string> lessons;
    std::array<int, chapter_names.size()> counts{};
    for (const JobSpec& spec : written_jobs()) {
        EXPECT_TRUE(lessons.insert(spec.lesson).second) << spec.title;
        ++counts.at(spec.chapter);
    }
    for (const int count : counts) EXPECT_GE(count, 6);
}

TEST(WrittenJobs, ThePartsThatHintsNameWouldPleaseTheClient) {
    for (std::size_t index = 0; index < written_jobs().size(); ++index) {
        const Job job = written_job(index);
        const Machine machine{Bench::assembled({job.solution}, Order::Service)};
        EXPECT_TRUE(judge({job.solution}).empty()) << job.title;
        EXPECT_TRUE(are_met(requirements_of(job, machine, true)))
            << job.title << ": " << figures_of({{job.solution}}).text();
    }
}

TEST(GeneratedJobs, AThousandAreVariedAndEachIsFoundFromItsCluesAndPays) {
    std::set<std::string> words;
    std::set<std::string> machines;
    std::vector<double> minutes;
    FaultSet faults;
    for (std::uint64_t seed = 0; seed < generated_count; ++seed) {
        const Job job = generated_job(seed);
        SCOPED_TRACE(std::to_string(seed) + ' ' + job.title + ' ' + code_of(job.arrival.picks()));
        minutes.push_back(expect_profit_from(job).minutes());
        EXPECT_GE(minutes.back(), 2);
        EXPECT_LE(minutes.back(), 6);
        words.insert(job.words);
        machines.insert(code_of(job.arrival.picks()));
        faults |= job.arrival.faults();
    }
    EXPECT_GT(words.size(), 250U);
    EXPECT_GT(machines.size(), 700U);
    EXPECT_EQ(faults, FaultSet().set().reset(WrongStick));
    std::ranges::sort(minutes);
    std::printf("Minutes, model-played: %.1f, %.1f, %.1f, %.1f, %.1f (least, 5%%, median, 95%%, most)\n", minutes[0],
                minutes[50], minutes[500], minutes[950], minutes.back());
}

TEST(WholeCareer, TheModelPlayerFinishesItBuysEveryToolAndGoesOnToWalkIns) {
    Career career(7);
    ModelPlayer player(career);
    for (std::size_t done = 0; done < written_jobs().size() + 10; ++done) {
        EXPECT_EQ(career.chapter() == chapter_names.size(), done >= written_jobs().size());
        ASSERT_FALSE(career.offers().empty());
        career.accept(done % career.offers().size());
        const int before = career.state().money;
        ASSERT_TRUE(player.finish_job()) << present(career.state().open).job.title;
        EXPECT_GT(career.state().money, before);
        for (std::size_t tool = 0; tool < tool_facts.size(); ++tool) career.buy_tool(tool);
        if (done + 1 == written_jobs().size()) std::printf("After the story: %s\n", career.state().summary().c_str());
    }
    EXPECT_TRUE(career.state().tools.all());
    EXPECT_EQ(career.offers().size(), max_walk_ins);
}

TEST(OwnMachine, EveryGoalCanBeMetOnTheBench) {
    CareerState rich = Career(1).state();
    rich.money = 20'000;
    Career career = career_from(rich);
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        const auto price = [](Kind kind, std::size_t index) { return Item{kind, index}.list_price(); };
        const std::optional<Picks> picks = plan_parts(goals[goal].terms, career.state().money, price);
        ASSERT_TRUE(picks) << goals[goal].name;
        ModelPlayer(career).rebuild_as(present(picks));
        const Reply reply = career.play({Action::PowerOn});
        EXPECT_TRUE(career.state().goals_met[goal]) << goals[goal].name << ": " << reply.text;
    }
    EXPECT_EQ(career.state().reputation, reputation_for_goal * static_cast<int>(goals.size()));
}

}  // namespace
}  // namespace yard::pc
