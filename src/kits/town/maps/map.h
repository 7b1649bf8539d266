// map.h: a map as its file describes it. Numbers stay as they were written, so that an export loses nothing.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/geometry/footprint.h"
#include "kits/town/maps/catalogue.h"
#include "kits/town/maps/looks.h"

namespace yard::maps {

inline constexpr double cell_size_m = 5;
inline constexpr double max_coordinate_m = 500;
inline constexpr std::size_t max_items = 2000;

/// No listed item may take these ids, so they name the three things that are in no list.
inline constexpr std::string_view spawn_id = "spawn";
inline constexpr std::string_view target_id = "target";
inline constexpr std::string_view zone_id = "playable-zone";

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "medium", "hard"};
/// Indexed by Body. A file leaves the field out for the first.
inline constexpr std::array<std::string_view, 3> body_names{"none", "static", "dynamic"};

struct Road {
    std::string id;
    const Asset* asset = nullptr;
    DVec2 cell{0};
    int rotation_degrees = 0;
    bool operator==(const Road&) const = default;
};

struct Object {
    std::string id;
    const Asset* asset = nullptr;
    DVec3 position{0};  ///< The middle of its underside.
    double heading_degrees = 0;
    std::optional<double> mass_kg;
    bool operator==(const Object&) const = default;

    [[nodiscard]] Footprint footprint() const {
        return {on_ground(position), asset->size.x, asset->size.z, heading_degrees};
    }
};

/// A coloured box: a floor if it supports, else an obstacle if it is solid, else paint.
struct Surface {
    std::string id;
    DVec3 position{0};  ///< Its centre.
    DVec3 size{1};
    double heading_degrees = 0;
    std::string colour;  ///< #RRGGBB.
    bool solid = false;
    bool support = false;
    SurfaceLook look = SurfaceLook::Plain;
    bool operator==(const Surface&) const = default;

    [[nodiscard]] Footprint footprint() const { return {on_ground(position), size.x, size.z, heading_degrees}; }
};

/// A painted bay that is not the target.
struct Bay {
    std::string id;
    Footprint area;
    bool wheel_stop = false;
    bool operator==(const Bay&) const = default;
};

struct Map {
    std::string id;
    std::string name;
    int time_limit_s = 90;
    int hard_penalty = 25;
    int small_penalty = 10;
    DVec2 grid_origin{0};
    DVec3 spawn_position{0};
    double spawn_heading_degrees = 0;
    Footprint target;
    std::vector<Road> roads;
    std::vector<Object> objects;
    std::vector<Surface> surfaces;
    std::vector<Bay> bays;

    const Asset* chosen_vehicle = nullptr;
    std::optional<Footprint> zone;
    std::optional<Difficulty> difficulty;
    std::optional<std::string> challenge;
    std::optional<int> campaign_order;
    std::optional<std::vector<std::string>> editor_order;
    Mood mood = Mood::Noon;

    bool operator==(const Map&) const = default;

    [[nodiscard]] std::size_t item_count() const {
        return roads.size() + objects.size() + surfaces.size() + bays.size();
    }
    [[nodiscard]] const Asset& vehicle() const { return chosen_vehicle ? *chosen_vehicle : *find_asset("sedan"); }
    [[nodiscard]] Difficulty tier() const { return difficulty.value_or(Difficulty::Easy); }
    [[nodiscard]] std::string challenge_label() const { return challenge.value_or("Parking precision"); }

    [[nodiscard]] Footprint spawn_footprint() const {
        return {on_ground(spawn_position), vehicle().size.x, vehicle().size.z, spawn_heading_degrees};
    }

    [[nodiscard]] DVec2 anchor_of(DVec2 cell) const { return grid_origin + cell_size_m * cell; }

    [[nodiscard]] Footprint footprint_of(const Road& road) const {
        const DVec2 centre = anchor_of(road.cell) + turned(road.asset->centre_offset, road.rotation_degrees);
        return {centre, road.asset->size.x, road.asset->size.z, static_cast<double>(road.rotation_degrees)};
    }
};

/// A key of the editor's order is a kind, a colon and an id.
[[nodiscard]] constexpr std::string_view id_in_key(std::string_view key) { return key.substr(key.find(':') + 1); }

}  // namespace yard::maps
