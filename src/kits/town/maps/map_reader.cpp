#include <set>
#include <span>

#include "engine/core/colour.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/play/replay.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/limits.h"
#include "kits/town/maps/map_file.h"

// The braces that build each item also fix the order in which its fields are read, and so which fault is first.
namespace yard::maps {
namespace {

using json::Field;

int whole(const Field& field, limits::Range range) { return field.whole(range.min, range.max); }

double number(const Field& field, limits::Range range) {
    const double value = field.number(range.min, range.max);
    if (!range.allows(value)) field.must_be(printed("a multiple of %g", range.step));
    return value;
}

double coordinate(const Field& field) { return number(field, limits::coordinate); }
double heading(const Field& field) { return number(field, limits::heading); }

DVec3 three_numbers(const Field& field, limits::Range range) {
    const std::vector<Field> parts = field.tuple(3);
    return {number(parts[0], range), number(parts[1], range), number(parts[2], range)};
}

DVec3 position(const Field& field) { return three_numbers(field, limits::coordinate); }

std::string text(const Field& field) {
    const std::string_view value = field.string();
    if (const Result<void> allowed = check_label(value); !allowed) field.reject(allowed.error());
    return std::string(value);
}

std::string item_id(const Field& field) {
    constexpr std::string_view allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    constexpr std::array<std::string_view, 7> reserved{"player", "camera",  "sun",  "parking-target",
                                                       spawn_id, target_id, zone_id};
    const std::string_view id = field.string();
    if (id.empty() || id.size() > 80 || id.find_first_not_of(allowed) != std::string_view::npos || id[0] == '_' ||
        id[0] == '-') {
        field.must_be("1 to 80 of A-Z, a-z, 0-9, _ and -, starting with a letter or digit");
    }
    if (std::ranges::contains(reserved, id) || id.starts_with("road-support-") || id.starts_with("zone-boundary-")) {
        field.reject("uses the reserved id " + in_quotes(id));
    }
    return std::string(id);
}

Footprint rectangle(const Field& field, limits::Range side) {
    return {.centre = {coordinate(field["x"]), coordinate(field["z"])},
            .width = number(field["width"], side),
            .length = number(field["length"], side)};
}

Footprint bay_area(const Field& field) {
    Footprint area = rectangle(field, limits::bay_side);
    area.heading_degrees = heading(field["heading"]);
    return area;
}

const Asset* asset(const Field& field, std::string_view kind, bool (*is_allowed)(const Asset&)) {
    const Asset* found = find_asset(field.string());
    if (found != nullptr && is_allowed(*found)) return found;
    field.must_be(kind);
    return nullptr;
}

Road read_road(const Field& field) {
    Road road{.id = item_id(field["id"]),
              .asset = asset(field["asset"], "the id of a road tile",
                             [](const Asset& found) { return found.category == Category::Roads; })};
    const std::vector<Field> cell = field["cell"].tuple(2);
    road.cell = {number(cell[0], limits::cell), number(cell[1], limits::cell)};
    std::string fault;
    road.rotation_degrees = static_cast<int>(number(field["rotation"].reporting_to(fault), limits::road_rotation));
    if (!fault.empty()) field["rotation"].must_be("0, 90, 180 or 270");
    return road;
}

void check_body(const Field& field, const Asset& asset) {
    if (asset.body == Body::None) {
        if (field.exists()) field.reject("must be left out, because " + in_quotes(asset.id) + " is scenery");
    } else if (const std::string_view name = body_names[std::to_underlying(asset.body)]; field.string() != name) {
        field.must_be(in_quotes(name) + " for " + in_quotes(asset.id));
    }
}

Object read_object(const Field& field) {
    Object object{.id = item_id(field["id"]),
                  .asset = asset(field["asset"], "the id of a catalogue asset that is not a road tile",
                                 [](const Asset& found) { return found.category != Category::Roads; }),
                  .position = position(field["position"]),
                  .heading_degrees = heading(field["heading"])};
    if (object.asset != nullptr) check_body(field["body"], *object.asset);
    if (const Field mass = field["mass"]; mass.exists()) object.mass_kg = number(mass, limits::mass);
    return object;
}

std::string colour(const Field& field) {
    const std::string_view value = field.string();
    if (!parse_colour(value)) field.must_be(colour_form);
    return std::string(value);
}

/// Anything but a known name counts as absent: it may be a later release's, or another program's.
template <class Choice>
Choice known_choice(const Field& field, std::span<const std::string_view> names) {
    std::string ignored;
    std::string typed;
    for (const char letter : field.reporting_to(ignored).string()) {
        if (letter != ' ') typed += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    const auto name = std::ranges::find(names, typed);
    return static_cast<Choice>(name == names.end() ? 0 : name - names.begin());
}

Surface read_surface(const Field& field) {
    Surface surface{.id = item_id(field["id"]),
                    .position = position(field["position"]),
                    .size = three_numbers(field["size"], limits::surface_side),
                    .heading_degrees = heading(field["heading"]),
                    .colour = colour(field["color"]),
                    .solid = field["solid"].boolean(),
                    .support = field["support"].boolean(),
                    .look = known_choice<SurfaceLook>(field["look"], look_names)};
    if (surface.support && !surface.solid) field["support"].reject("can be true only if solid is");
    return surface;
}

Bay read_bay(const Field& field) {
    return {.id = item_id(field["id"]), .area = bay_area(field), .wheel_stop = field["wheelStop"].boolean()};
}

template <class Item>
std::vector<Item> list_of(const Field& field, Item (*read)(const Field&)) {
    std::vector<Item> items;
    for (const Field& item : field.list(max_items)) items.push_back(read(item));
    return items;
}

/// Drops repeats, and keys that name nothing in the map.
std::vector<std::string> usable_keys(std::vector<std::string> keys, const Map& map) {
    std::set<std::string> unused{"spawn:spawn", "target:target"};
    if (map.zone) unused.insert("zone:playable-zone");
    for (const Surface& surface : map.surfaces) unused.insert("surface:" + surface.id);
    for (const Road& road : map.roads) unused.insert("road:" + road.id);
    for (const Object& object : map.objects) unused.insert("object:" + object.id);
    for (const Bay& bay : map.bays) unused.insert("parking:" + bay.id);
    std::erase_if(keys, [&](const std::string& key) { return unused.erase(key) == 0; });
    return keys;
}

void read_penalties(const Field& root, Map& map) {
    map.hard_penalty = whole(root["impactPenalty"], limits::penalty);
    if (const Field small = root["smallImpactPenalty"]; small.exists()) {
        map.small_penalty = whole(small, limits::penalty);
    } else if (map.hard_penalty == 50) {
        map.hard_penalty = 25;  // Files from before there were two penalties all have 50.
    }
}

void read_optional_fields(const Field& root, Map& map) {
    if (const Field field = root["playerVehicle"]; field.exists()) {
        std::string drivable = "one of";
        for (const Asset& vehicle : catalogue()) {
            if (vehicle.drive) drivable.append(" ").append(vehicle.id).append(",");
        }
        drivable.pop_back();
        map.chosen_vehicle = asset(field, drivable, [](const Asset& found) { return found.drive.has_value(); });
    }
    if (const Field field = root["playableZone"]; field.exists()) map.zone = rectangle(field, limits::zone_side);
    if (const Field field = root["difficulty"]; field.exists()) {
        const auto* name = std::ranges::find(difficulty_names, field.string());
        if (name == difficulty_names.end()) field.must_be("easy, medium or hard");
        map.difficulty = static_cast<Difficulty>(name - difficulty_names.begin());
    }
    if (const Field field = root["challenge"]; field.exists()) map.challenge = text(field);
    if (const Field field = root["campaignOrder"]; field.exists())
        map.campaign_order = whole(field, limits::campaign_order);
    if (const Field field = root["editorOrder"]; field.exists())
        map.editor_order = usable_keys(list_of(field, text), map);
    map.mood = known_choice<Mood>(root["mood"], mood_names);
}

Map read_fields(const Field& root) {
    std::ignore = root["schemaVersion"].whole(1, 1);
    Map map{.id = text(root["id"]),
            .name = text(root["name"]),
            .time_limit_s = whole(root["timeLimit"], limits::time_limit)};
    read_penalties(root, map);
    std::ignore = root["grid"]["cellSize"].whole(cell_size_m, cell_size_m);
    const std::vector<Field> origin = root["grid"]["origin"].tuple(2);
    map.grid_origin = {coordinate(origin[0]), coordinate(origin[1])};
    map.spawn_position = position(root["spawn"]["position"]);
    map.spawn_heading_degrees = heading(root["spawn"]["heading"]);
    map.target = bay_area(root["bay"]);
    map.roads = list_of(root["roads"], read_road);
    map.objects = list_of(root["objects"], read_object);
    map.surfaces = list_of(root["surfaces"], read_surface);
    map.bays = list_of(root["parkingBays"], read_bay);
    read_optional_fields(root, map);
    return map;
}

}  // namespace

Result<Map> read_map(std::string_view text) {
    if (looks_like_replay(text))
        return failure("It is a saved run, which holds no map. Share makes a link or a file that has both.");
    const auto document = json::parse(text);
    if (!document) return failure(document.error());
    std::string fault;
    Map map = read_fields(Field(**document, fault));
    if (!fault.empty()) return failure(fault);
    if (const Result<void> consistent = check_consistency(map); !consistent) return failure(consistent.error());
    return map;
}

}  // namespace yard::maps
