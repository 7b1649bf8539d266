#include "games/rc/rivals/traffic.h"

namespace yard::rc {
namespace {

constexpr float seen_within_m = 14;
constexpr float alongside_m = 0.8f;
constexpr float foreseen_s = 1.4f;
constexpr float elbow_room_m = 0.62f;
constexpr float touching_m = 0.3f;
constexpr float following_m = 0.65f;
constexpr float shift_pitch_m = 0.25f;
constexpr int shifts_each_way = 10;

/// Another car, as seen from the route's line.
struct Neighbour {
    const Route::Node* node;
    float shift_m;
    float urgency;  ///< From 0, if it will not be reached soon, to 1.
    bool is_alongside;
};

float shift_of(const Route::Node& node, Vec3 place) { return glm::dot(place - node.position(), node.section->left); }

float cost_of(float shift_m, float own_shift_m, std::span<const Neighbour> neighbours) {
    float cost = 0.12f * std::abs(shift_m);
    for (const Neighbour& other : neighbours) {
        // There may be less room where the other car is than here.
        const float passing_m = other.node->lane.clamped(other.node->across_m + shift_m) - other.node->across_m;
        cost += 2 * other.urgency * std::max(1 - std::abs(passing_m - other.shift_m) / elbow_room_m, 0.0f);
        if (other.is_alongside && (shift_m < other.shift_m) != (own_shift_m < other.shift_m)) cost += 3;
    }
    return cost;
}

}  // namespace

Passing plan_passing(const Round& round, std::size_t index, const Route& route, std::size_t node, float shift_m) {
    const Car& car = round.racer(index)->car;
    const Vec3 ahead = route[node].section->ahead;
    const float own_shift_m = shift_of(route[node], car.pose().position);
    std::array<Neighbour, max_racers> neighbours{};
    std::size_t count = 0;
    Passing passing;
    for (std::size_t other = 0; other < max_racers; ++other) {
        const Racer* racer = round.racer(other);
        if (other == index || racer == nullptr) continue;
        const Vec3 place = racer->car.pose().position;
        const float apart_m = glm::distance(place, car.pose().position);
        const bool is_alongside =
            apart_m < 2 * alongside_m && std::abs(glm::dot(place - car.pose().position, ahead)) < alongside_m;
        if (apart_m > seen_within_m || (!is_alongside && glm::dot(place - car.pose().position, ahead) < 0)) continue;
        const Route::Node& there = route[node + static_cast<std::size_t>(std::lround(is_alongside ? 0 : apart_m))];
        if (glm::distance(there.section->centre, place) > there.section->half_width_m + 1) continue;

        const float its_mps = glm::dot(racer->car.velocity().linear, there.section->ahead);
        const float closing_mps = std::max(car.forward_mps() - its_mps, 0.0f) + 0.4f;
        const float gap_m = std::max(apart_m - following_m, 0.0f);
        neighbours[count++] = {&there, shift_of(there, place), std::max(1 - gap_m / closing_mps / foreseen_s, 0.0f),
                               is_alongside};
        const Vec3 local = car.pose().to_local(place);
        if (local.z > touching_m && std::abs(local.x) < touching_m) {
            // It keeps creeping, or it could never steer round a car that has stopped.
            const float limit_mps = std::max(its_mps + std::sqrt(car.handling().braking_mps2 * gap_m), 1.5f);
            passing.limit_mps = std::min(passing.limit_mps.value_or(limit_mps), limit_mps);
        }
    }
    if (count == 0) return passing;

    float least_cost = std::numeric_limits<float>::max();
    const Route::Node& soon = route[node + 3];
    for (int step = -shifts_each_way; step <= shifts_each_way; ++step) {
        const float tried_m =
            soon.lane.clamped(soon.across_m + static_cast<float>(step) * shift_pitch_m) - soon.across_m;
        const float cost =
            cost_of(tried_m, own_shift_m, std::span(neighbours).first(count)) + 0.1f * std::abs(tried_m - shift_m);
        if (cost >= least_cost) continue;
        least_cost = cost;
        passing.shift_m = tried_m;
    }
    return passing;
}

}  // namespace yard::rc
