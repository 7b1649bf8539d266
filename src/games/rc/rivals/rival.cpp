#include "games/rc/rivals/rival.h"

#include <utility>

#include "engine/core/angles.h"
#include "games/rc/rivals/traffic.h"

namespace yard::rc {
namespace {

constexpr float look_ahead_m = 0.8f;
constexpr float look_ahead_s = 0.16f;
constexpr float shifting_mps = 2.2f;
constexpr float turning_round_mps = 2.5f;
constexpr std::size_t jump_seen_nodes = 10;

constexpr int lapse_steps = steps_per_second * 3 / 4;
constexpr float lapse_overspeed = 1.2f;

// Without a metre's progress it backs away for a while, tries again, and in the end asks to be put back.
constexpr int backs_after_steps = steps_per_second * 5 / 4;
constexpr int backing_steps = steps_per_second * 3 / 4;
constexpr int resets_after_steps = steps_per_second * 7 / 2;

}  // namespace

DrivingStyle DrivingStyle::of(Skill skill) {
    constexpr std::array styles{
        DrivingStyle{.throttle = 0.74f, .daring = 0.66f, .shortcut_chance = 0, .lapses_s = 9},
        DrivingStyle{.throttle = 0.88f, .daring = 0.8f, .shortcut_chance = 0.4f, .lapses_s = 16},
        DrivingStyle{.lapses_s = 45}};
    return styles[std::to_underlying(skill)];
}

Rival::Rival(RouteBook& routes, DrivingStyle style, std::uint64_t seed)
    : routes_(&routes), style_(style), random_(seed) {}

Input Rival::drive(const Round& round, std::size_t index) {
    const Racer& racer = *round.racer(index);
    const Car& car = racer.car;
    find_node(round, racer);
    err();
    const Passing passing = plan_passing(round, index, *route_, node_, shift_m_);
    const Section& section = *(*route_)[node_].section;
    // A car cannot be steered in the air, so it leaves a kicker straight.
    if (section.kind != Piece::Kind::Jump || section.centre.y == (*route_)[node_ + 2].section->centre.y)
        shift_m_ = move_toward(shift_m_, passing.shift_m + (lapse_.steps_left > 0 ? lapse_.aside_m : 0),
                               shifting_mps * step_s);

    const Vec3 target = target_for(car);
    const float bearing = portable::atan2(target.x, target.z);
    if (const std::optional<Input> freeing = free_itself(racer, bearing)) return *freeing;
    if (car.is_flying()) return Input::from_shares(1, 0);

    // Pure pursuit: the arc from here that passes through the target.
    const float speed_mps = std::max(car.speed_mps(), 0.5f);
    const float curvature = 2 * target.x / std::max(glm::dot(target, target), 0.1f);
    const float steer = -curvature * speed_mps / car.handling().on(car.state().surface).turn_rate_at(speed_mps);
    if (std::abs(bearing) > 1) return Input::from_shares(pedal_for(car, turning_round_mps), bearing > 0 ? -1 : 1);

    float limit_mps = std::min(limits_[node_], limits_[(node_ + 1) % limits_.size()]);
    if (lapse_.steps_left > 0) limit_mps *= lapse_overspeed;
    // Off its line, it may need more lock than there is.
    if (std::abs(steer) > 1.25f) limit_mps = std::min(limit_mps, std::max(speed_mps - 0.5f, turning_round_mps));
    return Input::from_shares(pedal_for(car, std::min(limit_mps, passing.limit_mps.value_or(limit_mps))), steer);
}

void Rival::take_route(const Round& round, const Car& car, ShortcutSet shortcuts) {
    shortcuts_ = shortcuts;
    route_ = &routes_->by(shortcuts, round.world());
    limits_ = route_->speed_limits(car.handling(), style_.daring);
}

void Rival::find_node(const Round& round, const Racer& racer) {
    const Car& car = racer.car;
    const Vec3 place = car.pose().position;
    const Section& under = routes_->circuit().layout().sections[racer.place.section];
    const auto is_lost = [&] {
        const Section& nearest = *(*route_)[node_].section;
        return glm::distance(nearest.centre, place) > nearest.half_width_m + 1;
    };
    if (route_ == nullptr) {
        if (!wanted_shortcuts_)
            wanted_shortcuts_ = random_.between(0, 1) < style_.shortcut_chance
                                    ? routes_->quickest_for(car.handling(), round.world())
                                    : 0;
        take_route(round, car, *wanted_shortcuts_);
    } else if (!racer.was_recovered) {
        search(place, node_ + route_->size() - 2, 6, under.lap_m);
        if (!is_lost() || car.is_flying()) return;
    }
    search(place, 0, route_->size(), under.lap_m);
    // It has been pushed, or put back, down the other branch of a fork.
    const std::uint8_t planned = (*route_)[node_].section->strand;
    if (!is_lost() || planned == under.strand) return;
    const auto bit_of = [](std::uint8_t strand) { return (1U << strand) >> 1U; };
    take_route(round, car, (shortcuts_ & ~bit_of(planned)) | bit_of(under.strand));
    search(place, 0, route_->size(), under.lap_m);
}

/// Of two parts of the track that are near one another, it takes the one that the lap has got to.
void Rival::search(Vec3 place, std::size_t first, std::size_t count, float near_lap_m) {
    const float lap_m = routes_->circuit().layout().lap_m();
    float least_cost = std::numeric_limits<float>::max();
    for (std::size_t node = first; node < first + count; ++node) {
        const Section& section = *(*route_)[node].section;
        const float apart_m = std::abs(section.lap_m - near_lap_m);
        const float cost =
            glm::distance(section.centre, place) + std::max(std::min(apart_m, lap_m - apart_m) - 12, 0.0f);
        if (cost >= least_cost) continue;
        least_cost = cost;
        node_ = node % route_->size();
    }
}

void Rival::err() {
    if (lapse_.steps_left > 0) {
        --lapse_.steps_left;
    } else if (style_.lapses_s && random_.between(0, *style_.lapses_s) < step_s) {
        lapse_ = {lapse_steps, random_.between(-1.5f, 1.5f)};
    }
}

std::optional<Input> Rival::free_itself(const Racer& racer, float bearing) {
    const float progress_m = racer.progress_m();
    if (progress_m > best_progress_m_ + 1 || racer.was_recovered) {
        best_progress_m_ = progress_m;
        steps_stalled_ = 0;
    }
    if (++steps_stalled_ >= resets_after_steps) {
        steps_stalled_ = 0;
        return Input{.recover = true};
    }
    if (steps_stalled_ < backs_after_steps || steps_stalled_ >= backs_after_steps + backing_steps) return std::nullopt;
    return Input::from_shares(-1, bearing > 0 ? 1 : -1);
}

Vec3 Rival::target_for(const Car& car) const {
    const Route& route = *route_;
    // From the node before, since the car may be short of the nearest.
    std::size_t node = node_ + route.size() - 1;
    float ahead_m = look_ahead_m + look_ahead_s * car.speed_mps() +
                    std::max(glm::dot(car.pose().position - route[node].position(), route[node].section->ahead), 0.0f);
    for (; ahead_m > route[node].length_m; ++node) ahead_m -= std::max(route[node].length_m, 0.1f);
    const auto aim_at = [&](const Route::Node& at) {
        const float across_m = at.across_m + shift_m_;
        return at.section->at(lapse_.steps_left > 0 ? across_m : at.lane.clamped(across_m));
    };
    const float share = std::max(ahead_m, 0.0f) / std::max(route[node].length_m, 0.1f);
    return car.pose().to_local(glm::mix(aim_at(route[node]), aim_at(route[node + 1]), share));
}

float Rival::pedal_for(const Car& car, float limit_mps) const {
    const float excess_mps = car.forward_mps() - limit_mps;
    if (excess_mps > 0) return -std::min(excess_mps * 4, 1.0f);
    for (std::size_t ahead = 0; ahead < jump_seen_nodes; ++ahead) {
        if ((*route_)[node_ + ahead].section->ground == Section::Ground::Gap) return 1;
    }
    return style_.throttle;
}

}  // namespace yard::rc
