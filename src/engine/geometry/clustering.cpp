#include "engine/geometry/clustering.h"

#include <algorithm>

namespace yard {
namespace {

/// The way to the box counts most. Of several that hold the point, the one whose centre is nearest wins.
float remoteness(Vec3 point, const Bounds& box) {
    const Vec3 to_box = glm::clamp(point, box.min, box.max) - point;
    const Vec3 to_centre = box.centre() - point;
    return glm::dot(to_box, to_box) + glm::dot(to_centre, to_centre) / 256;
}

}  // namespace

std::vector<std::size_t> clusters_of(std::span<const Bounds> boxes, std::size_t max_clusters) {
    std::vector<std::size_t> clusters(boxes.size());
    for (std::size_t next = 0; std::size_t& cluster : clusters) cluster = next++;
    if (boxes.size() <= max_clusters) return clusters;

    std::vector<std::size_t> seeds = clusters;
    const auto rank = [&](std::size_t box) { return std::pair(-glm::length(boxes[box].size()), box); };
    std::ranges::nth_element(seeds, seeds.begin() + static_cast<std::ptrdiff_t>(max_clusters), {}, rank);
    seeds.resize(max_clusters);
    std::ranges::sort(seeds);
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        float least = std::numeric_limits<float>::infinity();
        for (std::size_t cluster = 0; cluster < seeds.size(); ++cluster) {
            const float cost = seeds[cluster] == box ? -1 : remoteness(boxes[box].centre(), boxes[seeds[cluster]]);
            if (cost >= least) continue;
            least = cost;
            clusters[box] = cluster;
        }
    }
    return clusters;
}

}  // namespace yard
