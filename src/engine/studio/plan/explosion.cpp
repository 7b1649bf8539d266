#include "engine/studio/plan/explosion.h"

#include <cmath>
#include <ranges>

#include "engine/scene/orbit_camera.h"
#include "engine/studio/plan/blocking.h"

namespace yard::studio {
namespace {

/// Of its outline. Parts of real models cut a little into one another.
constexpr float free_share = 0.04f;
/// A part that is free one way may graze this much to go a more natural one, as a wheel does its arch.
constexpr float grazing_share = 0.25f;
constexpr int most_stages = 5;
constexpr int downward = 3;

// In about the radius of the whole.
constexpr float least_travel = 0.15f;
constexpr float least_gap = 0.025f;
constexpr float most_gap = 0.14f;
constexpr float most_detour = 0.6f;

struct Removal {
    std::size_t part;
    int round;
    /// How much less natural it is to take it each way. Infinite where it is not free, if it is free anywhere.
    ByDirection costs;
};

Bounds moved(const Bounds& box, Vec3 offset) { return {box.min + offset, box.max + offset}; }

/// From the least to the most that the box reaches in that direction.
Vec2 extent_along(const Bounds& box, int direction) {
    const int axis = axis_of(direction);
    return sign_of(direction) > 0 ? Vec2(box.min[axis], box.max[axis]) : Vec2(-box.max[axis], -box.min[axis]);
}

/// The share of the whole that the part must cross to be out of it. Going down raises all the rest off the floor.
float cost_of_leaving(const Bounds& box, const Bounds& whole, int direction) {
    const Vec2 span = extent_along(whole, direction);
    const float crossed = span[1] > span[0] ? (span[1] - extent_along(box, direction)[0]) / (span[1] - span[0]) : 1;
    if (axis_of(direction) != 1) return crossed;
    return crossed + (direction == downward ? 0.3f : -0.05f);
}

ByDirection costs_of(const Bounds& box, const Bounds& rest, const ByDirection& blocked, float most_blocked) {
    ByDirection costs{};
    for (int way = 0; way < direction_count; ++way) {
        costs[way] = blocked[way] > most_blocked ? std::numeric_limits<float>::infinity()
                                                 : cost_of_leaving(box, rest, way) + blocked[way];
    }
    return costs;
}

/// A part that lies well to one side is as good as blocked from crossing to the other, which would look lopsided.
ByDirection reluctance_of(const Bounds& box, const Bounds& whole) {
    ByDirection reluctance{};
    for (int direction = 0; direction < direction_count; ++direction) {
        const int axis = axis_of(direction);
        const float inward = sign_of(direction) * (whole.centre() - box.centre())[axis];
        if (axis != 1 && inward > 0.3f * glm::length(whole.size()) / 2) reluctance[direction] = 0.5f;
    }
    return reluctance;
}

/// The first comes off first, and the last stays where it is.
std::vector<Removal> take_apart(std::span<const Bounds> boxes, const Bounds& whole, const Blocking& blocking) {
    std::vector<std::size_t> left(boxes.size());
    for (std::size_t next = 0; std::size_t& part : left) part = next++;
    std::vector<ByDirection> blocked;
    blocked.reserve(boxes.size());
    for (const Bounds& box : boxes) blocked.push_back(reluctance_of(box, whole));
    const auto count_in = [&](std::size_t other, float sign) {
        for (const std::size_t part : left) {
            for (int way = 0; way < direction_count; ++way)
                blocked[part][way] += sign * blocking.shares(part, other)[way];
        }
    };
    for (const std::size_t part : left) count_in(part, 1);
    // Within a round the small go first, so they end up outside the large.
    std::ranges::sort(left, {}, [&](std::size_t part) { return std::pair(glm::length(boxes[part].size()), part); });

    std::vector<Removal> removals;
    for (int round = 0; !left.empty(); ++round) {
        Bounds rest;
        float least_blocked = std::numeric_limits<float>::max();
        for (const std::size_t part : left) {
            rest.include(boxes[part]);
            least_blocked = std::min(least_blocked, std::ranges::min(blocked[part]));
        }
        // Where nothing is free, as with a closed case, whatever is most nearly so goes through the rest.
        const float allowed = least_blocked + free_share;
        const auto is_free = [&](std::size_t part) { return std::ranges::min(blocked[part]) <= allowed; };
        // Things are taken out of a crate, and not the crate off them.
        const bool largest_goes = std::ranges::find_if(left, is_free) == left.end() - 1;
        const auto goes = [&, largest = left.back()](std::size_t part) {
            return part == largest ? largest_goes : is_free(part);
        };
        const std::size_t first = removals.size();
        for (const std::size_t part : left | std::views::filter(goes)) {
            const float most =
                least_blocked <= free_share ? allowed + grazing_share : std::numeric_limits<float>::max();
            removals.push_back({part, round, costs_of(boxes[part], rest, blocked[part], most)});
        }
        std::erase_if(left, goes);
        for (const Removal& removal : std::span(removals).subspan(first)) count_in(removal.part, -1);
    }
    return removals;
}

/// Places parts one by one, each clear of all that the earlier ones pass through.
class Placer {
public:
    Placer(const Bounds& whole, std::size_t parts, Vec3 toward_eye)
        : whole_(whole),
          radius_(glm::length(whole.size()) / 2),
          spacing_(radius_ * (1 + 8.0f / (static_cast<float>(parts) + 4))),
          step_(std::pow(10.0, std::floor(std::log10(std::max(radius_, 1e-9f))) - 3)),
          toward_eye_(toward_eye) {}

    void hold(const Bounds& box, Vec3 offset = Vec3(0)) {
        paths_.emplace_back(box).include(placed_.emplace_back(moved(box, offset)));
    }

    Vec3 place(const Bounds& box, const ByDirection& costs) {
        Vec3 best(0);
        float least_cost = std::numeric_limits<float>::infinity();
        for (int direction = 0; direction < direction_count; ++direction) {
            if (costs[direction] >= least_cost) continue;
            const Vec3 offset = offset_toward(box, direction);
            const float cost = costs[direction] + 0.5f * glm::length(offset) / spacing_ +
                               (count_coverings(moved(box, offset)) > 0 ? 0.4f : 0);
            if (cost >= least_cost) continue;
            least_cost = cost;
            best = offset;
        }
        hold(box, best);
        return best;
    }

private:
    /// The nearest clear place, or one a little further if that hides far less in the opening view.
    [[nodiscard]] Vec3 offset_toward(const Bounds& box, int direction) const {
        constexpr int tries = 8;
        const std::vector<Vec2> barred = barred_travel(box, direction);
        const auto first_clear_from = [&](float travel) {
            for (const Vec2 stretch : barred) {
                if (stretch[0] < travel) travel = std::max(travel, stretch[1]);
            }
            Vec3 offset(0);
            // A round number, since people read it.
            offset[axis_of(direction)] = sign_of(direction) * static_cast<float>(std::ceil(travel / step_) * step_);
            return offset;
        };
        const float outward = sign_of(direction) * (box.centre() - whole_.centre())[axis_of(direction)];
        const Vec3 nearest = first_clear_from(least_travel * spacing_ + 0.4f * std::max(outward, 0.0f));
        Vec3 best = nearest;
        std::ptrdiff_t fewest = count_coverings(moved(box, nearest));
        for (int attempt = 1; attempt <= tries && fewest > 0; ++attempt) {
            const float further = most_detour * spacing_ * static_cast<float>(attempt) / tries;
            const Vec3 offset = first_clear_from(glm::length(nearest) + further);
            if (glm::length(offset - nearest) > 1.01f * most_detour * spacing_) break;
            const std::ptrdiff_t coverings = count_coverings(moved(box, offset));
            if (2 * coverings > fewest) continue;
            fewest = coverings;
            best = offset;
        }
        return best;
    }

    /// The stretches over which it would be too near another's path, in order.
    [[nodiscard]] std::vector<Vec2> barred_travel(const Bounds& box, int direction) const {
        const Vec2 own = extent_along(box, direction);
        const float gap = std::clamp(0.2f * glm::length(box.size()), least_gap * spacing_, most_gap * spacing_);
        std::vector<Vec2> barred;
        for (const Bounds& path : paths_) {
            glm::bvec3 is_apart = glm::greaterThan(glm::max(box.min, path.min), glm::min(box.max, path.max));
            is_apart[axis_of(direction)] = false;
            const Vec2 other = extent_along(path, direction);
            if (!glm::any(is_apart)) barred.emplace_back(other[0] - own[1] - gap, other[1] - own[0] + gap);
        }
        std::ranges::sort(barred, {}, [](Vec2 stretch) { return stretch[0]; });
        return barred;
    }

    /// How many parts hide it in the opening view, or are hidden by it.
    [[nodiscard]] std::ptrdiff_t count_coverings(const Bounds& box) const {
        const auto covers = [&](const Bounds& front, const Bounds& back) {
            return glm::length(front.size()) > 1.3f * glm::length(back.size()) &&
                   distance_to_box({back.centre(), toward_eye_}, front).has_value();
        };
        return std::ranges::count_if(placed_,
                                     [&](const Bounds& other) { return covers(other, box) || covers(box, other); });
    }

    Bounds whole_;
    float radius_;
    float spacing_;  ///< The radius, or more where there are few parts and so room to spare.
    double step_;
    Vec3 toward_eye_;
    std::vector<Bounds> placed_;
    std::vector<Bounds> paths_;
};

/// Rounds share the stages equally, and those that share one take turns in it.
void set_timing(exhibit::Part& part, int round, int rounds) {
    const int stages = std::min(rounds, most_stages);
    part.stage = 1 + round * stages / rounds;
    const int hundredths = round * stages % rounds * 100 / rounds;
    part.order = rounds > stages ? std::optional(static_cast<float>(hundredths) / 100) : std::nullopt;
}

}  // namespace

void plan_explosion(const Model& model, exhibit::Sidecar& sidecar) {
    const exhibit::ExhibitModel split(model, sidecar);
    std::vector<exhibit::Part*> planned;
    std::vector<const exhibit::ExhibitModel::Part*> shapes;
    std::vector<Bounds> boxes;
    for (std::size_t part = 0; part < sidecar.parts.size(); ++part) {
        if (sidecar.parts[part].is_hidden) continue;
        planned.push_back(&sidecar.parts[part]);
        boxes.push_back(shapes.emplace_back(&split.parts()[part])->bounds);
    }
    if (planned.empty()) return;
    for (exhibit::Group& group : sidecar.groups) group.explode = Vec3(0);

    std::vector<Removal> removals = take_apart(boxes, split.bounds(), Blocking(shapes, split.bounds()));
    const std::size_t core = removals.back().part;
    removals.pop_back();
    const int rounds = removals.empty() ? 1 : removals.back().round + 1;
    Placer placer(split.bounds(), boxes.size(), Orbit{.azimuth = sidecar.azimuth, .polar = sidecar.polar}.toward_eye());
    placer.hold(boxes[core]);
    planned[core]->explode = Vec3(0);
    set_timing(*planned[core], rounds - 1, rounds);
    for (const auto& [part, round, costs] : std::views::reverse(removals)) {
        planned[part]->explode = placer.place(boxes[part], costs);
        set_timing(*planned[part], round, rounds);
    }
}

}  // namespace yard::studio
