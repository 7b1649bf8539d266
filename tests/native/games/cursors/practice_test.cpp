#include "games/cursors/practice/practice.h"

#include "games/cursors/solution.h"
#include "games/cursors/test_room.h"
#include "games/cursors/view/picture.h"

namespace yard::cursors::test {
namespace {

/// One mouse does the work of both hands: it pins each cursor as soon as it has aimed it.
class SoloPlayer final : public Team {
public:
    explicit SoloPlayer(std::uint32_t level) : practice(level) {
        client().camera().resize({1440, 900}, 0);
        tick();
    }

    void grab(std::size_t hand, Target target, Vec2 press) override {
        release(hand);
        practice.press(at(press));
        EXPECT_EQ(client().held(), target);
        EXPECT_TRUE(practice.lift(at(press), true));
        pins_[hand] = press;
    }

    void point(std::size_t hand, Vec2 pointer) override {
        if (!pins_.contains(hand)) return;
        practice.press(at(pins_[hand]));
        Contact end = at(pointer);
        end.time_s = 0.5;
        practice.lift(end, false);
        pins_[hand] = pointer;
    }

    void release(std::size_t hand) override {
        if (!pins_.contains(hand)) return;
        practice.press(at(pins_[hand]));
        practice.lift(at(pins_[hand]), false);
        pins_.erase(hand);
    }

    void tick() override { practice.advance(1.0 / ticks_per_second); }
    [[nodiscard]] Snapshot now() const override { return shown_->shown(); }

    [[nodiscard]] Client& client() { return practice.client(); }
    [[nodiscard]] Contact at(Vec2 point) {
        return {.pixel = (point - client().camera().to_world({})) * client().camera().zoom()};
    }

    Practice practice;

private:
    const Client* shown_ = &practice.client();
    std::map<std::size_t, Vec2> pins_;
};

class EveryLevel : public testing::TestWithParam<std::uint32_t> {};

TEST_P(EveryLevel, IsFinishedAloneWithPinnedCursors) {
    SoloPlayer player(GetParam());
    EXPECT_THAT(play(solution_of(GetParam()), player), testing::Optional(testing::Le(4000)));
    EXPECT_EQ(player.practice.client().take_completed_level(), GetParam());
    EXPECT_EQ(player.practice.client().puzzle_count(), built_in_levels().size());
}

INSTANTIATE_TEST_SUITE_P(Practice, EveryLevel, testing::Range(1U, 15U));

TEST(Practice, PinsAddUpToFourAndOutlastAChangeOfMassButNotOfLevel) {
    SoloPlayer player(15);
    Practice& practice = player.practice;
    ASSERT_EQ(practice.sandbox_level(), 15);
    practice.set_sandbox_mass(7);
    for (std::size_t hand = 0; hand < 4; ++hand) {
        player.grab(hand, {}, middle + Vec2(110, hand * 10.0f - 15));
        player.point(hand, middle + Vec2(900, hand * 70.0f - 105));
    }
    practice.press(player.at(middle));
    EXPECT_FALSE(practice.lift(player.at(middle), true));
    for (int tick = 0; tick < 10; ++tick) player.tick();
    EXPECT_NEAR(picture_of(player.client()).bodies.at(0).net_pull, 6, 0.05);
    EXPECT_FALSE(picture_of(player.client()).bodies[0].is_moving);

    practice.set_sandbox_mass(5);
    for (int tick = 0; tick < 10; ++tick) player.tick();
    EXPECT_TRUE(picture_of(player.client()).bodies.at(0).beats_its_mass);
    EXPECT_TRUE(picture_of(player.client()).bodies[0].is_moving);

    practice.load(2);
    EXPECT_TRUE(practice.pins().empty());
    EXPECT_EQ(player.client().geometry().bodies.at(0).mass, 2);
}

/// A block too heavy to move, with one pin to its right. The parameter says whether a finger works it.
class APin : public testing::TestWithParam<bool> {
protected:
    APin() {
        practice.set_sandbox_mass(7);
        player.grab(0, {}, middle + Vec2(110, 0));
        practice.press(at({110, 0}));
        practice.lift(at({600, 0}), true);
    }

    Contact at(Vec2 offset) {
        Contact contact = player.at(middle + offset);
        contact.is_touch = GetParam();
        return contact;
    }

    void expect_pulling_toward(Vec2 offset) {
        for (int tick = 0; tick < 10; ++tick) player.tick();
        ASSERT_EQ(practice.pins().size(), 1);
        EXPECT_LT(glm::distance(practice.pins()[0].pointer, middle + offset), 1);
        EXPECT_NEAR(picture_of(player.client()).bodies.at(0).net_pull, 1.5, 0.02);
    }

    SoloPlayer player{15};
    Practice& practice = player.practice;
};

TEST_P(APin, GoesWhereItIsDraggedAndStays) {
    practice.press(at({600, 0}));
    player.client().move(at({500, 200}));
    expect_pulling_toward({500, 200});
    practice.lift(at({500, 400}), false);
    expect_pulling_toward({500, 400});
    EXPECT_FALSE(player.client().held());
}

TEST_P(APin, StaysWhenDraggedBackOrInterrupted) {
    practice.press(at({600, 0}));
    player.client().move(at({600, 300}));
    practice.lift(at({600, 0}), false);
    expect_pulling_toward({600, 0});

    practice.press(at({600, 0}));
    player.client().move(at({600, 300}));
    practice.let_go();
    expect_pulling_toward({600, 300});
    EXPECT_FALSE(player.client().held());
}

TEST_P(APin, LetsGoWhenTapped) {
    practice.press(at({600, 0}));
    practice.lift(at({602, 0}), false);
    for (int tick = 0; tick < 10; ++tick) player.tick();
    EXPECT_TRUE(practice.pins().empty());
    EXPECT_EQ(picture_of(player.client()).bodies.at(0).net_pull, 0);
}

TEST_P(APin, LeavesThePlayerACursorIfTheLevelChangesDuringADrag) {
    practice.press(at({600, 0}));
    practice.load(2);
    practice.lift(at({600, 300}), false);
    player.tick();
    EXPECT_TRUE(practice.pins().empty());
    EXPECT_EQ(player.client().status().cursors, 1);
}

INSTANTIATE_TEST_SUITE_P(Practice, APin, testing::Bool());

}  // namespace
}  // namespace yard::cursors::test
