#include "games/pc/sim/session.h"

#include <set>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/checksum.h"
#include "games/pc/playing.h"
#include "support/files.h"

namespace yard::pc {
namespace {

using testing::HasSubstr;

void play_at_random(Session& session, Random& random, std::uint32_t moves) {
    Round& round = session.round();
    for (; moves > 0; --moves) {
        switch (random.below(40)) {
            case 0: session.set_mode(static_cast<Mode>(random.below(mode_facts.size()))); break;
            case 1: session.set_tier(static_cast<Tier>(random.below(tier_facts.size()))); break;
            case 2: session.set_brief(random.below(briefs.size())); break;
            case 3: session.go_back(); break;
            case 4: round.hint(); break;
            case 5: round.undo(); break;
            case 6: round.power_on(); break;
            case 7: build_until(round, all_steps()[random.below(all_steps().size())].step); break;
            case 8: session.pass_time(random.between(0, 90)); break;
            default: do_something(round, random);
        }
    }
}

/// All that a player can tell of a round, read without its codec.
auto seen(const Round& round) {
    std::vector<std::pair<const Fault*, bool>> faults;
    for (const Round::ActiveFault& active : round.faults()) faults.emplace_back(active.fault, active.is_fixed);
    return std::tuple(round.setup().name(), round.view_state(), round.seconds(), round.has_started(), round.can_undo(),
                      round.visible_checks(), faults);
}

Session loaded(std::string_view bytes, std::uint64_t now_ms = 0) {
    Session session(99);
    EXPECT_TRUE(session.load(bytes, now_ms));
    return session;
}

/// Video editing on Hard, with the supply fitted, one mistake, one hint, the board in hand and 22 s on the clock.
Session started_brief() {
    Session session(1);
    session.set_mode(Mode::Brief);
    session.set_tier(Tier::Hard);
    session.set_brief(2);
    Round& round = session.round();
    round.swap({Kind::Cpu, 1});
    round.flip(FanRear);
    fit(round, Supply);
    fit(round, Card);
    round.hint();
    round.pick(Board);
    session.pass_time(12);
    return session;
}

TEST(SavedRound, ComesBackWholeWithAllThatCanBeUndone) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        Session session(seed);
        play_at_random(session, random, random.below(200));
        Session again = loaded(session.save(0));
        RC_ASSERT(again.save(0) == session.save(0));
        for (std::size_t rounds = 0; rounds <= Session::max_replaced; ++rounds) {
            do {
                RC_ASSERT(seen(again.round()) == seen(session.round()));
                again.round().undo();
            } while (!session.round().undo().text.empty());
            RC_ASSERT(again.round().next_step().text == session.round().next_step().text);
            RC_ASSERT(again.go_back().text == session.go_back().text);
        }
    }));
}

TEST(SavedRound, DamagedBytesAreRefusedAndChangeNothing) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        Session other(seed);
        play_at_random(other, random, 60);
        const std::string whole = other.save(0);
        std::string changed = whole;
        changed[random.below(whole.size() - checksum_bytes)] ^= static_cast<char>(1 + random.below(255));

        Session session = started_brief();
        for (const std::string& bytes : {changed, whole.substr(0, random.below(whole.size())), whole + 'x'})
            RC_ASSERT(session.load(bytes, 0) == failure("It is damaged."));
        RC_ASSERT(session.save(0) == started_brief().save(0));

        // With a checksum that fits, it may be some other round, which must be safe to play.
        if (session.load(with_checksum(changed.substr(0, whole.size() - checksum_bytes)), 0))
            play_at_random(session, random, 30);
    }));
}

TEST(SavedRound, ALaterVersionIsToldFromDamage) {
    const std::string later = with_checksum("\x03");
    EXPECT_TRUE(Session::is_from_later_release(later));
    EXPECT_FALSE(Session::is_from_later_release("\x03 and no checksum"));
    EXPECT_THAT(Session(1).load(later, 0).error(), HasSubstr("later release"));
}

TEST(SavedRound, VersionOneStillOpens) {
    // Never regenerate it: players have saves like it.
    Session session = loaded(test::read_file(test::checkout / "tests/fixtures/pc-round-version-1.bin"));
    const Round& round = session.round();
    EXPECT_EQ(round.setup().name(), "Won’t boot, Hard");
    EXPECT_THAT(round.faults()[0].fault->name, HasSubstr("no thermal paste"));
    EXPECT_THAT(round.faults()[1].fault->name, HasSubstr("card’s lead"));
    session.go_back();
    EXPECT_EQ(seen(round), seen(started_brief().round()));
}

TEST(SavedRound, TimeAwayCountsUpToAMinuteAndOnlyOnARunningClock) {
    const std::string bytes = started_brief().save(5'000);
    EXPECT_EQ(loaded(bytes, 8'500).round().seconds(), 22 + 3.5);
    EXPECT_EQ(loaded(bytes, 86'400'000).round().seconds(), 22 + 60);
    EXPECT_EQ(loaded(bytes, 0).round().seconds(), 22);
    EXPECT_EQ(loaded(Session(1).save(0), 9'000).round().seconds(), 0);
}

TEST(RoundClock, ASlowFrameCountsAndAStallDoesNot) {
    Session session = started_brief();
    session.advance(stall_s);
    session.advance(30);
    EXPECT_EQ(session.round().seconds(), 22 + stall_s);
}

TEST(ReplacingARound, IsUndoneInOneStepHoweverItWasDone) {
    const std::vector<Reply (*)(Session&)> ways{[](Session& session) { return session.reset(); },
                                                [](Session& session) { return session.set_mode(Mode::Free); },
                                                [](Session& session) { return session.set_tier(Tier::Easy); },
                                                [](Session& session) { return session.set_brief(0); },
                                                [](Session& session) { return session.open_link(build_from({"g0"})); }};
    for (const auto& replace : ways) {
        Session session = started_brief();
        EXPECT_THAT(replace(session).text, HasSubstr("Your Brief round is kept"));
        EXPECT_FALSE(session.round().has_started());
        for (const Mode browsed : {Mode::Speedrun, Mode::WontBoot, Mode::Guided}) session.set_mode(browsed);
        session.go_back();
        EXPECT_EQ(seen(session.round()), seen(started_brief().round()));
        EXPECT_EQ(session.previous(), nullptr);
    }
}

TEST(ReplacingARound, ASecondSlipLosesNeitherRoundAndTheClockHasRun) {
    Session session = started_brief();
    session.open_link(build_from({"g0"}));
    fit(session.round(), FanRear);
    session.reset();
    for (int second = 0; second < 100; ++second) session.pass_time(1);
    session.go_back();
    EXPECT_TRUE(session.round().bench().fitted()[FanRear]);
    session.go_back();
    EXPECT_EQ(session.round().setup().name(), "Brief, Hard, Video editing");
    EXPECT_EQ(session.round().seconds(), 22 + 60);
    session.go_back();
    EXPECT_TRUE(session.round().bench().fitted()[FanRear]);
}

TEST(ReplacingARound, ItsOwnAddressDoesNot) {
    Session session = started_brief();
    EXPECT_EQ(session.open_link(build_from({"u1", "rear"})).text, "");
    EXPECT_EQ(seen(session.round()), seen(started_brief().round()));
}

TEST(ReplacingARound, GoingBackDoesNotDrawTheSameFaultsAgain) {
    Session session = started_brief();
    std::set<const Fault*> first_faults;
    for (int draw = 0; draw < 80; ++draw) {
        session.set_mode(Mode::WontBoot);
        first_faults.insert(session.round().faults().front().fault);
        session.go_back();
    }
    EXPECT_EQ(first_faults.size(),
              std::ranges::count_if(all_faults(), [](const Fault& fault) { return fault.from_tier.has_value(); }));
}

}  // namespace
}  // namespace yard::pc
