// The game's own tracks, and what a lap of one costs to draw.
#pragma once

#include "games/rc/track/track_file.h"
#include "games/rc/track_view/track_scene.h"
#include "games/rc/venues/venues.h"
#include "games/rc/view/split_screen.h"
#include "support/files.h"
#include "support/frames.h"

namespace yard::rc::test {

inline RaceTrack track_in_file(const std::string& name) {
    const Track track = read_track(yard::test::read_file(YARD_ROOT "/content/rc/tracks/" + name + ".json")).value();
    return set_up(track, plan_of(track.venue)).value();
}

/// The mean from a driver's height, with no car. The shop's own course has 72,000 at Low and 244,000 at High, with one.
inline std::size_t triangles_on_a_lap(const RaceTrack& race_track, Quality quality) {
    constexpr int frames = 40;
    constexpr float aspect = 16.0f / 9;
    const TrackLayout& layout = race_track.circuit->layout();
    const VenueScene venue_scene = track_scene(race_track, art_of(race_track.track.venue));
    Scene scene;
    scene.add_all(venue_scene.nodes);
    scene.look = venue_scene.look;
    scene.occluders = venue_scene.occluders;
    float share = 0;
    return mean_triangles(scene, quality, frames, [&] {
        const Section& section = layout.sections[layout.section_at(layout.lap_m() * share)];
        share += 1.0f / (frames + 1);
        const Vec3 sight = glm::normalize(section.ahead - section.up * 0.2f);
        return std::array{View{camera_along(section.at(0, 0.48f), sight, spread_across(aspect), aspect)}};
    });
}

}  // namespace yard::rc::test
