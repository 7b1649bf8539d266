#include <cmath>

#include <nlohmann/json.hpp>

#include "kits/town/maps/map_file.h"

namespace yard::maps {
namespace {

using Json = nlohmann::ordered_json;

/// 90 rather than 90.0, as people and other editors write it.
Json number(double value) { return std::floor(value) == value ? Json(static_cast<int>(value)) : Json(value); }

Json numbers(DVec2 pair) { return Json::array({number(pair.x), number(pair.y)}); }
Json numbers(DVec3 triple) { return Json::array({number(triple.x), number(triple.y), number(triple.z)}); }

Json with_rectangle(Json json, const Footprint& area) {
    json["x"] = number(area.centre.x);
    json["z"] = number(area.centre.y);
    json["width"] = number(area.width);
    json["length"] = number(area.length);
    return json;
}

Json with_bay(Json json, const Footprint& area) {
    json = with_rectangle(std::move(json), area);
    json["heading"] = number(area.heading_degrees);
    return json;
}

Json written(const Road& road) {
    return {
        {"id", road.id}, {"asset", road.asset->id}, {"cell", numbers(road.cell)}, {"rotation", road.rotation_degrees}};
}

Json written(const Object& object) {
    Json json{{"id", object.id},
              {"asset", object.asset->id},
              {"position", numbers(object.position)},
              {"heading", number(object.heading_degrees)}};
    if (object.asset->body != Body::None) json["body"] = body_names[std::to_underlying(object.asset->body)];
    if (object.mass_kg) json["mass"] = number(*object.mass_kg);
    return json;
}

Json written(const Surface& surface) {
    Json json{{"id", surface.id},
              {"position", numbers(surface.position)},
              {"size", numbers(surface.size)},
              {"heading", number(surface.heading_degrees)},
              {"color", surface.colour},
              {"solid", surface.solid},
              {"support", surface.support}};
    if (surface.look != SurfaceLook::Plain) json["look"] = look_names[std::to_underlying(surface.look)];
    return json;
}

Json written(const Bay& bay) {
    Json json = with_bay({{"id", bay.id}}, bay.area);
    json["wheelStop"] = bay.wheel_stop;
    return json;
}

template <class Item>
Json written(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(written(item));
    return list;
}

}  // namespace

std::string write_map(const Map& map, Spacing spacing) {
    Json json{{"schemaVersion", 1}, {"id", map.id}, {"name", map.name}};
    if (map.difficulty) json["difficulty"] = difficulty_names[std::to_underlying(*map.difficulty)];
    if (map.challenge) json["challenge"] = *map.challenge;
    if (map.campaign_order) json["campaignOrder"] = *map.campaign_order;
    if (map.chosen_vehicle != nullptr) json["playerVehicle"] = map.chosen_vehicle->id;
    if (map.mood != Mood::Noon) json["mood"] = mood_names[std::to_underlying(map.mood)];
    json["timeLimit"] = map.time_limit_s;
    json["impactPenalty"] = map.hard_penalty;
    json["smallImpactPenalty"] = map.small_penalty;
    json["grid"] = {{"cellSize", number(cell_size_m)}, {"origin", numbers(map.grid_origin)}};
    json["spawn"] = {{"position", numbers(map.spawn_position)}, {"heading", number(map.spawn_heading_degrees)}};
    json["bay"] = with_bay({}, map.target);
    if (map.zone) json["playableZone"] = with_rectangle({}, *map.zone);
    json["roads"] = written(map.roads);
    json["objects"] = written(map.objects);
    json["surfaces"] = written(map.surfaces);
    json["parkingBays"] = written(map.bays);
    if (map.editor_order) json["editorOrder"] = *map.editor_order;
    // A name from a link may be any bytes.
    const std::string text =
        json.dump(spacing == Spacing::Compact ? -1 : 2, ' ', false, Json::error_handler_t::replace);
    return spacing == Spacing::Compact ? text : text + "\n";
}

}  // namespace yard::maps
