#include "server/boards/survey.h"

#include "engine/core/bytes.h"
#include "kits/town/maps/layout.h"
#include "server/common/log.h"
#include "server/storage/search_key.h"

namespace yard::boards {
namespace {

/// The asset, beside one of everything else that is laid out as boxes.
maps::Map sample_with(const maps::Asset& asset) {
    const Footprint area{{1, 2}, 30, 40, 5};
    maps::Map map{.target = area,
                  .surfaces = {{.solid = true, .support = true}, {.solid = true}},
                  .bays = {{.area = area, .wheel_stop = true}},
                  .chosen_vehicle = asset.drive ? &asset : nullptr,
                  .zone = area};
    if (asset.category == maps::Category::Roads) {
        map.roads.push_back({.asset = &asset});
    } else {
        map.objects.push_back({.asset = &asset});
    }
    return map;
}

}  // namespace

std::uint64_t catalogue_fingerprint() {
    static const std::uint64_t fingerprint = [] {
        ByteWriter samples;
        for (const maps::Asset& asset : maps::catalogue()) {
            const maps::Map sample = sample_with(asset);
            samples.u64(maps::fingerprint(sample, maps::layout_of(sample)));
        }
        return samples.hash();
    }();
    return fingerprint;
}

void survey_library(storage::MapStore& library, const checker::Checker& checker, const std::stop_token& stop) try {
    for (const storage::MapId map : library.maps_not_surveyed_with(catalogue_fingerprint())) {
        if (stop.stop_requested()) return;
        std::optional<std::string> file = library.map_file(map);
        if (!file) continue;
        if (const auto finding = checker.check({.task = checker::Task::Survey, .ground = std::move(*file)})) {
            library.set_survey(map, {finding->fingerprint, catalogue_fingerprint()});
        } else {
            log(server::LogLevel::Warning, "Cannot survey map {}: {}", map, finding.error().sentence);
        }
    }
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot survey the library: {}", error.what());
}

void renew_search_keys(storage::MapStore& library) try {
    if (const std::size_t count = library.renew_keys(storage::search_key); count > 0)
        log(server::LogLevel::Info, "Renewed the search keys of {} maps", count);
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot renew the library's search keys: {}", error.what());
}

}  // namespace yard::boards
