#include "apps/cli/track_reports.h"

#include "apps/cli/files.h"
#include "apps/cli/json_output.h"
#include "engine/core/bytes.h"
#include "engine/core/text.h"
#include "games/rc/rivals/test_lap.h"
#include "games/rc/sim/records.h"
#include "games/rc/track/faults.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_limits.h"
#include "games/rc/venues/venues.h"

namespace yard::cli {
namespace {

Result<rc::RaceTrack> open_track(const std::string& path) {
    return read_file(path, rc::track_limits::file_bytes).and_then(rc::load_track);
}

double to_centimetres(float metres) { return std::round(metres * 100.0) / 100; }

Json place_as_json(Vec3 place) { return {to_centimetres(place.x), to_centimetres(place.y), to_centimetres(place.z)}; }

void print_lap(const Replay::Outcome& lap, bool as_json) {
    const std::string time = rc::time_text(static_cast<int>(lap.steps));
    const std::string hash = to_hex(lap.state_hash);
    if (as_json) {
        print_json({{"finished", lap.won}, {"time", time}, {"steps", lap.steps}, {"hash", hash}});
    } else {
        std::printf("%s. Time %s, steps %u, hash %s.\n", lap.won ? "Finished" : "Not finished", time.c_str(), lap.steps,
                    hash.c_str());
    }
}

}  // namespace

Result<int> check_track(const std::string& track_path, bool as_json) {
    const Result<rc::RaceTrack> race = open_track(track_path);
    if (!race) return refuse(race.error(), as_json);
    const rc::Track& track = race->track;
    const std::vector<rc::TrackFault> faults = rc::faults_in(track, rc::plan_of(track.venue));
    const float lap_m = race->circuit->layout().lap_m();
    if (as_json) {
        Json list = Json::array();
        for (const rc::TrackFault& fault : faults)
            list.push_back({{"message", fault.advice()}, {"field", fault.field()}, {"at", place_as_json(fault.place)}});
        print_json(
            {{"track", Json::parse(rc::write_track(track))}, {"length", to_centimetres(lap_m)}, {"faults", list}});
        return 0;
    }
    std::printf("%s opens%s. It is %.0f m long.\n", in_quotes(track.name).c_str(),
                faults.empty() ? "" : ", but cannot be published", lap_m);
    for (const rc::TrackFault& fault : faults)
        std::printf("Fault at %s: %s\n", fault.field().c_str(), std::string(fault.advice()).c_str());
    return 0;
}

Result<int> drive_track(const std::string& track_path, const std::string& replay_path, bool as_json) {
    const Result<rc::RaceTrack> race = open_track(track_path);
    if (!race) return refuse(race.error(), as_json);
    if (!race->track.is_closed) return refuse("The track is not closed, so it has no lap to drive.", as_json);
    const rc::TestLap lap = rc::drive_test_lap(*race);
    if (lap.failure) {
        const std::string field = rc::field_of_piece(lap.strand, lap.piece);
        if (!as_json) return failure(lap.verdict() + " It was last on the piece that leaves " + field + ".");
        print_json({{"error", lap.verdict()}, {"field", field}, {"failedAt", place_as_json(lap.place)}});
        return 1;
    }
    if (!replay_path.empty()) {
        if (const Result<void> written = write_file(replay_path, encode(lap.run)); !written)
            return refuse(written.error(), as_json);
    }
    print_lap(lap.run.outcome, as_json);
    return 0;
}

Result<int> check_lap(const std::string& track_path, const std::string& replay_path, bool as_json) {
    const Result<rc::RaceTrack> race = open_track(track_path);
    if (!race) return refuse("The track " + in_quotes(track_path) + " is refused. " + race.error(), as_json);
    const Result<Replay> lap =
        read_file(replay_path, Replay::max_bytes).and_then(decode_replay).and_then([&](const Replay& replay) {
            return race->run_again(replay);
        });
    if (!lap) return refuse(lap.error(), as_json);
    print_lap(lap->outcome, as_json);
    return 0;
}

}  // namespace yard::cli
