#include "games/park/sim/course.h"

#include "maps/checks.h"
#include "maps/map_file.h"

namespace yard::park {

Course::Course(maps::Map source)
    : map(std::move(source)),
      layout(maps::layout_of(map)),
      fingerprint(maps::fingerprint(map, layout)),
      car_size(map.vehicle().size),
      drive(map.vehicle().drive.value_or(maps::Drive{})) {}

Result<std::shared_ptr<const Course>> load_course(std::string_view map_text) {
    Result<maps::Map> map = maps::read_map(map_text);
    if (!map) return failure(map.error());
    std::string blocked;
    for (const std::string& error : maps::blocking_errors(*map)) blocked += (blocked.empty() ? "" : " ") + error;
    if (!blocked.empty()) return failure(blocked);
    return std::make_shared<Course>(std::move(*map));
}

}  // namespace yard::park
