#include "maps/road_network.h"

#include <set>

#include "core/text.h"

namespace yard::maps {
namespace {

constexpr double tolerance_m = 0.001;

struct Tile {
    const Road* road;
    DVec2 centre;
    DVec2 min;
    DVec2 max;
};

std::vector<Tile> tiles_of(const Map& map) {
    std::vector<Tile> tiles;
    for (const Road& road : map.roads) {
        const Footprint area = map.footprint_of(road);
        const DVec2 half = glm::abs(turned({area.width / 2, area.length / 2}, area.heading_degrees));
        tiles.push_back({&road, area.centre, area.centre - half, area.centre + half});
    }
    return tiles;
}

/// On each axis; negative where there is a gap.
DVec2 overlap(const Tile& a, const Tile& b) { return glm::min(a.max, b.max) - glm::max(a.min, b.min); }

/// The pairs that touch or overlap, in file order. A coarse grid keeps this linear in the number of tiles, unless
/// they are piled up; then it stops early, with enough pairs to show that.
std::set<std::pair<std::size_t, std::size_t>> touching_pairs(const std::vector<Tile>& tiles) {
    constexpr double square_m = 16;  // Wider than the widest tile.
    std::set<std::array<int, 3>> squares;
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t index = 0; index < tiles.size() && pairs.size() < 8 * max_items; ++index) {
        const glm::ivec2 home(glm::floor(tiles[index].centre / square_m));
        for (int column = home.x - 1; column <= home.x + 1; ++column) {
            const auto end = squares.lower_bound({column, home.y + 2, 0});
            for (auto near = squares.lower_bound({column, home.y - 1, 0}); near != end; ++near) {
                const DVec2 shared = overlap(tiles[near->back()], tiles[index]);
                if (std::min(shared.x, shared.y) > -tolerance_m) pairs.emplace(near->back(), index);
            }
        }
        squares.insert({home.x, home.y, static_cast<int>(index)});
    }
    return pairs;
}

DVec2 port_position(const Tile& tile, Vec2 port) { return tile.centre + turned(port, tile.road->rotation_degrees); }

/// Whether a lane of `tile` ends on the edge that it shares with `other`, where `other` has none.
bool has_stray_lane(const Tile& tile, const Tile& other) {
    return std::ranges::any_of(tile.road->asset->ports, [&](Vec2 port) {
        const DVec2 at = port_position(tile, port);
        const auto meets = [&](Vec2 theirs) { return glm::distance(at, port_position(other, theirs)) <= tolerance_m; };
        return glm::distance(at, glm::clamp(at, other.min, other.max)) <= tolerance_m &&
               std::ranges::none_of(other.road->asset->ports, meets);
    });
}

std::string both(const Tile& a, const Tile& b) { return in_quotes(a.road->id) + " and " + in_quotes(b.road->id); }

}  // namespace

Result<void> check_road_placement(const Map& map) {
    const std::vector<Tile> tiles = tiles_of(map);
    for (const Tile& tile : tiles) {
        if (std::max(std::abs(tile.centre.x), std::abs(tile.centre.y)) > max_coordinate_m) {
            return failure(printed("Road %s has its centre at %g, %g, outside the limit of -500 to 500 m.",
                                   in_quotes(tile.road->id).c_str(), tile.centre.x, tile.centre.y));
        }
    }
    for (const auto& [first, second] : touching_pairs(tiles)) {
        const Tile& a = tiles[first];
        const Tile& b = tiles[second];
        if (a.road->cell == b.road->cell) return failure("Roads " + both(a, b) + " are in the same cell.");
        const DVec2 shared = overlap(a, b);
        if (std::min(shared.x, shared.y) > tolerance_m) return failure("Roads " + both(a, b) + " overlap.");
    }
    return {};
}

std::vector<std::string> unconnected_lanes(const Map& map) {
    const std::vector<Tile> tiles = tiles_of(map);
    std::vector<std::string> notes;
    for (const auto& [first, second] : touching_pairs(tiles)) {
        const Tile& a = tiles[first];
        const Tile& b = tiles[second];
        const DVec2 shared = overlap(a, b);
        if (std::max(shared.x, shared.y) > tolerance_m && (has_stray_lane(a, b) || has_stray_lane(b, a))) {
            notes.push_back("Roads " + both(a, b) + " touch, but their lanes do not connect.");
        }
    }
    return notes;
}

}  // namespace yard::maps
