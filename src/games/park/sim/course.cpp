#include "games/park/sim/course.h"

#include "engine/core/text.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"

namespace yard::park {

Course::Course(maps::Map source)
    : map(std::move(source)),
      layout(maps::layout_of(map)),
      fingerprint(maps::fingerprint(map, layout)),
      car_size(map.vehicle().size),
      drive(map.vehicle().drive.value_or(maps::Drive{})) {}

float Course::height_shared_with_car(const maps::Box& box) const {
    const auto underside = static_cast<float>(map.spawn_position.y);
    return std::min(box.top(), underside + car_size.y) - std::max(box.bottom(), underside);
}

Result<std::shared_ptr<Course>> load_course(std::string_view map_text) {
    Result<maps::Map> map = maps::read_map(map_text);
    if (!map) return failure(map.error());
    std::string blocked;
    for (const maps::Issue& error : maps::blocking_errors(*map))
        blocked += (blocked.empty() ? "" : " ") + error.message;
    if (!blocked.empty()) return failure(blocked);
    return std::make_shared<Course>(std::move(*map));
}

std::vector<const maps::Asset*> vehicles_that_fit(const Course& course) {
    std::vector<const maps::Asset*> vehicles;
    maps::Map map = course.map;
    for (const maps::Asset& asset : maps::catalogue()) {
        map.chosen_vehicle = &asset;
        if (asset.drive && maps::fits(asset, map.target) && maps::blocking_errors(map).empty())
            vehicles.push_back(&asset);
    }
    return vehicles;
}

const maps::Asset* stand_in_for_rod(const Course& course) {
    const std::vector<const maps::Asset*> fitting = vehicles_that_fit(course);
    for (const char* id : {"sedanSports", "hatchbackSports"}) {
        if (std::ranges::contains(fitting, maps::find_asset(id))) return maps::find_asset(id);
    }
    return nullptr;
}

Result<std::shared_ptr<Course>> with_vehicle(const Course& course, std::string_view vehicle_id) {
    maps::Map map = course.map;
    map.chosen_vehicle = vehicle_id == own_rod_id ? stand_in_for_rod(course) : maps::find_asset(vehicle_id);
    if (!std::ranges::contains(vehicles_that_fit(course), map.chosen_vehicle)) {
        return failure(in_quotes(vehicle_id) + " is not a vehicle that fits this map.");
    }
    return std::make_shared<Course>(std::move(map));
}

}  // namespace yard::park
