#include "kits/town/maps/overlaps.h"

#include <algorithm>

#include "engine/core/text.h"

namespace yard::maps {
namespace {

constexpr std::size_t max_ids_named = 4;

bool is_loose(const Object& object) { return object.asset->body == Body::Dynamic; }

bool are_inside_each_other(const Object& a, const Object& b) {
    const double shared_height =
        std::min(a.position.y + a.asset->size.y, b.position.y + b.asset->size.y) - std::max(a.position.y, b.position.y);
    const auto core_of = [](const Object& prop) {
        Footprint core = prop.footprint();
        core.width -= overlap_allowance_m;
        core.length -= overlap_allowance_m;
        return core;
    };
    return shared_height > overlap_allowance_m && core_of(a).overlaps(core_of(b));
}

/// A spatial hash of props that are clear of one another. Only so many of those fit in a cell, however many are heaped
/// there, which keeps every search short.
class ClearProps {
public:
    explicit ClearProps(const std::vector<Object>& objects) : objects_(objects), buckets_(2 * objects.size() + 1) {
        for (const Object& object : objects) {
            if (is_loose(object)) cell_m_ = std::max(cell_m_, glm::length(object.asset->size));
        }
    }

    void add(std::size_t index) { buckets_[bucket_of(cell_of(objects_[index]))].push_back(index); }

    [[nodiscard]] std::vector<std::size_t> overlapping(const Object& prop) const {
        std::vector<std::size_t> found;
        for (int neighbour = 0; neighbour < 27; ++neighbour) {
            const glm::ivec3 cell = cell_of(prop) + glm::ivec3(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1;
            for (const std::size_t index : buckets_[bucket_of(cell)]) {
                const Object& other = objects_[index];
                if (glm::distance(prop.position, other.position) < cell_m_ && are_inside_each_other(prop, other))
                    found.push_back(index);
            }
        }
        return found;
    }

private:
    [[nodiscard]] glm::ivec3 cell_of(const Object& prop) const { return glm::floor(prop.position / cell_m_); }

    [[nodiscard]] std::size_t bucket_of(glm::uvec3 cell) const {
        return ((cell.x * 73'856'093U) ^ (cell.y * 19'349'663U) ^ (cell.z * 83'492'791U)) % buckets_.size();
    }

    const std::vector<Object>& objects_;
    std::vector<std::vector<std::size_t>> buckets_;
    double cell_m_ = 0;  ///< Props that are farther apart than this cannot touch.
};

std::string message_about(const std::vector<std::string>& ids) {
    const std::size_t named = ids.size() > max_ids_named ? max_ids_named - 1 : ids.size();
    std::string names = in_quotes(ids.front());
    for (std::size_t index = 1; index < named; ++index)
        names += (index + 1 == ids.size() ? " and " : ", ") + in_quotes(ids[index]);
    if (named < ids.size()) names += printed(" and %zu more", ids.size() - named);
    return "The loose props " + names + " are inside one another.";
}

}  // namespace

std::vector<Overlap> overlaps(const Map& map) {
    const std::vector<Object>& objects = map.objects;
    ClearProps clear(objects);
    std::vector<std::vector<std::size_t>> groups(objects.size());  // Each under its first prop.
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (!is_loose(objects[index])) continue;
        const std::vector<std::size_t> earlier = clear.overlapping(objects[index]);
        if (earlier.empty()) clear.add(index);
        groups[earlier.empty() ? index : earlier.front()].push_back(index);
    }
    // A prop that is alone so far may still overlap a member of some group.
    for (std::vector<std::size_t>& group : groups) {
        for (std::size_t member = 1; member < group.size(); ++member) {
            for (const std::size_t other : clear.overlapping(objects[group[member]])) {
                if (groups[other].size() != 1) continue;
                groups[other].clear();
                group.push_back(other);
            }
        }
    }
    std::vector<Overlap> found;
    for (const std::vector<std::size_t>& group : groups) {
        if (group.size() < 2) continue;
        std::vector<std::string> ids(group.size());
        std::ranges::transform(group, ids.begin(), [&](std::size_t index) { return objects[index].id; });
        found.push_back({{message_about(ids), ids[1]}, std::move(ids)});
    }
    return found;
}

}  // namespace yard::maps
