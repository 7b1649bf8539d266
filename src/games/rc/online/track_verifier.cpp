#include "games/rc/online/track_verifier.h"

#include <utility>

#include "engine/core/bytes.h"
#include "engine/core/visible_text.h"
#include "games/rc/online/crowding.h"
#include "games/rc/online/site_tracks.h"
#include "games/rc/online/track_preview.h"
#include "games/rc/rivals/test_lap.h"
#include "games/rc/sim/runs.h"
#include "games/rc/track/faults.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_limits.h"
#include "games/rc/track/track_link.h"
#include "games/rc/venues/venues.h"
#include "kits/town/maps/package.h"

namespace yard::rc {
namespace {

using checker::Checked;
using checker::Fault;

class TimeTrial final : public checker::Level {
public:
    explicit TimeTrial(RaceTrack track) : track_(std::move(track)) {}

    [[nodiscard]] std::uint64_t fingerprint() const override { return fingerprint_of(track_.venue, Mode::Trial); }

    [[nodiscard]] Result<checker::Rerun> rerun(const Replay& replay) const override {
        return track_.run_again(replay).transform(
            [](const Replay& run) { return checker::Rerun{run, ghost_of(run), run.outcome.steps}; });
    }

    [[nodiscard]] std::optional<Replay> solve() const override {
        if (!track_.track.is_closed) return std::nullopt;
        TestLap lap = drive_test_lap(track_);
        return lap.failure ? std::nullopt : std::optional(std::move(lap.run));
    }

private:
    RaceTrack track_;
};

std::unique_ptr<checker::Level> time_trial_on(RaceTrack track) { return std::make_unique<TimeTrial>(std::move(track)); }

std::vector<checker::BuiltInLevel> tracks_on_site(const checker::SiteFiles& site) {
    std::vector<checker::BuiltInLevel> levels;
    for (auto& [id, track, file] : site_tracks(site))
        levels.push_back({"rc/track/" + id, fingerprint_of(track.venue, Mode::Trial), std::move(file)});
    return levels;
}

checker::Refusal unreadable_track(const std::string& reason) {
    return {Fault::Unreadable, "The track is refused. " + reason};
}

Checked<RaceTrack> open_track(std::string_view file) { return load_track(file).transform_error(unreadable_track); }

/// One that others are to race. What is already listed is not judged again, so a stricter release still ranks it.
Checked<RaceTrack> open_fit_track(std::string_view file) {
    Checked<RaceTrack> race = open_track(file);
    if (!race) return race;
    const VenuePlan& plan = plan_of(race->track.venue);
    if (const std::vector<TrackFault> faults = faults_in(race->track, plan); !faults.empty()) {
        const TrackFault& first = faults.front();
        return checker::refusal(Fault::Unacceptable,
                                "The track has a fault at " + first.field() + ". " + std::string(first.advice()));
    }
    if (has_too_many_layers(Furnishings(race->track, plan).solids))
        return checker::refusal(Fault::Unacceptable, "Too much of this track's furniture is in one place.");
    if (has_too_many_contacts(race->venue))
        return checker::refusal(Fault::Unacceptable, "Too many of this track's toys are heaped together.");
    return race;
}

/// The lap's time is only claimed as yet, but nothing is published unless its inputs give just that.
Track with_medals(const Track& track, std::string_view lap) {
    const Result<Replay> claim = decode_replay(lap);
    if (track.medals || !claim) return track;
    Track timed = track;
    timed.medals = MedalTimes::from_lap(claim->outcome.steps);
    return track_limits::check(timed) ? timed : track;
}

Checked<checker::OpenedPackage> open_track_package(std::string_view bytes) {
    Result<maps::Package> package = maps::unpack(bytes);
    if (!package) return checker::refusal(Fault::Unreadable, "The package is refused. " + package.error());
    if (package->ghost.empty()) return checker::refusal(Fault::Unacceptable, "A track must come with a finished lap.");
    const Result<Track> sent = unpack_track(package->map);
    if (!sent) return std::unexpected(unreadable_track(sent.error()));
    // The lap is verified on the very text that other players will be sent.
    std::string file = write_track(with_medals(*sent, package->ghost));
    return open_fit_track(file).transform([&](RaceTrack race) {
        checker::VerifiedMap map{race.track.name, std::to_underlying(race.track.venue), std::move(file),
                                 preview_of(race)};
        return checker::OpenedPackage{std::move(map), time_trial_on(std::move(race)), std::move(package->ghost)};
    });
}

/// With a piece of every kind.
Track sample_in(const VenuePlan& plan) {
    using enum Piece::Kind;
    return {.venue = plan.id,
            .points = {{{0, 0, -30}, 0},
                       {{0, 0, -18}, 0, {Jump}},
                       {{0, 1, 10}, 0, {Boost}},
                       {{0, 1, 20}, {}, {Wall}},
                       {{20, 0, 20}, 180, {Loop}},
                       {{20, 0, 0}, 180, {Floor}},
                       {{20, 0, -30}, 180, {.bank_degrees = 30}}},
            .shortcuts = {{3, 5}}};
}

std::uint64_t venues_fingerprint() {
    static const std::uint64_t fingerprint = [] {
        ByteWriter samples;
        const auto add = [&](const Track& track) {
            samples.u64(set_up(track, plan_of(track.venue)).value_or(RaceTrack()).venue.fingerprint());
        };
        for (std::size_t venue = 0; venue < venue_names.size(); ++venue) {
            const VenuePlan& plan = plan_of(static_cast<VenueId>(venue));
            add(sample_in(plan));
            for (const PropKind& prop : plan.props) samples.u64(Venue{prop.solids, prop.loose}.fingerprint());
        }
        for (Track track = sample_in(shop_plan()); const CarSpec& spec : all_cars()) {
            track.car = spec.car;
            add(track);
        }
        return samples.hash();
    }();
    return fingerprint;
}

}  // namespace

const checker::Verifier track_verifier{
    .game = "rc-track",
    .simulation_version = simulation_version,
    .solver_version = rival_version,
    .solver_name = "rival",
    .steps_per_second = steps_per_second,
    .rank_by = checker::RankBy::Time,
    .built_in_levels = tracks_on_site,
    .load_level = [](std::string_view file) { return open_track(file).transform(time_trial_on); },
    .significant_inputs = checker::driving_inputs};

const checker::Verifier party_track_verifier{
    .game = "rc-party-track",
    .simulation_version = simulation_version,
    .steps_per_second = steps_per_second,
    .built_in_levels = [](const checker::SiteFiles&) { return std::vector<checker::BuiltInLevel>(); },
    .load_level = [](std::string_view file) { return open_fit_track(file).transform(time_trial_on); },
    .significant_inputs = checker::driving_inputs};

const checker::MapLibrary track_library{
    .game = "rc",
    .verifier = track_verifier,
    .subject = "rc/library",
    .max_package_bytes = track_limits::file_bytes + checker::max_run_bytes,
    .open_package = open_track_package,
    .catalogue_fingerprint = venues_fingerprint,
    .shown_name = [](std::string_view name) { return visible_text(name, "Untitled"); },
    .link_of = [](std::string_view file) { return read_track(file).transform(pack_track).value_or(""); }};

}  // namespace yard::rc
