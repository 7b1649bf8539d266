// Tracks for tests and benchmarks: an empty hall, a few small laps, and as many made-up ones as are wanted.
#pragma once

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/track/faults.h"
#include "games/rc/track/race_track.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::test {

inline const VenuePlan& empty_hall() {
    static const VenuePlan hall = [] {
        VenuePlan plan{VenueId::Shop, "Hall", {{-60, 0, -60}, {60, 20, 60}}, {{{140, 2, 140}, {{0, -1, 0}}}}};
        plan.props.push_back({"crate", "Crate", {{{1, 1, 1}, {{0, 0.5f, 0}}}}});
        plan.props.push_back({"barrier", "Barrier", {{{10, 1, 0.5f}, {{0, 0.5f, 0}}}}});
        PropKind& cubes = plan.props.emplace_back("cubes", "Cubes");
        for (const float x : {-0.45f, 0.0f, 0.45f}) cubes.loose.push_back({Vec3(0.4f), {{x, 0.2f, 0}}, 0.06f});
        return plan;
    }();
    return hall;
}

/// Two straights of 40 m, the first of them in two pieces, and two half circles to the left.
inline Track oval(float radius_m = 8) {
    return {.points = {{{0, 0, -20}, 0},
                       {{0, 0, -8}, 0},
                       {{0, 0, 20}, 0},
                       {{2 * radius_m, 0, 20}, 180},
                       {{2 * radius_m, 0, -20}, 180}}};
}

inline RaceTrack in_hall(const Track& track) { return set_up(track, empty_hall()).value(); }

inline Piece any_piece(Random& random, float length_m) {
    using enum Piece::Kind;
    Piece piece{.width_m = random.between(2.5f, 5)};
    const std::array kinds{Track, Track, Track, Track, Floor, Boost, Jump, Loop, Wall};
    piece.kind = kinds[random.below(kinds.size())];
    if (length_m < track_limits::shortest_m(piece) + 0.1f) piece.kind = Track;
    if (random.below(3) == 0) piece.bank_degrees = random.between(10, 45);
    if (random.below(5) == 0) piece.surface = track_surfaces[random.below(track_surfaces.size())];
    piece.has_rails = random.below(6) > 0;
    return piece;
}

/// Points strewn round a ring, with any piece between them. It may be unfit to race.
inline Track scribble(Random& random) {
    Track track{.car = static_cast<CarId>(random.below(all_cars().size()))};
    const int count = 7 + static_cast<int>(random.below(10));
    const float way = random.below(2) == 0 ? 1 : -1;
    const float size_m = random.between(25, 52);
    for (int point = 0; point < count; ++point) {
        const float angle =
            way * 2 * pi * (static_cast<float>(point) + random.between(-0.3f, 0.3f)) / static_cast<float>(count);
        const float height_m = point > 1 && random.below(3) == 0 ? random.between(0.5f, 4) : 0;
        track.points.push_back({facing(angle) * z_axis * (size_m * random.between(0.35f, 1)) + y_axis * height_m});
    }
    for (std::size_t index = 1; index < track.points.size(); ++index) {
        TrackPoint& point = track.points[index];
        const Vec3 next = track.points[(index + 1) % track.points.size()].position;
        point.piece = any_piece(random, glm::distance(on_ground(point.position), on_ground(next)));
        if (point.piece.kind == Piece::Kind::Floor && point.position.y + next.y > 0)
            point.piece.kind = Piece::Kind::Track;
    }
    const std::size_t from = 1 + random.below(count - 3);
    if (random.below(3) == 0) track.shortcuts.push_back({from, from + 2, {.width_m = 2.2f}});
    if (!track_limits::check(track)) return track;
    const TrackLayout layout(track);
    for (std::uint32_t props = random.below(5); props > 0; --props) {
        const Section& section = layout.sections[layout.section_at(random.between(12, layout.lap_m()))];
        if (section.up.y < 0.999f || is_rigid(section.kind)) continue;
        track.props.push_back({random.below(2) == 0 ? "crate" : "cubes", section.at(random.between(-1.5f, 1.5f))});
        track.props.back().position.y = std::max(track.props.back().position.y, 0.0f);
    }
    return track;
}

/// The first scribble from this seed in which the editor would find no fault.
inline Track generated_track(std::uint64_t seed) {
    for (Random random(seed);;) {
        const Track track = track_limits::rounded(scribble(random));
        if (track_limits::check(track) && faults_in(track, empty_hall()).empty()) return track;
    }
}

}  // namespace yard::rc::test
