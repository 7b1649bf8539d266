#include <ranges>

#include <gmock/gmock.h>

#include "games/rc/rivals/rival.h"
#include "games/rc/track/rod_handling.h"
#include "games/rc/track/test_tracks.h"
#include "kits/hotrod/parts/build.h"

namespace yard::rc {
namespace {

Track paved_with(Surface surface, Track track) {
    for (TrackPoint& point : track.points) point.piece.surface = surface;
    return track;
}

/// Long straights between curves that any car takes flat out.
Track speedway() {
    return {
        .points = {{{-14, 0, -40}, 0}, {{-14, 0, -28}, 0}, {{-14, 0, 40}, 0}, {{14, 0, 40}, 180}, {{14, 0, -40}, 180}}};
}

/// Six narrow lanes side by side, joined by half circles of this radius.
Track switchbacks(float radius_m, float straight_m) {
    Track track{.points = {{{0, 0, -12}, 0}, {{0, 0, 0}, 0}}};
    const float step_m = 2 * radius_m;
    track.points.push_back({{0, 0, straight_m}, 0});
    for (int lane = 1; lane <= 5; ++lane) {
        const bool is_back = lane % 2 == 1;
        const float far_m = lane == 5 ? -12 : 0;
        track.points.push_back({{lane * step_m, 0, is_back ? straight_m : 0}, is_back ? 180 : 0});
        track.points.push_back({{lane * step_m, 0, is_back ? far_m : straight_m}, is_back ? 180 : 0});
    }
    for (TrackPoint& point : track.points) point.piece.width_m = 2.5f;
    return track;
}

Track hairpins() { return switchbacks(2.5f, 8); }
Track sweepers() { return switchbacks(4.5f, 30); }

/// Corners too tight for the fast cars, straights too long for the kart, and two wet stretches.
Track a_bit_of_each() {
    Track track = switchbacks(2.8f, 26);
    for (const int piece : {3, 7}) track.points[piece].piece.surface = Surface::Wet;
    return track;
}

/// The best rival's, from a standing start.
float lap_s(const Track& track, const Entrant& car) {
    const RaceTrack race_track = test::in_hall(track);
    Round round(race_track.venue, Mode::Trial);
    round.add_car(0, car);
    RouteBook routes(race_track.circuit);
    Rival rival(routes, {}, 1);
    while (!round.has_ended() && round.steps_played() < 90 * steps_per_second) round.step({rival.drive(round, 0)});
    EXPECT_TRUE(round.has_ended());
    return static_cast<float>(round.steps_played()) * step_s;
}

CarId quickest_on(const Track& track) {
    std::vector<float> laps_s;
    for (const CarSpec& spec : all_cars()) laps_s.push_back(lap_s(track, entrant_in(spec.car)));
    return static_cast<CarId>(std::ranges::min_element(laps_s) - laps_s.begin());
}

TEST(Cars, EachIsTheQuickestOnSomeKindOfTrack) {
    EXPECT_EQ(quickest_on(a_bit_of_each()), CarId::Buggy);
    EXPECT_EQ(quickest_on(paved_with(Surface::Sand, sweepers())), CarId::Truck);
    EXPECT_EQ(quickest_on(hairpins()), CarId::Kart);
    EXPECT_EQ(quickest_on(paved_with(Surface::Carpet, speedway())), CarId::Rally);
    EXPECT_EQ(quickest_on(speedway()), CarId::Coupe);
    EXPECT_EQ(quickest_on(sweepers()), CarId::Formula);
}

/// A later part takes the place of an earlier one of its type.
Entrant rod_with(std::initializer_list<std::string_view> part_ids = {}) {
    hotrod::Build build;
    std::vector<std::string_view> ids{"flathead", "battery", "whitewall", "bucket"};
    ids.insert(ids.end(), part_ids);
    for (const std::string_view id : ids) {
        const auto kind = std::ranges::find(hotrod::kinds(), id, &hotrod::Kind::id);
        for (const auto socket : hotrod::blueprint().sockets_of(kind->type))
            build.fitted[socket] = kind - hotrod::kinds().begin();
    }
    return entrant_in(build.tuning());
}

/// The seconds that a part takes off a lap of the starting rod.
float gain_s(std::string_view part_id, const Track& track) {
    return lap_s(track, rod_with()) - lap_s(track, rod_with({part_id}));
}

TEST(RodOnTracks, ATurbineWinsOnStraightsAndLosesInHairpins) {
    EXPECT_GT(gain_s("turbine", speedway()), 1);
    EXPECT_LT(gain_s("turbine", hairpins()), -0.1f);
}

TEST(RodOnTracks, ABlowerLeapsAwayButTurnsWider) {
    EXPECT_GT(gain_s("blower", speedway()), 0.2f);
    EXPECT_LT(rod_with({"blower"}).handling.turn_rate_at(7), rod_with().handling.turn_rate_at(7));
}

TEST(RodOnTracks, SlicksStickToTheTrackAndBogDownInSand) {
    EXPECT_GT(gain_s("slick", hairpins()), 0.2f);
    EXPECT_LT(gain_s("slick", paved_with(Surface::Sand, hairpins())), -3);
}

TEST(RodOnTracks, KnobbliesACageAndASpoilerEachTradeSpeedForCorners) {
    for (const std::string_view part_id : {"knobbly", "cage", "spoiler"}) {
        EXPECT_GT(gain_s(part_id, hairpins()), 0.2f) << part_id;
        EXPECT_LT(gain_s(part_id, speedway()), 0) << part_id;
    }
}

TEST(RodOnTracks, APushBarAddsWeightToAShoveAndSidePipesChangeNothing) {
    EXPECT_GT(rod_with({"pushbar"}).handling.mass_kg, 1.4f * rod_with().handling.mass_kg);
    EXPECT_EQ(rod_with({"pipes"}).handling, rod_with().handling);
}

TEST(RodOnTracks, EveryBuildLosesToTheKartInHairpinsOrTheCoupeOnStraights) {
    const float kart_s = lap_s(hairpins(), entrant_in(CarId::Kart));
    const float coupe_s = lap_s(speedway(), entrant_in(CarId::Coupe));
    // Side pipes stand for an empty socket.
    for (const auto& [engine, wheels, cage, spoiler] : std::views::cartesian_product(
             std::array{"flathead", "blower", "turbine"}, std::array{"whitewall", "slick", "knobbly"},
             std::array{"pipes", "cage"}, std::array{"pipes", "spoiler"})) {
        const Entrant rod = rod_with({engine, wheels, cage, spoiler});
        EXPECT_TRUE(lap_s(hairpins(), rod) > kart_s || lap_s(speedway(), rod) > coupe_s)
            << engine << ", " << wheels << ", " << cage << ", " << spoiler;
    }
}

}  // namespace
}  // namespace yard::rc
