#include "games/park/online/verifier.h"

#include <utility>

#include "engine/core/bytes.h"
#include "games/park/online/preview.h"
#include "games/park/online/site_levels.h"
#include "games/park/sim/attempt.h"
#include "games/park/sim/ghost.h"
#include "games/park/solver/solver.h"
#include "kits/town/maps/layout.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/names.h"
#include "kits/town/maps/overlaps.h"
#include "kits/town/maps/package.h"

namespace yard::park {
namespace {

using checker::Checked;
using checker::refusal;
using enum checker::Fault;

class CourseLevel final : public checker::Level {
public:
    explicit CourseLevel(std::shared_ptr<const Course> course) : course_(std::move(course)) {}

    [[nodiscard]] std::uint64_t fingerprint() const override { return course_->fingerprint; }

    [[nodiscard]] Result<checker::Rerun> rerun(const Replay& replay) const override {
        return check_runnable(*course_, replay).transform([&] {
            Attempt attempt(*course_);
            attempt.follow(replay);
            const Replay run = attempt.replay();
            return checker::Rerun{run, ghost_of(run), static_cast<std::uint32_t>(attempt.steps_on_clock())};
        });
    }

    [[nodiscard]] std::optional<Replay> solve() const override {
        auto run = park::solve(*course_);
        return run ? std::optional(std::move(*run)) : std::nullopt;
    }

private:
    std::shared_ptr<const Course> course_;
};

std::vector<checker::BuiltInLevel> levels_on_site(const checker::SiteFiles& site) {
    std::vector<checker::BuiltInLevel> levels;
    for (auto& [course, file] : site_levels(site))
        levels.push_back({"park/level/" + course->map.id, course->fingerprint, std::move(file)});
    return levels;
}

std::unexpected<checker::Refusal> map_refusal(const std::string& reason) {
    return refusal(Unreadable, "The map is refused. " + reason);
}

Checked<std::unique_ptr<checker::Level>> load_level(std::string_view map_file) {
    const auto course = load_course(map_file);
    if (!course) return map_refusal(course.error());
    return std::make_unique<CourseLevel>(*course);
}

Checked<checker::OpenedPackage> open_package(std::string_view bytes) {
    Result<maps::Package> package = maps::unpack(bytes);
    if (!package) return refusal(Unreadable, "The package is refused. " + package.error());
    if (package->ghost.empty()) return refusal(Unacceptable, "A map must come with a run that parks.");
    const Result<maps::Map> map = maps::read_map(package->map);
    if (!map) return map_refusal(map.error());
    if (const Result<void> named = maps::check_name(map->name); !named) return refusal(Unacceptable, named.error());
    // The run is verified on the very text that other players will be sent.
    std::string file = maps::write_map(*map, maps::Spacing::Compact);
    auto level = load_level(file);
    if (!level) return std::unexpected(level.error());
    // A heap that its author's run leaves asleep is cheap to check, but would stall every player who touched it.
    if (const std::vector<maps::Overlap> overlaps = maps::overlaps(*map); !overlaps.empty()) {
        return refusal(Unacceptable,
                       overlaps.front().message + " The builder outlines every prop that must be moved apart.");
    }
    return checker::OpenedPackage{
        .map = {map->name, std::to_underlying(map->tier()), std::move(file), preview_of(*map)},
        .level = std::move(*level),
        .replay = std::move(package->ghost)};
}

/// A map that uses the asset, and one of everything else that is laid out as boxes.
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

}  // namespace

const checker::Verifier verifier{.game = "park",
                                 .simulation_version = simulation_version,
                                 .solver_version = solver_version,
                                 .steps_per_second = steps_per_second,
                                 .rank_by = checker::RankBy::Score,
                                 .built_in_levels = levels_on_site,
                                 .load_level = load_level,
                                 .significant_inputs = checker::driving_inputs};

const checker::MapLibrary map_library{.game = "park",
                                      .verifier = verifier,
                                      .subject = "park/map",
                                      .max_package_bytes = maps::Package::max_bytes,
                                      .open_package = open_package,
                                      .catalogue_fingerprint = catalogue_fingerprint,
                                      .shown_name = maps::shown_name};

}  // namespace yard::park
