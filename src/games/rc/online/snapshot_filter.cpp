#include "games/rc/online/snapshot_filter.h"

#include <cmath>
#include <utility>

namespace yard::rc {
namespace {

constexpr int header_bytes = 12;
/// Neither a quiet spell nor a burst is made up for beyond this.
constexpr int most_saved_bytes = 2 * SnapshotFilter::bytes_per_snapshot;
constexpr int most_owed_bytes = 10 * SnapshotFilter::bytes_per_snapshot;

/// Two cars that are further apart than this cannot touch within a prediction.
constexpr float near_m = 5;
/// A far car is still seen, by its marker, and counts in the standings.
constexpr float least_car_priority = 0.3f;
constexpr float resting_toy_weight = 0.1f;

}  // namespace

Candidates::Candidates(Snapshot everything, bool has_ball) : whole(std::move(everything)) {
    for (std::size_t racer = 0; const std::optional<Snapshot::CarEntry>& entry : whole.cars) {
        if (entry) bodies.push_back({racer, unpack(entry->car.body.pose).position, 2, size_of(*entry)});
        ++racer;
    }
    for (std::size_t index = max_racers; const Snapshot::ToyEntry& entry : whole.toys) {
        const physics::BodyState state = unpack(entry.body);
        const float weight = std::min(resting_toy_weight + glm::length(state.velocity.linear), 1.0f);
        bodies.push_back({index++, state.pose.position, has_ball ? INFINITY : weight, size_of(entry)});
    }
}

void SnapshotFilter::spend(std::size_t bytes) {
    allowance_ = std::max(allowance_ - static_cast<int>(bytes), -most_owed_bytes);
}

Snapshot SnapshotFilter::choose(const Candidates& candidates, std::uint32_t followed) {
    const Snapshot& whole = candidates.whole;
    const auto priority_of = [&](const Candidates::Body& body) -> float& {
        return priorities_[body.index < max_racers ? body.index : max_racers + whole.toys[body.index - max_racers].toy];
    };
    std::vector<Vec3> eyes;
    for (const Candidates::Body& body : candidates.bodies) {
        if (body.index < max_racers && (followed >> body.index & 1U) != 0) eyes.push_back(body.place);
    }

    std::vector<std::pair<float, const Candidates::Body*>> queue;
    queue.reserve(candidates.bodies.size());
    for (const Candidates::Body& body : candidates.bodies) {
        float gap = eyes.empty() ? 0 : INFINITY;
        for (const Vec3 eye : eyes) gap = std::min(gap, glm::distance(eye, body.place) / near_m);
        float gain = body.weight / (1 + gap * gap);
        if (body.index < max_racers) gain = gap < 1 ? INFINITY : std::max(gain, least_car_priority);
        queue.emplace_back(priority_of(body) += gain, &body);
    }
    std::ranges::sort(queue, std::greater());

    allowance_ = std::min(allowance_ + bytes_per_snapshot - header_bytes, most_saved_bytes);
    Snapshot chosen{.step = whole.step, .steps_played = whole.steps_played};
    for (const auto& [priority, body] : queue) {
        if (priority < INFINITY && std::cmp_greater(body->bytes, allowance_)) break;
        spend(body->bytes);
        priority_of(*body) = 0;
        if (body->index < max_racers) {
            chosen.cars[body->index] = whole.cars[body->index];
        } else {
            chosen.toys.push_back(whole.toys[body->index - max_racers]);
        }
    }
    return chosen;
}

}  // namespace yard::rc
