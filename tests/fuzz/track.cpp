// An RC track, as a file or in a link. Whatever opens is laid out, checked, and raced on for a moment.
#include "engine/core/checksum.h"
#include "games/rc/rivals/race_field.h"
#include "games/rc/track/test_tracks.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_link.h"
#include "target.h"

namespace yard::fuzz {
namespace {

using namespace rc;

void race_on(const Track& track) {
    const Result<RaceTrack> race = set_up(track, rc::test::empty_hall());
    if (!is_accepted(race)) return;
    for (const Section& section : race->circuit->layout().sections)
        require(is_finite(section.centre) && is_finite(section.up) && is_finite(section.left) &&
                std::isfinite(section.lap_m));
    for (const TrackFault& fault : faults_in(track, rc::test::empty_hall())) require(is_finite(fault.place));

    Round round(race->venue, track.is_closed ? Mode::Rivals : Mode::Free);
    RaceField field(*race, {.cars = 1, .skill = Skill::Hard});
    field.begin(round);
    round.add_car(0, field.entrant(0, false));
    // From some way round, since the first piece is always a plain one.
    const TrackLayout& layout = race->circuit->layout();
    round.racer(0)->place.section = layout.section_at(std::min(layout.lap_m() / 2, 30.0f));
    for (int step = 0; step < steps_per_second; ++step) {
        const Input input = track.is_closed ? field.drive(round, 0) : Input::from_shares(1, 0);
        round.step({step == 0 ? Input{.recover = true} : input});
        require(is_finite(round.racer(0)->car.pose().position));
    }
}

bool feed_file(std::string_view text) {
    const Result<Track> track = read_track(text);
    if (!is_accepted(track)) return false;
    require(read_track(write_track(*track)) == *track);
    require(unpack_track(pack_track(*track)) == *track);
    race_on(*track);
    return true;
}

bool feed_link(std::string_view bytes) {
    constexpr std::size_t check_bytes = 3;
    if (bytes.size() < check_bytes) return false;
    const Result<Track> track =
        unpack_track(with_checksum(bytes.substr(0, bytes.size() - check_bytes)).substr(0, bytes.size()));
    if (!is_accepted(track)) return false;
    require(unpack_track(pack_track(*track)) == *track);
    race_on(*track);
    return true;
}

}  // namespace

bool feed(std::string_view bytes) { return feed_file(bytes) || feed_link(bytes); }

std::vector<std::string> seeds() {
    std::vector<std::string> inputs;
    for (const std::uint64_t seed : {1, 7, 10}) {
        const Track track = rc::test::generated_track(seed);
        inputs.insert(inputs.end(), {write_track(track), pack_track(track)});
    }
    return inputs;
}

}  // namespace yard::fuzz
