#include "games/park/editor/road_brush.h"

#include <bit>
#include <map>

#include "games/park/editor/copies.h"
#include "games/park/editor/palette.h"
#include "kits/town/maps/limits.h"
#include "kits/town/maps/road_network.h"

namespace yard::park::editor {
namespace {

using Cell = glm::ivec2;
/// A bit for each of `directions` in which a lane leaves a cell.
using Exits = unsigned;

constexpr std::array directions{Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)};
constexpr Exits along_x = 0b0101;
constexpr Exits along_z = 0b1010;

/// The pointer must be this far into another cell, in cells, so that a wobble along an edge makes no bend.
constexpr double overshoot = 0.15;

DVec2 in_cells(DVec2 point, const maps::Map& map) {
    return glm::clamp((point - map.grid_origin) / maps::cell_size_m, maps::limits::cell.min, maps::limits::cell.max);
}

Exits exit_toward(Cell direction) { return 1U << (std::ranges::find(directions, direction) - directions.begin()); }

/// The sides of the cell in whose middle a lane of this road ends.
Exits lanes_at(Cell cell, const maps::Road& road, const maps::Map& map) {
    Exits exits = 0;
    for (const Cell direction : directions) {
        if (maps::has_lane_at(map, road, map.anchor_of(DVec2(cell) + DVec2(direction) / 2.0)))
            exits |= exit_toward(direction);
    }
    return exits;
}

/// A lone exit is an open end, which a straight makes.
Item tile_with(Exits exits, Cell cell, const maps::Map& map) {
    if (std::popcount(exits) < 2) exits = (exits & along_z) != 0 ? along_z : along_x;
    for (const std::string_view id : {"road", "roadBend", "roadIntersectionLine"}) {
        for (const int rotation : {0, 90, 180, 270}) {
            const maps::Road road{.asset = maps::find_asset(id), .cell = cell, .rotation_degrees = rotation};
            if (lanes_at(cell, road, map) == exits) return new_road(*road.asset, map.anchor_of(cell), rotation);
        }
    }
    return new_road(*maps::find_asset("roadCrossroadLine"), map.anchor_of(cell), 0);
}

/// What a cell holds before the brush comes.
struct Site {
    const maps::Road* tile = nullptr;  ///< Just fills it.
    bool is_taken = false;             ///< By something that stays.
    Exits waiting = 0;                 ///< Lanes of the roads beside it.
};

Site site_of(Cell cell, const maps::Map& map, const Ids& spared) {
    const maps::Road square{.asset = maps::find_asset("road"), .cell = cell};
    Site site;
    for (const maps::Road& road : map.roads) {
        // No tile reaches further from its anchor.
        if (std::abs(road.cell.x - cell.x) > 2 || std::abs(road.cell.y - cell.y) > 2) continue;
        if (!maps::overlap(map, road, square)) {
            site.waiting |= lanes_at(cell, road, map);
        } else if (road.cell == square.cell && road.asset->size == square.asset->size && !road.asset->ports.empty() &&
                   !spared.contains(road.id)) {
            site.tile = &road;
        } else {
            site.is_taken = true;
        }
    }
    return site;
}

struct Passage {
    Cell cell;
    Exits exits = 0;
};

/// Each cell once, however often the route crosses it.
std::vector<Passage> passages_of(std::span<const Cell> cells) {
    std::vector<Passage> passages;
    std::map<std::pair<int, int>, std::size_t> places;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const auto [place, is_new] = places.try_emplace({cells[at].x, cells[at].y}, passages.size());
        Passage& passage = is_new ? passages.emplace_back(cells[at]) : passages[place->second];
        if (at > 0) passage.exits |= exit_toward(cells[at - 1] - cells[at]);
        if (at + 1 < cells.size()) passage.exits |= exit_toward(cells[at + 1] - cells[at]);
    }
    return passages;
}

}  // namespace

Route::Route(DVec2 start, const maps::Map& map) : cells_{Cell(glm::round(in_cells(start, map)))} {}

void Route::reach(DVec2 point, const maps::Map& map) {
    const DVec2 goal = in_cells(point, map);
    while (true) {
        const DVec2 left = goal - DVec2(cells_.back());
        const int axis = std::abs(left.x) >= std::abs(left.y) ? 0 : 1;
        if (std::abs(left[axis]) <= 0.5 + overshoot) return;
        Cell next = cells_.back();
        next[axis] += left[axis] > 0 ? 1 : -1;
        if (cells_.size() > 1 && next == cells_[cells_.size() - 2]) {
            cells_.pop_back();
        } else {
            cells_.push_back(next);
        }
    }
}

Items tiles_along(const Route& route, const maps::Map& map, const Ids& spared) {
    Items added;
    Items replaced;
    for (const auto& [cell, drawn] : passages_of(route.cells())) {
        const Site site = site_of(cell, map, spared);
        if (site.is_taken) continue;
        if (site.tile == nullptr) {
            added.push_back(tile_with(drawn | site.waiting, cell, map));
            continue;
        }
        const Exits had = lanes_at(cell, *site.tile, map);
        if ((drawn & ~had) == 0) continue;
        // Carrying on from the open end of a road makes a bend there, and not a junction with a stub.
        const bool is_open_end = site.tile->asset->id == "road" && std::popcount(had & site.waiting) == 1;
        const Exits kept = is_open_end && std::popcount(drawn) == 1 ? had & site.waiting : had;
        replaced.emplace_back(tile_with(drawn | kept, cell, map)).id = site.tile->id;
    }
    std::ranges::move(with_fresh_ids(std::move(added), map), std::back_inserter(replaced));
    return replaced;
}

}  // namespace yard::park::editor
