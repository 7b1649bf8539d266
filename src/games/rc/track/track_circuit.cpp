#include "games/rc/track/track_circuit.h"

#include <utility>

#include "games/rc/track/track_surface.h"

namespace yard::rc {
namespace {

constexpr float past_checkpoint_m = 6;  ///< A car is still looked for this far beyond its next checkpoint,
constexpr float before_sector_m = 30;   ///< and this far before its last.
constexpr float on_course_below_m = 0.7f;
constexpr float over_course_below_m = 6;
constexpr float helpless_below_mps = 0.5f;
constexpr float run_up_m = 10;
constexpr float set_back_m = 2;
constexpr float drop_m = 0.05f;
constexpr float room_for_car_m = 0.7f;

bool is_clear_for(const Round& round, std::size_t index, Vec3 spot) {
    for (std::size_t other = 0; other < max_racers; ++other) {
        const Racer* racer = round.racer(other);
        if (other != index && racer != nullptr && glm::distance(racer->car.pose().position, spot) < room_for_car_m)
            return false;
    }
    const std::vector<LooseThing>& loose = round.world().venue().loose;
    for (std::size_t thing = 0; thing < loose.size(); ++thing) {
        if (!chassis::has_room(spot, round.world().pose_of_loose(thing).position, loose[thing].size)) return false;
    }
    return true;
}

}  // namespace

TrackCircuit::TrackCircuit(TrackLayout layout, std::vector<Lane> lanes, int laps)
    : layout_(std::move(layout)), lanes_(std::move(lanes)), is_safe_(lanes_.size()), laps_(laps) {
    float clear_ahead_m = run_up_m;
    for (std::size_t index = lanes_.size(); index-- > 0;) {
        const Section& section = layout_.sections[index];
        const bool needs_speed = section.ground == Section::Ground::Gap || section.up.y < 0.5f;
        clear_ahead_m = needs_speed ? 0 : clear_ahead_m + (section.is_last ? run_up_m : Section::spacing_m);
        is_safe_[index] =
            index == 0 || (clear_ahead_m >= run_up_m && section.up.y > 0.85f && !lanes_[index].is_blocked);
    }
}

std::optional<Ground> TrackCircuit::cast(Vec3 origin, Vec3 direction, float reach_m) const {
    return cast_at_track(layout_, origin, direction, reach_m);
}

std::optional<Impact> TrackCircuit::guide(const Pose& pose, const Wheels& wheels, physics::Velocity& velocity) const {
    hold_down(pose, wheels, velocity);
    return meet_rails(layout_, pose, velocity);
}

TrackCircuit::Sector TrackCircuit::sector_of(const Round& round, const Racer& racer) const {
    return round.next_checkpoint(racer) ? sector_to(racer.checkpoints) : Sector{0, layout_.lap_m()};
}

TrackCircuit::Sector TrackCircuit::sector_to(std::size_t checkpoint) const {
    const std::size_t count = layout_.checkpoints.size();
    const auto lap_m_of = [&](std::size_t passed) {
        return layout_.sections[layout_.checkpoints[passed % count]].lap_m;
    };
    const float length_m = lap_m_of(checkpoint) - lap_m_of(checkpoint + count - 1);
    return {lap_m_of(checkpoint), length_m > 0 ? length_m : length_m + layout_.lap_m()};
}

std::uint32_t TrackCircuit::last_checkpoint_of(const Racer& racer) const {
    return racer.checkpoints > 0 ? layout_.checkpoints[(racer.checkpoints - 1) % layout_.checkpoints.size()] : 0;
}

float TrackCircuit::distance_to(const Sector& sector, float lap_m) const {
    const float ahead_m = sector.checkpoint_m - lap_m;
    return ahead_m - layout_.lap_m() * std::floor((ahead_m + past_checkpoint_m) / layout_.lap_m());
}

bool TrackCircuit::find(const Car& car, const Sector& sector, CircuitPlace& place) const {
    const float was_to_go_m = place.to_checkpoint_m;
    bool is_on_course = false;
    float least_cost = std::numeric_limits<float>::max();
    for (const std::uint32_t index : layout_.grid.near(car.pose().position)) {
        const std::optional<SurfacePoint> point = layout_.locate(index, car.pose().position);
        if (!point) continue;
        const Section& section = layout_.sections[index];
        const bool is_track = section.ground == Section::Ground::Track;
        const float outside_m = std::abs(point->across_m) - point->half_width_m;
        const float to_go_m =
            distance_to(sector, glm::mix(section.lap_m, layout_.sections[index + 1].lap_m, point->share));
        if (outside_m > (is_track ? Section::rail_size.x : SectionGrid::floor_margin_m) ||
            point->height_m < (is_track ? 0 : -on_course_below_m) || point->height_m > over_course_below_m ||
            to_go_m > sector.length_m + before_sector_m)
            continue;
        // Where two parts of the track cross, the car is on the one that it came by.
        const float cost = std::abs(point->height_m) + std::max(outside_m, 0.0f) + std::abs(to_go_m - was_to_go_m) / 20;
        if (cost >= least_cost) continue;
        least_cost = cost;
        place.section = index;
        place.to_checkpoint_m = to_go_m;
        is_on_course = point->height_m < on_course_below_m;
    }
    return is_on_course;
}

Circuit::Incident TrackCircuit::follow(Round& round, std::size_t index, bool is_reset_asked) const {
    Racer& racer = *round.racer(index);
    const Car& car = racer.car;
    CircuitPlace& place = racer.place;
    const Sector sector = sector_of(round, racer);
    // A saved race goes on, and a page joins one, from wherever the cars are.
    if (!std::exchange(place.is_known, true)) place.section = last_checkpoint_of(racer);
    // Online, the server may have put it in another sector since.
    place.to_checkpoint_m = distance_to(sector, layout_.sections[place.section].lap_m);
    const bool is_on_course = find(car, sector, place);
    const bool is_helpless = (!car.can_drive() || car.up().y < 0.5f) && car.speed_mps() < helpless_below_mps;
    if (is_on_course && !is_helpless) {
        place.steps_lost = 0;
    } else if (!car.is_flying()) {
        ++place.steps_lost;
    }

    const bool is_pressed = !std::exchange(place.was_reset_asked, is_reset_asked) && is_reset_asked;
    if (is_pressed || place.steps_lost >= lost_steps || car.pose().position.y < round.world().venue().floor_m - 1) {
        put_back(round, index);
        return Incident::Recovered;
    }
    if (place.to_checkpoint_m > 0 || !round.next_checkpoint(racer)) return Incident::None;
    place.to_checkpoint_m += sector_to(racer.checkpoints + 1).length_m;
    return Incident::Checkpoint;
}

std::uint32_t TrackCircuit::safe_section_before(std::uint32_t section, const Sector& sector) const {
    const auto can_go_back = [&] {
        return distance_to(sector, layout_.sections[section].lap_m) < sector.length_m + before_sector_m - set_back_m;
    };
    while (!is_safe_[section] && can_go_back()) section = layout_.before(section);
    return section;
}

Pose TrackCircuit::spot_before(std::uint32_t section) const {
    section = safe_section_before(section, {0, layout_.lap_m()});
    return layout_.sections[section].pose() * Pose{x_axis * lanes_[section].middle_m()};
}

void TrackCircuit::put_back(Round& round, std::size_t index) const {
    constexpr int most_tries = 12;
    constexpr std::array asides_m{0.0f, 0.8f, -0.8f};
    Racer& racer = *round.racer(index);
    const Sector sector = sector_of(round, racer);
    std::uint32_t section = racer.place.section;
    Pose spot;
    for (int tried = 0; tried < most_tries; ++tried) {
        if (tried % asides_m.size() == 0) {
            for (int back = 0; back < set_back_m / Section::spacing_m && section > 0; ++back)
                section = layout_.before(section);
            section = safe_section_before(section, sector);
            // As after a long wall ride, which reaches further back than a car may go.
            if (!is_safe_[section]) section = last_checkpoint_of(racer);
        }
        const Lane& lane = lanes_[section];
        spot = layout_.sections[section].pose() *
               Pose{x_axis * lane.clamped(lane.middle_m() + asides_m[tried % asides_m.size()])};
        if (is_clear_for(round, index, spot.position)) break;
    }
    // Open floor may be a little higher or lower than it was drawn.
    constexpr float search_m = 0.3f;
    if (const auto ground = round.world().ground_under(spot.position + y_axis * search_m, 2 * search_m))
        spot.position.y += search_m - ground->distance_m;
    racer.car.place(spot * Pose{y_axis * (chassis::ride_height_m + drop_m)});
    racer.place = {section, distance_to(sector, layout_.sections[section].lap_m), 0, racer.place.was_reset_asked, true};
}

Vec3 TrackCircuit::point_ahead(const CircuitPlace& place, float ahead_m) const {
    std::uint32_t section = place.section;
    for (int step = 0; step < ahead_m / Section::spacing_m; ++step) {
        const Section& here = layout_.sections[section];
        // A loop is driven straight ahead, and an arrow that followed it round would point back.
        if (here.kind == Piece::Kind::Loop && here.up.y < 0.9f) {
            const Section& start = layout_.sections[layout_.strands[here.strand].point_sections[here.piece]];
            return here.centre + start.ahead * ahead_m;
        }
        section = layout_.after(section);
    }
    return layout_.sections[section].at(lanes_[section].middle_m());
}

}  // namespace yard::rc
