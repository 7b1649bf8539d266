#include "engine/core/checksum.h"
#include "games/pc/career/clues.h"
#include "ledger.h"
#include "model_player.h"
#include "support/files.h"

namespace yard::pc {
namespace {

/// All that a page asks for after a move.
std::string page_of(const Career& career) {
    std::string page = career.instruction() + career.report() + career.obstacle_to_hand_back();
    for (const Requirement& one : career.requirements()) page += one.text + one.found;
    for (const Job& job : career.offers()) page += job.words;
    if (career.state().open) page += hint_for(present(career.state().open));
    return page + career.view_state().code;
}

void expect_round_trip(const Career& career) {
    Career reloaded(0);
    ASSERT_TRUE(reloaded.load(career.save()));
    ASSERT_EQ(reloaded.save(), career.save());
    BenchViewState view = career.view_state();
    view.selected = -1;
    view.refusals = 0;
    ASSERT_EQ(reloaded.view_state(), view);
    ASSERT_EQ(page_of(reloaded), page_of(career));
}

void meddle(Career& career, Random& random) {
    Ledger ledger(career, random.next());
    if (random.below(4) > 0) ledger.accept();
    for (std::uint32_t steps = random.below(120); steps > 0 && !testing::Test::HasFailure(); --steps) {
        ledger.act();
        ASSERT_EQ(career.state().money, ledger.money);
        ASSERT_EQ(stock_of(career.state()), ledger.stock);
        expect_round_trip(career);
    }
}

TEST(AnyActions, LoseAndDoubleNothingSurviveAReloadAndLeaveAJobThatPays) {
    for (std::uint64_t seed = 0; seed < 60 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Career career = career_somewhere(random);
        for (int job = 0; job < 2; ++job) {
            meddle(career, random);
            career.accept(0);
            const Job open = present(career.state().open).job;
            ASSERT_TRUE(ModelPlayer(career).mend()) << open.title << ": " << page_of(career);
            Ledger ledger(career, 0);
            const int before = ledger.money;
            ledger.hand_back();
            ASSERT_EQ(career.state().money, ledger.money);
            ASSERT_EQ(stock_of(career.state()), ledger.stock);
            ASSERT_GE(ledger.money - before, open.labour);
        }
    }
}

TEST(CareerSave, DamagedBytesAreRefusedAndChangeNothing) {
    Random random(1);
    Career career = career_at(job_titled("Stowage"));
    const std::string good = career.save();
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string flipped = good;
        flipped[at] = static_cast<char>(flipped[at] ^ 1 << random.below(8));
        EXPECT_EQ(career.load(flipped).error(), "It is damaged.");
        EXPECT_EQ(career.load(good.substr(0, at)).error(), "It is damaged.");
    }
    EXPECT_EQ(career.save(), good);
}

TEST(CareerSave, DamageUnderASoundChecksumIsRefusedOrSafeToPlay) {
    Random random(2);
    Job job = job_titled("Stowage");
    // Its words would take most of the damage.
    job.words = job.lesson = job.thanks = "";
    Career start = career_at(job);
    start.buy(Kind::Ssd, 1);
    const std::string saved = start.save();
    const std::string good(present(without_checksum(saved)));
    int accepted = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes = good;
        bytes[random.below(bytes.size())] = static_cast<char>(random.below(random.below(2) == 0 ? 8 : 256));
        Career career(0);
        if (!career.load(with_checksum(bytes))) continue;
        ++accepted;
        Ledger player(career, trial);
        for (int step = 0; step < 10; ++step) player.act();
        EXPECT_FALSE(page_of(career).empty());
    }
    EXPECT_GT(accepted, 100);
    EXPECT_LT(accepted, 1900);
}

TEST(CareerSave, Version1OpensInTheMiddleOfAJobWhichCanBeFinished) {
    Career career(0);
    ASSERT_TRUE(career.load(test::read_file(test::checkout / "tests/fixtures/pc-career-version-1.bin")));
    EXPECT_EQ(career.state().summary(), "3 jobs done, $200");
    EXPECT_EQ(present(career.state().open).job.title, "The body in the study");
    EXPECT_TRUE(career.state().tools[PowerTools]);
    EXPECT_EQ(present(career.machine().item(Kind::Psu)).source, Source::Spare);
    EXPECT_EQ(career.state().held, Supply);
    EXPECT_TRUE(ModelPlayer(career).finish_job());
}

TEST(CareerSave, ALaterReleasesIsToldFromADamagedOne) {
    const std::string later = with_checksum("\x02 whatever comes next");
    EXPECT_TRUE(is_later_career(later));
    EXPECT_FALSE(is_later_career(later + '!'));
    EXPECT_EQ(Career(1).load(later).error(), "It was saved by a later release.");
}

TEST(CareerSave, OnlyOneWithSomethingToLoseCountsAsPlayed) {
    Career career(1);
    career.play({Action::PowerOn});
    EXPECT_FALSE(career.state().is_played());
    career.accept(0);
    EXPECT_TRUE(load_career(career.save()).value().is_played());
}

}  // namespace
}  // namespace yard::pc
