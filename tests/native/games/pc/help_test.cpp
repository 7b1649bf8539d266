// A player who does just as Next step or Hint says, from wherever the round has got to.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/pc/playing.h"

namespace yard::pc {
namespace {

constexpr std::array brief_solutions{"c0m1u0k1r0g0p0n0s0f0", "c2m3u0k4r0g0p3n0s0f0", "c0m0u1k1r1g1p1n1s1f0"};

/// Does what the words say, knowing nothing else of the round.
void obey(Round& round, std::string_view words, Random& random) {
    if (words.contains("Press Fit the rest")) {
        round.fit_the_rest();
    } else if (words.contains("on the spec sheet")) {
        swap_to(round, picks_from(brief_solutions[round.setup().brief]));
    } else if (words.starts_with("Paste goes on first:")) {
        round.work({Action::ApplyPaste});
    } else if (words.contains("Press Power on")) {
        round.power_on();
    } else if (words.contains("This is the part")) {
        round.treat(words.ends_with("swap it.") ? Remedy::Replace : Remedy::Reseat);
    } else if (words.contains("Inspect each suspect")) {
        round.pick(static_cast<Part>(random.below(part_count)));
        round.inspect();
    }
    for (const Choice& choice : choices_at(round.bench(), round.chosen()).all) {
        if (words.starts_with(choice.label + '.')) round.work(choice.move);
    }
    for (const StepFacts& facts : all_steps()) {
        if (words.starts_with(facts.label)) fit(round, facts.part);
    }
}

void expect_no_mistake(const Setup& setup, std::uint64_t seed, bool uses_next_step) {
    Random random(seed);
    Round round = round_of(setup.mode, setup.tier, seed);
    round.set_brief(setup.brief);
    for (std::uint32_t moves = random.below(4) * random.below(30); moves > 0; --moves) {
        if (random.below(8) == 0) build_until(round, all_steps()[random.below(all_steps().size())].step);
        do_something(round, random);
    }
    const int mistakes = round.mistakes();
    for (int turn = 0; turn < 2000 && !round.has_booted(); ++turn) {
        if (uses_next_step && setup.mode != Mode::WontBoot) {
            obey(round, round.next_step().text, random);
            round.work({Action::Place});
        } else {
            obey(round, round.hint().text, random);
        }
        RC_ASSERT(round.mistakes() == mistakes);
    }
    RC_ASSERT(round.has_booted());
}

TEST(Help, FollowingItBootsWithNoMistakeInEveryModeAndTier) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed, bool uses_next_step) {
        for (std::size_t mode = 0; mode < mode_facts.size(); ++mode) {
            for (std::size_t tier = 0; tier < tier_facts.size(); ++tier) {
                const pc::Setup setup{static_cast<Mode>(mode), static_cast<Tier>(tier), (seed + tier) % briefs.size()};
                if (setup.is_offered()) expect_no_mistake(setup, seed + mode * 4 + tier, uses_next_step);
            }
        }
    }));
}

TEST(Help, NextStepPastesBeforeTheCoolerEvenIfThatIsAlreadyHeld) {
    Round round = round_of(Mode::Speedrun, Tier::Hard);
    build_until(round, Step::Cooler);
    round.pick(CpuCooler);
    EXPECT_EQ(round.next_step().text, "Paste goes on first, and now it is on. Holding: CPU cooler.");
    EXPECT_EQ(round.work({Action::Place}).cue, Cue::Seated);
    EXPECT_EQ(round.seconds(), next_step_cost_s);
}

}  // namespace
}  // namespace yard::pc
