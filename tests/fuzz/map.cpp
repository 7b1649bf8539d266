// A map's file, alone or in a package.
#include "games/park/online/preview.h"
#include "games/park/sim/attempt.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/package.h"
#include "target.h"

namespace yard::fuzz {
namespace {

/// A larger map is read but not driven, which would leave little time for the search.
constexpr std::size_t max_driven_items = 20;

void drive(const maps::Map& map) {
    const park::Course course(map);
    park::Attempt attempt(course);
    for (int step = 0; step < 10; ++step) attempt.step({.steer = 64, .pedal = 127});
    require(is_finite(attempt.world().car_pose().position));
}

bool feed_map(std::string_view text) {
    const Result<maps::Map> map = maps::read_map(text);
    if (!is_accepted(map)) return false;
    require(maps::read_map(maps::write_map(*map, maps::Spacing::Compact)) == *map);
    std::ignore = maps::advisories(*map);
    require(park::preview_of(*map).size() < 60'000);
    if (maps::blocking_errors(*map).empty() && map->item_count() <= max_driven_items) drive(*map);
    return true;
}

bool feed_package(std::string_view bytes) {
    const Result<maps::Package> package = maps::unpack(bytes);
    if (!is_accepted(package)) return false;
    const maps::Package again = maps::unpack(maps::pack(*package)).value();
    require(again.map == package->map && again.ghost == package->ghost);
    return feed_map(package->map);
}

/// With only the first few of each kind of item.
std::string sample_of(const std::filesystem::path& level) {
    maps::Map map = maps::read_map(test::read_file(level)).value();
    const auto shorten = [](auto& items) { items.resize(std::min<std::size_t>(items.size(), 3)); };
    shorten(map.roads);
    shorten(map.objects);
    shorten(map.surfaces);
    shorten(map.bays);
    map.editor_order = {{"target:target", "spawn:spawn"}};
    return maps::write_map(map, maps::Spacing::Compact);
}

}  // namespace

bool feed(std::string_view bytes) { return feed_map(bytes) || feed_package(bytes); }

std::vector<std::string> seeds() {
    std::vector<std::string> all{fixture("skittles.json"), maps::pack({fixture("skittles.json"), "ghost"})};
    for (const auto& level : std::filesystem::directory_iterator(test::checkout / "content/park/levels"))
        all.push_back(sample_of(level));
    return all;
}

}  // namespace yard::fuzz
