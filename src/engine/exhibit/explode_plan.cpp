#include "engine/exhibit/explode_plan.h"

#include <bitset>
#include <cmath>
#include <set>

namespace yard::exhibit {
namespace {

// Shares of the whole model's radius.
constexpr float at_the_centre = 0.02f;
constexpr float least_travel = 0.35f;

int thinnest_axis(Vec3 size) {
    if (size.x <= size.y && size.x <= size.z) return 0;
    return size.y <= size.z ? 1 : 2;
}

/// For a part with no vector of its own: away from the middle, and further the further out it is.
Vec3 automatic_offset(const Bounds& box, Vec3 centre, float radius, std::optional<int> blueprint_axis) {
    const Vec3 out = box.centre() - centre;
    const float distance = blueprint_axis ? std::abs(out[*blueprint_axis]) : glm::length(out);
    const bool is_central = distance <= at_the_centre * radius;
    const float length = radius * glm::mix(least_travel, 1.0f, is_central ? 0 : std::min(distance / radius, 1.0f));
    if (!blueprint_axis && !is_central) return out / distance * length;
    const int axis = blueprint_axis.value_or(thinnest_axis(box.size()));
    Vec3 offset{0};
    offset[axis] = out[axis] < 0 ? -length : length;
    return offset;
}

}  // namespace

ExplodePlan::ExplodePlan(const Sidecar& sidecar, const ExhibitModel& model) {
    std::set<int> stages;
    // Since the second schema, a stage in which nothing moves takes none of the slider.
    for (const Group& group : sidecar.groups) {
        if (sidecar.is_first_schema() || group.explode != Vec3(0)) stages.insert(group.stage);
    }
    for (const Part& part : sidecar.parts) {
        if (sidecar.is_first_schema() || (part.explode != Vec3(0) && !part.is_hidden)) stages.insert(part.stage);
    }
    const float window = 1.0f / std::max<std::size_t>(stages.size(), 1);
    const auto start_of = [&](int stage) { return std::distance(stages.begin(), stages.find(stage)) * window; };

    const Vec3 centre = sidecar.centre.value_or(model.bounds().centre());
    const float radius = sidecar.radius.value_or(glm::length(model.bounds().size()) / 2);
    for (std::size_t moved = 0; moved < sidecar.parts.size(); ++moved) {
        std::vector<Move>& moves = moves_.emplace_back();
        std::bitset<max_groups> counted;
        for (std::optional ancestor = moved; ancestor; ancestor = model.parts()[*ancestor].parent) {
            const Part& part = sidecar.parts[*ancestor];
            const Vec3 offset =
                part.explode.value_or(automatic_offset(model.parts()[*ancestor].bounds, centre, radius, sidecar.axis));
            moves.push_back(
                {offset, start_of(part.stage) + part.order.value_or(0) * window / 2, part.order ? window / 2 : window});
            if (!part.group || counted[*part.group]) continue;
            counted[*part.group] = true;
            const Group& group = sidecar.groups[*part.group];
            moves.push_back({group.explode, start_of(group.stage), window});
        }
    }
    if (!sidecar.is_first_schema()) keep_above_floor(sidecar, model);
}

void ExplodePlan::keep_above_floor(const Sidecar& sidecar, const ExhibitModel& model) {
    for (std::size_t part = 0; part < moves_.size(); ++part) {
        if (sidecar.parts[part].is_hidden) continue;
        const float clearance = model.parts()[part].bounds.min.y - model.bounds().min.y;
        for (std::size_t step = 0; step < lifts_.size(); ++step) {
            const float amount = static_cast<float>(step) / (lifts_.size() - 1);
            lifts_[step] = std::max(lifts_[step], -own_offset_of(part, amount).y - clearance);
        }
    }
}

float ExplodePlan::lift(float amount) const {
    const float along = std::clamp(amount, 0.0f, 1.0f) * (lifts_.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(along), lifts_.size() - 2);
    return glm::mix(lifts_[step], lifts_[step + 1], along - step);
}

Vec3 ExplodePlan::offset_of(std::size_t part, float amount) const {
    return own_offset_of(part, amount) + y_axis * lift(amount);
}

Vec3 ExplodePlan::own_offset_of(std::size_t part, float amount) const {
    Vec3 offset{0};
    for (const Move& move : moves_[part])
        offset += move.offset * glm::smoothstep(move.start, move.start + move.length, amount);
    return offset;
}

}  // namespace yard::exhibit
