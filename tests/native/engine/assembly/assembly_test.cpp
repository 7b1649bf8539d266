// A thing that is neither a car nor a computer: a lamp with a base, two bulbs, and a shade that goes on last.
#include "engine/assembly/assembly.h"

#include <gtest/gtest.h>

namespace yard::assembly {
namespace {

constexpr PartId base = 0, bulb = 1, other_bulb = 2, shade = 3;
constexpr SocketId foot = 0, left = 1, right = 2, top = 3;

Assembly lamp() {
    return Assembly({{"base", "bulb", "bulb", "shade"},
                     {{"base"}, {"bulb", {-1, 1, 0}}, {"bulb", {1, 1, 0}}, {"shade"}},
                     {{"Base", {foot}, 1}, {"Bulbs", {left, right}, 1, {0}}, {"Shade", {top}, 0, {1}}}});
}

TEST(Assembly, ASocketTakesOnePartOfItsTypeInItsTurn) {
    Assembly parts = lamp();
    EXPECT_EQ(parts.install(bulb, foot), Fit::WrongType);
    EXPECT_EQ(parts.install(bulb, left), Fit::TooSoon);
    EXPECT_EQ(parts.state_of(bulb), State::Loose);
    EXPECT_EQ(parts.install(base, foot), Fit::Fits);
    EXPECT_EQ(parts.install(bulb, left), Fit::Fits);
    EXPECT_EQ(parts.install(other_bulb, left), Fit::Taken);
}

TEST(Assembly, MovingAPartEmptiesItsOldSocket) {
    Assembly parts = lamp();
    parts.install(base, foot);
    parts.install(bulb, left);
    parts.install(bulb, right);
    EXPECT_EQ(parts.part_in(left), std::nullopt);
    EXPECT_EQ(parts.part_in(right), bulb);
}

TEST(Assembly, OnlyOneLoosePartIsCarried) {
    Assembly parts = lamp();
    parts.install(base, foot);
    parts.pick_up(bulb);
    parts.pick_up(shade);
    parts.pick_up(base);
    EXPECT_EQ(parts.carried(), shade);
    EXPECT_EQ(parts.state_of(bulb), State::Loose);
    EXPECT_EQ(parts.state_of(base), State::Installed);
}

TEST(Assembly, AWaitingRowNamesWhatCanBeDoneNow) {
    Assembly parts = lamp();
    EXPECT_EQ(parts.awaited_by(2), 0);
    parts.install(base, foot);
    EXPECT_EQ(parts.awaited_by(2), 1);
    parts.install(other_bulb, right);
    EXPECT_EQ(parts.awaited_by(2), std::nullopt);
    EXPECT_TRUE(parts.is_gate_open());
}

TEST(Assembly, TheNearestOpenSocketFollowsTheRay) {
    Assembly parts = lamp();
    const Ray toward_left{{-0.2f, 1, 5}, -z_axis};
    EXPECT_EQ(parts.nearest_open_socket(bulb, toward_left), std::nullopt);
    parts.install(base, foot);
    EXPECT_EQ(parts.nearest_open_socket(bulb, toward_left), left);
    parts.install(other_bulb, left);
    EXPECT_EQ(parts.nearest_open_socket(bulb, toward_left), right);
}

}  // namespace
}  // namespace yard::assembly
