// One level as a party's match.
#include <gmock/gmock.h>

#include "games/cursors/common/protocol.h"
#include "games/cursors/online/party_game.h"
#include "games/cursors/solution.h"
#include "support/post_box.h"
#include "support/present.h"

namespace yard::cursors::test {
namespace {

/// Hand n is member n + 1. Two are entrants, and the third watches.
class PartyTeam final : public Team {
public:
    explicit PartyTeam(std::uint32_t level, const std::string& save = "")
        : level_(game_.levels.at(level - 1)), match(game_.start({level_, entrants_, 1, save, box, check_})) {
        for (const net::PlayerKey player : {1, 2, 3}) {
            box.seat(player);
            match->join({player, "Hand"});
        }
        tick();
    }

    void grab(std::size_t hand, Target target, Vec2 press) override {
        point(hand, press);
        send(hand, Grab{target, press});
    }
    void point(std::size_t hand, Vec2 pointer) override { pointers_[hand] = pointer; }
    void release(std::size_t hand) override { send(hand, Release{}); }
    void tick() override {
        for (const auto& [hand, pointer] : pointers_) send(hand, Move{pointer});
        match->tick();
        for (const std::string& bytes : box.take(3)) {
            const ServerMessage message = yard::test::present(decode_server_message(bytes));
            if (const auto* snapshot = std::get_if<Snapshot>(&message)) seen_ = *snapshot;
            if (const auto* welcome = std::get_if<Welcome>(&message)) EXPECT_EQ(welcome->you, Welcome::watcher);
        }
    }
    /// As the watcher sees it.
    [[nodiscard]] Snapshot now() const override { return seen_; }

    void send(std::size_t hand, const ClientMessage& message) const {
        EXPECT_TRUE(match->receive(hand + 1, encode(message)));
    }
    [[nodiscard]] auto finishers() const {
        return std::ranges::count_if(match->standings(),
                                     [](const parties::Standing& each) { return each.merit.has_value(); });
    }

private:
    const parties::Game game_ = party_game();
    const parties::Level& level_;
    const std::vector<net::Player> entrants_{{1}, {2}};
    const parties::Check check_;
    std::map<std::size_t, Vec2> pointers_;
    Snapshot seen_;

public:
    yard::test::PostBox box;
    std::unique_ptr<parties::Match> match;
};

TEST(CursorsParty, SolvingTheLevelFinishesItForAllAndThatOutlastsASave) {
    PartyTeam team(2);
    team.match->start();
    team.tick();
    team.box.is_save_due = false;
    EXPECT_EQ(team.finishers(), 0);
    ASSERT_TRUE(play(solution_of(2), team));
    EXPECT_EQ(team.finishers(), 2);
    EXPECT_TRUE(team.box.is_save_due);

    PartyTeam restored(2, team.match->save().bytes);
    restored.match->start();
    restored.tick();
    EXPECT_EQ(restored.finishers(), 2);
}

TEST(CursorsParty, WhatIsDoneBeforeTheStartIsUndoneEvenIfItSolvedTheLevel) {
    PartyTeam team(1);
    const Vec2 start = team.now().bodies.at(0).position();
    ASSERT_TRUE(play(solution_of(1), team));
    EXPECT_EQ(team.finishers(), 0);
    EXPECT_EQ(team.match->save().bytes, "");
    team.match->start();
    team.tick();
    EXPECT_EQ(team.finishers(), 0);
    EXPECT_EQ(team.now().bodies.at(0).position(), start);
    ASSERT_TRUE(play(solution_of(1), team));
    EXPECT_EQ(team.finishers(), 2);
}

TEST(CursorsParty, WorkInProgressGoesOnFromASave) {
    PartyTeam team(1);
    team.match->start();
    const Vec2 start = team.now().bodies.at(0).position();
    EXPECT_FALSE(play({GrabStep{}, PointStep{0, start + Vec2(500, 0)}, WaitStep{30}}, team));
    PartyTeam restored(1, team.match->save().bytes);
    restored.match->start();
    restored.tick();
    EXPECT_GT(restored.now().bodies.at(0).position().x, start.x + 20);
}

TEST(CursorsParty, AWatcherHasNoCursorAndNobodyVotesForAnotherLevel) {
    PartyTeam team(2);
    team.match->start();
    team.point(2, {5000, 5000});
    for (const std::size_t hand : {0, 1, 2}) team.send(hand, ProposeLevel{1});
    team.tick();
    EXPECT_THAT(team.now().cursors, testing::SizeIs(2));
    EXPECT_EQ(team.now().level, 2);
    EXPECT_FALSE(team.now().vote);
    EXPECT_FALSE(team.match->receive(1, "\x7f"));
}

}  // namespace
}  // namespace yard::cursors::test
