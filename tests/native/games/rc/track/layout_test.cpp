#include <gmock/gmock.h>

#include "games/rc/track/test_tracks.h"

namespace yard::rc::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Fault = TrackFault::Kind;

std::vector<Fault> faults_of(const Track& track) {
    EXPECT_EQ(track_limits::check(track).error_or(""), "");
    std::vector<Fault> kinds;
    for (const TrackFault& fault : faults_in(track, empty_hall())) kinds.push_back(fault.kind);
    return kinds;
}

const Section& middle_of(const TrackLayout& layout, std::size_t piece) {
    const std::vector<std::uint32_t>& points = layout.strands[0].point_sections;
    return layout.sections[(points[piece] + points[piece + 1]) / 2];
}

/// Its two straights cross at the origin, the second at this height.
Track figure_of_eight(float height_m) {
    return {.points = {{{-10, 0, -10}, 45},
                       {{10, 0, 10}, 45},
                       {{34, height_m / 2, 0}, 180},
                       {{10, height_m, -10}, -45},
                       {{-10, height_m, 10}, -45},
                       {{-34, height_m / 2, 0}, 180}}};
}

TEST(TrackLayout, AnOvalIsTwoStraightsAndACircle) {
    const TrackLayout layout(oval(8));
    EXPECT_NEAR(layout.lap_m(), 80 + 2 * pi * 8, 1);
    EXPECT_EQ(layout.sections.front().centre, layout.sections.back().centre);
    EXPECT_THAT(faults_of(oval()), IsEmpty());
}

TEST(TrackLayout, ABankLeansIntoItsTurnAboutItsLowEdge) {
    Track track = oval();
    track.points[2].piece.bank_degrees = 30;
    const TrackLayout layout(track);
    const Section& apex = middle_of(layout, 2);
    EXPECT_NEAR(apex.at(apex.half_width_m).y, 0, 0.01);
    EXPECT_NEAR(apex.at(-apex.half_width_m).y, 2, 0.01);
    EXPECT_LT(apex.up.z, -0.49);
}

TEST(TrackLayout, TheGridIsLevelEvenAfterAWall) {
    Track track = oval();
    track.points[4].piece.kind = Piece::Kind::Wall;
    for (const Pose& start : in_hall(track).venue.starts) EXPECT_GT((start.rotation * y_axis).y, 0.999);
}

TEST(TrackLayout, GeneratedTracksAreSmoothAndNeverUnderTheFloor) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const TrackLayout layout(generated_track(seed));
        for (std::size_t index = 0; const Section& section : layout.sections) {
            ASSERT_GE(section.centre.y, -1e-4f) << seed;
            ASSERT_NEAR(glm::dot(section.left, glm::cross(section.up, section.ahead)), 1, 1e-3) << seed;
            const Section& next = layout.sections[section.is_last ? index++ : ++index];
            ASSERT_LT(glm::distance(section.centre, next.centre), 1) << seed;
            ASSERT_GT(glm::dot(section.up, next.up), 0.9) << seed;
        }
    }
}

TEST(TrackLayout, RailsOpenWhereTheTrackCrossesItselfLevelAndNotUnderABridge) {
    const auto has_rails_at_crossing = [](float height_m) {
        return middle_of(TrackLayout(figure_of_eight(height_m)), 0).has_rail;
    };
    EXPECT_THAT(has_rails_at_crossing(0), ElementsAre(false, false));
    EXPECT_THAT(has_rails_at_crossing(1.5f), ElementsAre(true, true));
}

TEST(TrackLayout, ALapIsCheckedThoughItsAuthorMarkedNothingAndNeverWhereAShortcutGoesRound) {
    Track track = oval();
    EXPECT_GE(TrackLayout(track).checkpoints.size(), 3);
    track.shortcuts.push_back({1, 4});
    const TrackLayout layout(track);
    for (const std::uint32_t section : layout.checkpoints)
        EXPECT_THAT(layout.sections[section].piece, testing::AnyOf(0, 4));
}

TEST(TrackFaults, EachIsFoundWhereItIs) {
    const auto with = [](const auto& change) {
        Track track = oval();
        change(track);
        return faults_of(track);
    };
    EXPECT_THAT(with([](Track& track) { track.is_closed = false; }), ElementsAre(Fault::Open));
    EXPECT_THAT(with([](Track& track) { track.points[3].position.x = 59.5f; }), Contains(Fault::Outside));
    EXPECT_THAT(faults_of(oval(2)), Contains(Fault::TooTight));
    EXPECT_THAT(with([](Track& track) { track.points[1].position.y = 9; }), Contains(Fault::TooSteep));
    EXPECT_THAT(with([](Track& track) { track.points[1].piece.kind = track.points[2].piece.kind = Piece::Kind::Jump; }),
                Contains(Fault::Kinked));
    EXPECT_THAT(with([](Track& track) { track.props.push_back({"barrier"}); }), ElementsAre(Fault::Blocked));
    EXPECT_THAT(with([](Track& track) { track.props.push_back({"crate"}); }), IsEmpty());
    EXPECT_THAT(with([](Track& track) { track.points[3] = {{16, 2, 20}, 180, {Piece::Kind::Floor}}; }),
                ElementsAre(Fault::NoFloor));
    EXPECT_THAT(with([](Track& track) {
                    track.points[1].piece.kind = Piece::Kind::Jump;
                    track.points[2].position.y = 4;
                }),
                ElementsAre(Fault::HighLanding));
    EXPECT_THAT(with([](Track& track) {
                    track.points[3].is_checkpoint = true;
                    track.shortcuts.push_back({2, 4});
                }),
                Contains(Fault::MissedCheckpoint));
    EXPECT_THAT(faults_of(figure_of_eight(0.6f)), Contains(Fault::LowCrossing));
    EXPECT_THAT(faults_of(figure_of_eight(0.2f)), Contains(Fault::UnevenJunction));
    EXPECT_THAT(faults_of(figure_of_eight(0)), IsEmpty());
    EXPECT_THAT(faults_of(figure_of_eight(1.5f)), IsEmpty());
}

}  // namespace
}  // namespace yard::rc::test
