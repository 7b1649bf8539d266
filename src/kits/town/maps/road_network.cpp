#include "kits/town/maps/road_network.h"

#include "engine/core/heap_sort.h"
#include "engine/core/text.h"

namespace yard::maps {
namespace {

constexpr double tolerance_m = 0.001;

struct Tile {
    const Road* road;
    DVec2 centre;
    DVec2 min;
    DVec2 max;
};

Tile tile_of(const Map& map, const Road& road) {
    const Footprint area = map.footprint_of(road);
    const DVec2 half = glm::abs(turned({area.width / 2, area.length / 2}, area.heading_degrees));
    return {&road, area.centre, area.centre - half, area.centre + half};
}

std::vector<Tile> tiles_of(const Map& map) {
    std::vector<Tile> tiles;
    tiles.reserve(map.roads.size());
    for (const Road& road : map.roads) tiles.push_back(tile_of(map, road));
    return tiles;
}

/// On each axis; negative where there is a gap.
DVec2 shared_by(const Tile& a, const Tile& b) {
    return {std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x),
            std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y)};
}

bool overlap(const Tile& a, const Tile& b) {
    const DVec2 shared = shared_by(a, b);
    return std::min(shared.x, shared.y) > tolerance_m;
}

/// The pairs that overlap or share some edge, each in file order. Sweeping along bands of the map keeps this about
/// linear in the number of tiles, unless they are piled up; then it stops early, with enough pairs to show that.
std::vector<std::pair<std::size_t, std::size_t>> touching_pairs(const std::vector<Tile>& tiles) {
    constexpr double band_m = 10;
    const auto band_of = [](double z) { return static_cast<int>(std::floor(z / band_m)); };
    struct Entry {
        int band;
        double left;
        std::size_t index;
        auto operator<=>(const Entry&) const = default;
    };
    std::vector<Entry> entries;
    for (std::size_t index = 0; const Tile& tile : tiles) {
        const int last = band_of(tile.max.y + tolerance_m);
        for (int band = band_of(tile.min.y); band <= last; ++band) entries.push_back({band, tile.min.x, index});
        ++index;
    }
    heap_sort(entries);

    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (auto entry = entries.begin(); entry != entries.end() && pairs.size() < 8 * max_items; ++entry) {
        const Tile& tile = tiles[entry->index];
        for (auto next = entry + 1; next != entries.end() && next->band == entry->band; ++next) {
            if (next->left > tile.max.x + tolerance_m) break;
            const Tile& other = tiles[next->index];
            const DVec2 shared = shared_by(tile, other);
            const bool touch =
                std::min(shared.x, shared.y) > -tolerance_m && std::max(shared.x, shared.y) > tolerance_m;
            // A pair may meet in several bands, and counts in the first.
            if (touch && band_of(std::max(tile.min.y, other.min.y)) == entry->band) {
                pairs.emplace_back(std::minmax(entry->index, next->index));
            }
        }
    }
    return pairs;
}

DVec2 port_position(const Tile& tile, Vec2 port) { return tile.centre + turned(port, tile.road->rotation_degrees); }

bool has_lane_at(const Tile& tile, DVec2 point) {
    const DVec2 local = turned(point - tile.centre, -tile.road->rotation_degrees);
    return std::ranges::any_of(tile.road->asset->ports,
                               [&](Vec2 port) { return glm::distance(local, DVec2(port)) <= tolerance_m; });
}

/// Whether a lane of `tile` ends on the edge that it shares with `other`, where `other` has none.
bool has_stray_lane(const Tile& tile, const Tile& other) {
    return std::ranges::any_of(tile.road->asset->ports, [&](Vec2 port) {
        const DVec2 at = port_position(tile, port);
        return glm::distance(at, glm::clamp(at, other.min, other.max)) <= tolerance_m && !has_lane_at(other, at);
    });
}

std::string both(const Tile& a, const Tile& b) { return in_quotes(a.road->id) + " and " + in_quotes(b.road->id); }

}  // namespace

bool overlap(const Map& map, const Road& a, const Road& b) { return overlap(tile_of(map, a), tile_of(map, b)); }

bool has_lane_at(const Map& map, const Road& road, DVec2 point) { return has_lane_at(tile_of(map, road), point); }

Result<void> check_road_placement(const Map& map) {
    const std::vector<Tile> tiles = tiles_of(map);
    for (const Tile& tile : tiles) {
        if (std::max(std::abs(tile.centre.x), std::abs(tile.centre.y)) > max_coordinate_m) {
            return failure(printed("Road %s has its centre at %g, %g, outside the limit of -500 to 500 m.",
                                   in_quotes(tile.road->id).c_str(), tile.centre.x, tile.centre.y));
        }
    }
    auto pairs = touching_pairs(tiles);
    std::erase_if(pairs, [&](const auto& pair) { return !overlap(tiles[pair.first], tiles[pair.second]); });
    if (pairs.empty()) return {};
    const auto [first, second] = std::ranges::min(pairs);
    const bool share_a_cell = map.roads[first].cell == map.roads[second].cell;
    return failure("Roads " + both(tiles[first], tiles[second]) +
                   (share_a_cell ? " are in the same cell." : " overlap."));
}

std::vector<Issue> unconnected_lanes(const Map& map) {
    const std::vector<Tile> tiles = tiles_of(map);
    auto pairs = touching_pairs(tiles);
    std::erase_if(pairs, [&](const auto& pair) {
        return !has_stray_lane(tiles[pair.first], tiles[pair.second]) &&
               !has_stray_lane(tiles[pair.second], tiles[pair.first]);
    });
    heap_sort(pairs);
    std::vector<Issue> notes;
    notes.reserve(pairs.size());
    for (const auto& [first, second] : pairs) {
        notes.emplace_back("Roads " + both(tiles[first], tiles[second]) + " touch, but their lanes do not connect.",
                           map.roads[second].id);
    }
    return notes;
}

}  // namespace yard::maps
