#include "games/rc/track/race_track.h"

#include "engine/core/angles.h"
#include "engine/core/bytes.h"
#include "games/rc/sim/runs.h"
#include "games/rc/track/track_surface.h"

namespace yard::rc {
namespace {

constexpr float pole_behind_m = 0.8f;
constexpr float grid_pitch_m = 0.85f;
constexpr float grid_aside_m = 0.7f;
constexpr float checkpoint_height_m = 1.7f;  ///< Its star hangs there, over the view of the track ahead.
constexpr std::uint32_t sections_in_leg = 6;

/// Staggered, from the pole back.
std::array<Pose, max_racers> starting_grid(const TrackCircuit& circuit) {
    const TrackLayout& layout = circuit.layout();
    std::array<Pose, max_racers> starts;
    for (std::size_t place = 0; place < max_racers; ++place) {
        const float along_m = TrackLayout::finish_line_m - pole_behind_m - grid_pitch_m * static_cast<float>(place);
        const std::uint32_t index = layout.section_at(along_m);
        const Section& section = layout.sections[index];
        const float across_m = circuit.lanes()[index].clamped(Section::sides[place % 2] * grid_aside_m);
        starts[place] = section.pose() * Pose{{across_m, track_lift_m, along_m - section.lap_m}};
    }
    return starts;
}

/// For the camera, which looks along it as seen from above.
std::vector<Vec3> line_of(const TrackLayout& layout) {
    std::vector<Vec3> line;
    for (std::uint32_t index = 0; layout.is_closed && index + 2 < layout.strands.front().last();
         index += sections_in_leg) {
        const Section& section = layout.sections[index];
        const bool is_repeat = !line.empty() && on_ground(line.back()) == on_ground(section.centre);
        if (!is_repeat && (section.kind != Piece::Kind::Loop || section.up.y > 0.9f)) line.push_back(section.centre);
    }
    return line;
}

/// Of all that changes a time trial and is not among the venue's solids.
std::uint64_t circuit_fingerprint(const TrackLayout& layout, const Handling& car) {
    ByteWriter content;
    for (const Section& section : layout.sections) {
        content.vec3(section.centre);
        content.vec3(section.up);
        content.f32(section.half_width_m);
        for (const int fact : {static_cast<int>(section.ground), static_cast<int>(section.surface),
                               static_cast<int>(section.has_rail[0]), static_cast<int>(section.has_rail[1])})
            content.varint(fact);
    }
    for (const float figure : {car.top_speed_mps, car.drive_mps2, car.braking_mps2, car.coasting_mps2, car.grip_mps2,
                               car.cornering_mps2, car.max_turn_rate, car.mass_kg, car.surface_loss})
        content.f32(figure);
    return content.hash();
}

}  // namespace

Pose pose_of(const TrackProp& prop) { return {prop.position, facing(radians(prop.heading_degrees))}; }

Furnishings::Furnishings(const Track& track, const VenuePlan& plan) : solids(plan.solids) {
    for (const TrackProp& prop : track.props) {
        const PropKind* kind = plan.prop(prop.kind);
        if (kind == nullptr) continue;
        const Pose pose = pose_of(prop);
        for (const Solid& solid : kind->solids) solids.emplace_back(solid).pose = pose * solid.pose;
        for (const LooseThing& thing : kind->loose) loose.emplace_back(thing).pose = pose * thing.pose;
    }
}

Result<void> check_props(const Track& track, const VenuePlan& plan) {
    const auto name_of = [](VenueId venue) { return std::string(venue_names[std::to_underlying(venue)]); };
    if (track.venue != plan.id)
        return failure("The track is in the " + name_of(track.venue) + ", not the " + name_of(plan.id) + ".");
    std::size_t loose = 0;
    for (std::size_t index = 0; const TrackProp& prop : track.props) {
        const PropKind* kind = plan.prop(prop.kind);
        if (kind == nullptr) {
            return failure(printed("props[%zu].kind is %s, and the %s has no such prop.", index,
                                   in_quotes(prop.kind).c_str(), name_of(plan.id).c_str()));
        }
        loose += kind->loose.size();
        ++index;
    }
    if (loose <= Furnishings::most_loose) return {};
    return failure(printed("The props have %zu loose toys, and the limit is %zu.", loose, Furnishings::most_loose));
}

Result<RaceTrack> set_up(Track track, const VenuePlan& plan) {
    if (const Result<void> known = check_props(track, plan); !known) return failure(known.error());
    Furnishings furnishings(track, plan);
    TrackLayout laid(track);
    std::vector<Lane> lanes = free_lanes(laid, furnishings.solids);
    const auto circuit = std::make_shared<const TrackCircuit>(std::move(laid), std::move(lanes), track.laps);
    const TrackLayout& layout = circuit->layout();

    Venue venue{.solids = std::move(furnishings.solids),
                .loose = std::move(furnishings.loose),
                .starts = starting_grid(*circuit),
                .headroom_m = plan.bounds.max.y,
                .circuit = circuit,
                .circuit_fingerprint = circuit_fingerprint(layout, spec_of(track.car).handling),
                .racing_line = line_of(layout)};
    std::ranges::copy(solids_under(layout), std::back_inserter(venue.solids));
    for (const std::uint32_t section : layout.checkpoints) {
        if (track.is_closed) venue.checkpoints.push_back(layout.sections[section].at(0, checkpoint_height_m));
    }
    return RaceTrack{std::move(track), std::move(venue), circuit};
}

Result<Replay> RaceTrack::run_again(const Replay& replay) const {
    if (!track.is_closed) return failure("The track is not closed, so it has no lap to drive.");
    return rc::run_again(venue, Mode::Trial, replay, entrant_in(track.car));
}

}  // namespace yard::rc
