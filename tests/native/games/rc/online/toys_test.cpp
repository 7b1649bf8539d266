// The toys of an online round: what they cost, and where they end up.
#include "games/rc/online/test_rounds.h"

namespace yard::rc {
namespace {

std::size_t bytes_in_a_second(Underway& bed) {
    const std::size_t before = bed.screen(1).down.bytes_sent;
    bed.run(1);
    return bed.screen(1).down.bytes_sent - before;
}

/// The first car drives through the stack and backs away, and the boxes come to rest.
void topple(Underway& bed) {
    Screen& screen = bed.screen(1);
    screen.hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return bed.place_of(0).z > 6; }, 5));
    screen.hold({.pedal = -Input::full});
    ASSERT_TRUE(bed.run_until([&] { return bed.place_of(0).z < 0; }, 10));
    screen.session.pause();
    ASSERT_TRUE(bed.run_until([&] { return bed.match->round().world().physics().load().awake_bodies == 2; }, 20));
    bed.run(2);
}

TEST(RcOnlineToys, ThoseThatSleepCostNoBytes) {
    Venue cluttered = runway();
    for (int toy = 0; toy < 200; ++toy) cluttered.loose.push_back({Vec3(0.2f), {{-3, 0.1f, toy - 100}}});
    Underway bare_bed(2);
    Underway cluttered_bed(2, cluttered);
    bare_bed.run(1);
    cluttered_bed.run(1);
    EXPECT_EQ(cluttered_bed.screen(1).down.bytes_sent, bare_bed.screen(1).down.bytes_sent);
}

TEST(RcOnlineToys, ThoseThatWereKnockedOverCostNothingOnceTheyRest) {
    Underway bed(2, with_stack(runway(), 5));
    const std::size_t before = bytes_in_a_second(bed);
    topple(bed);
    // The numbers of the steps have grown, and the car is askew. One toy would be 15 bytes in each of 15 snapshots.
    EXPECT_LT(bytes_in_a_second(bed), before + 150);
}

TEST(RcOnlineToys, TheyRestInTheSamePlacesOnEveryScreenAndForALateWatcher) {
    Underway bed(2, with_stack(runway(), 5));
    topple(bed);
    bed.open_page(3);
    bed.run(0.5);
    for (std::size_t toy = 0; toy < bed.venue->loose.size(); ++toy) {
        const Pose truth = bed.match->round().world().pose_of_loose(toy);
        EXPECT_GT(glm::distance(truth.position, bed.venue->loose[toy].pose.position), 0.1);
        for (const auto& [member, screen] : bed.screens) {
            const Vec3 corner(0.1f);
            EXPECT_LT(glm::distance(screen->session.loose_pose(toy).to_world(corner), truth.to_world(corner)), 0.001)
                << "toy " << toy << " on screen " << member;
        }
    }
}

TEST(RcOnlineToys, AnAvalancheStaysWithinTheShareOfBytes) {
    Venue venue = runway();
    for (int toy = 0; toy < 150; ++toy) {
        const glm::ivec3 cell(toy % 10, toy / 50, toy / 10 % 5);
        const Vec3 place = Vec3(-1, 0.1f, 6) + Vec3(cell) * Vec3(0.21f, 0.2f, 0.21f);
        venue.loose.push_back({Vec3(0.2f), {place}, 0.01f});
    }
    Underway bed(1, venue);
    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return bed.place_of(0).z > 6; }, 5));
    const test::Link& link = bed.screen(1).down;
    const auto on_the_wire = [&] { return link.bytes_sent + packet_header_bytes * link.messages_sent; };
    const std::size_t before = on_the_wire();
    bed.run(3);
    EXPECT_THAT((on_the_wire() - before) / 3, testing::AllOf(testing::Gt(4000), testing::Lt(6000)));
}

}  // namespace
}  // namespace yard::rc
