#include <functional>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "engine/core/text.h"
#include "games/cursors/common/progress.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/common/rules.h"
#include "games/cursors/sim/room.h"
#include "games/cursors/solution.h"

namespace yard::cursors::test {
namespace {

using testing::Le;
using testing::Optional;

constexpr std::uint32_t level_count = 14;
constexpr std::uint32_t max_ticks = 4000;

const Level& level_numbered(std::uint32_t number) { return built_in_levels()[number - 1]; }

TEST(Progress, MergingLosesNoLevelAndPlayGoesOnAtTheFirstGap) {
    const std::vector<int> both = merge_completed({4, 1, 1}, {40, 2, 4});
    EXPECT_THAT(both, testing::ElementsAre(1, 2, 4, 40));
    EXPECT_EQ(level_to_play(both, 14), 3);
    EXPECT_EQ(level_to_play(both, 2), 1);
}

/// Players in a room, to which they can say only what a client could send.
class RoomTeam final : public Team {
public:
    explicit RoomTeam(std::uint32_t level, std::size_t hands = hand_count) : room_(built_in_levels(), level) {
        for (AccountId account = 1; players_.size() < hands; ++account) {
            players_.push_back({room_.join({account, "Hand"}), level_numbered(level).geometry.start});
        }
    }

    void grab(std::size_t hand, Target target, Vec2 press) override {
        point(hand, press);
        send(hand, Grab{target, press});
    }
    void point(std::size_t hand, Vec2 pointer) override { players_.at(hand).pointer = pointer; }
    void release(std::size_t hand) override { send(hand, Release{}); }
    void tick() override {
        for (std::size_t hand = 0; hand < players_.size(); ++hand) send(hand, Move{players_[hand].pointer});
        room_.step();
    }
    [[nodiscard]] Snapshot now() const override { return room_.snapshot(); }

private:
    struct Client {
        PlayerId id;
        Vec2 pointer;
    };

    void send(std::size_t hand, const ClientMessage& message) {
        const std::optional<ClientMessage> decoded = decode_client_message(encode(message));
        if (!decoded) FAIL() << "A message did not decode.";
        room_.receive(players_.at(hand).id, *decoded);
    }

    Room room_;
    std::vector<Client> players_;
};

bool covers(const Solid& solid, Vec2 point, float margin_px = 0) {
    return solid.contains_local(solid.placement.to_local(point), margin_px);
}

/// Two rectangles overlap only if an edge of one enters the other, so ask both ways round.
bool has_an_edge_in(const Solid& solid, const Solid& other) {
    const auto seen_by_other = [&](Vec2 local) { return other.placement.to_local(solid.placement.to_world(local)); };
    for (const Rect& piece : solid.pieces) {
        const std::array<Vec2, 4> corners = piece.corners();
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const Vec2 from = seen_by_other(corners.at(side));
            const Vec2 to = seen_by_other(corners.at((side + 1) % corners.size()));
            if (std::ranges::any_of(other.pieces,
                                    [&](const Rect& area) { return area.entry_of(from, to).has_value(); }))
                return true;
        }
    }
    return false;
}

bool overlap(const Solid& one, const Solid& other) { return has_an_edge_in(one, other) || has_an_edge_in(other, one); }

/// Whether a probe far smaller than any body can get from a point to anywhere that `is_wanted`.
bool can_reach(const std::vector<Solid>& walls, Vec2 from, const std::function<bool(Vec2)>& is_wanted) {
    constexpr float probe_radius_px = 15;
    constexpr float step_px = 2 * probe_radius_px;
    std::set<std::pair<int, int>> seen;
    std::vector<std::pair<int, int>> open{{0, 0}};
    while (!open.empty()) {
        const auto [column, row] = open.back();
        open.pop_back();
        if (!seen.emplace(column, row).second) continue;
        const Vec2 point = from + Vec2(column, row) * step_px;
        if (std::ranges::any_of(walls, [&](const Solid& wall) { return covers(wall, point, probe_radius_px); }))
            continue;
        if (is_wanted(point)) return true;
        open.insert(open.end(), {{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}});
    }
    return false;
}

bool can_reach_goal(const Geometry& geometry, const Goal& goal) {
    return can_reach(geometry.walls, geometry.bodies[goal.body].placement.position(),
                     [&](Vec2 point) { return goal.area.contains(point); });
}

/// Where each body and each wire end starts.
std::vector<Vec2> loose_things(const Level& level) {
    std::vector<Vec2> places = level.wire_ends;
    for (const Solid& body : level.geometry.bodies) places.push_back(body.placement.position());
    return places;
}

/// Where a body is after one player has pulled on it at full stretch for a second.
Placement after_a_lone_pull(std::uint32_t level, std::uint32_t body, Vec2 local_press, float heading) {
    RoomTeam alone(level, 1);
    const Vec2 press = alone.now().bodies.at(body).to_world(local_press);
    alone.grab(0, {Target::Kind::Body, body}, press);
    alone.point(0, Placement(press, heading).to_world({2 * leash_px, 0}));
    for (int tick = 0; tick < ticks_per_second; ++tick) alone.tick();
    return alone.now().bodies.at(body);
}

void expect_too_heavy_for_one(std::uint32_t level, std::uint32_t index) {
    const Solid& body = level_numbered(level).geometry.bodies[index];
    for (const Rect& piece : body.pieces) {
        for (const Vec2 corner : piece.corners()) {
            for (int degrees = 0; degrees < 360; degrees += 15) {
                SCOPED_TRACE(printed("level %u, corner (%g, %g), %d degrees", level, corner.x, corner.y, degrees));
                const Placement after = after_a_lone_pull(level, index, corner, radians(static_cast<float>(degrees)));
                ASSERT_LT(glm::distance(after.position(), body.placement.position()), 0.5f);
                ASSERT_NEAR(after.angle(), body.placement.angle(), 0.002f);
            }
        }
    }
}

TEST(Levels, ThereAreFourteenWithDistinctTitles) {
    std::set<std::string> titles;
    for (const Level& level : built_in_levels()) titles.insert(level.geometry.sign.title);
    EXPECT_EQ(built_in_levels().size(), level_count);
    EXPECT_EQ(titles.size(), level_count);
}

TEST(Levels, TheFirstIsFinishedByOneHand) {
    RoomTeam alone(1, 1);
    EXPECT_THAT(play(solution_of(1), alone), Optional(Le(max_ticks)));
}

TEST(Levels, OneCursorNeitherSlidesNorTurnsAHeavyBody) {
    int heavy_bodies = 0;
    for (std::uint32_t level = 1; level <= level_count; ++level) {
        const std::vector<Solid>& bodies = level_numbered(level).geometry.bodies;
        for (std::uint32_t index = 0; index < bodies.size(); ++index) {
            if (bodies[index].mass <= max_pull) continue;
            expect_too_heavy_for_one(level, index);
            ++heavy_bodies;
        }
    }
    EXPECT_GT(heavy_bodies, 0);
}

TEST(Levels, NoGapSlotOrCorridorCanBeSkipped) {
    // Each plug is no bigger than the passage that it stops up. Two mean that there is a choice of passage.
    const std::map<std::uint32_t, std::vector<Rect>> plugs_by_level{
        {2, {{{5000, 5480}, {20, 400}}}},
        {3, {{{5000, 4530}, {20, 270}}, {{5000, 5470}, {20, 270}}}},
        {4, {{{5000, 5220}, {20, 200}}}},
        {7, {{{5090, 5000}, {20, 180}}}},
        {8, {{{4855, 5000}, {20, 270}}}},
        {9, {{{4370, 5440}, {20, 230}}}},
        {10, {{{4260, 4940}, {520, 20}}, {{5740, 4940}, {520, 20}}}},
        {11, {{{5000, 5000}, {20, 160}}}},
        {12, {{{5000, 4980}, {300, 20}}}},
        {13, {{{4525, 4600}, {20, 150}}}},
    };
    for (const auto& [level, plugs] : plugs_by_level) {
        Geometry geometry = level_numbered(level).geometry;
        for (const Rect& plug : plugs) {
            for (const Goal& goal : geometry.goals) EXPECT_TRUE(can_reach_goal(geometry, goal)) << "level " << level;
            geometry.walls.push_back({.pieces = {plug}});
        }
        for (const Goal& goal : geometry.goals) EXPECT_FALSE(can_reach_goal(geometry, goal)) << "level " << level;
    }
}

class EachLevel : public testing::TestWithParam<std::uint32_t> {
protected:
    static const Level& level() { return level_numbered(GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Levels, EachLevel, testing::Range(1U, level_count + 1), testing::PrintToStringParamName());

TEST_P(EachLevel, IsCompletedByItsScript) {
    RoomTeam team(GetParam());
    EXPECT_THAT(play(solution_of(GetParam()), team), Optional(Le(max_ticks)));
}

TEST_P(EachLevel, IsCompletedByUnsteadyHands) {
    const Solution solution = solution_of(GetParam());
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        RoomTeam team(GetParam());
        EXPECT_THAT(play(jittered(solution, seed), team), Optional(Le(max_ticks))) << "seed " << seed;
    }
}

TEST_P(EachLevel, StartsUnsolved) {
    RoomTeam team(GetParam());
    team.tick();
    EXPECT_EQ(team.now().solved_goals, 0U);
    EXPECT_FALSE(team.now().is_lit);
}

TEST_P(EachLevel, StartsWithNothingOverlapping) {
    const Geometry& geometry = level().geometry;
    std::vector<Solid> placed = geometry.walls;
    for (const Solid& body : geometry.bodies) {
        for (const Solid& other : placed) EXPECT_FALSE(overlap(body, other));
        placed.push_back(body);
    }
    std::vector<Vec2> points = level().wire_ends;
    points.push_back(geometry.start);
    for (std::size_t index = 0; index < 2 * geometry.parts.size(); ++index) points.push_back(geometry.terminal(index));
    for (const Vec2 point : points) {
        for (const Solid& solid : placed) EXPECT_FALSE(covers(solid, point, cursor_radius_px));
    }
}

TEST_P(EachLevel, IsEnclosed) {
    const Geometry& geometry = level().geometry;
    const Rect bounds = geometry.bounds();
    std::vector<Vec2> places = loose_things(level());
    places.push_back(geometry.start);
    for (const Vec2 place : places) {
        EXPECT_FALSE(can_reach(geometry.walls, place, [&](Vec2 point) { return !bounds.contains(point); }));
    }
}

TEST(Solution, ALineThatIsNoInstructionIsNamed) {
    for (const std::string line : {"jump 0", "point 2 1 1", "point 0 1", "wait -1", "release 0 0", "grab 0 wall 1"}) {
        const Result<Solution> solution = parse_solution("wait 1 # A comment.\n\n" + line);
        ASSERT_FALSE(solution) << line;
        EXPECT_THAT(solution.error(), testing::StartsWith("Line 3 "));
    }
}

}  // namespace
}  // namespace yard::cursors::test
