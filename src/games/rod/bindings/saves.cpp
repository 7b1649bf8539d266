// Rod's rules for stored garages and laps, for an import.
#include "engine/bindings/js.h"
#include "games/rod/sim/garage.h"
#include "games/rod/sim/lap.h"

namespace yard::rod {
namespace {

struct RodCar {
    int fitted;
    js::Text engine;  ///< Empty if it has none.
    js::Array<js::Text> missing;
};

RodCar car_in(const Garage& garage) {
    std::vector<std::string_view> missing;
    for (assembly::RowId row = 0; row < hotrod::blueprint().rows.size(); ++row) {
        if (!garage.assembly().is_met(row)) missing.push_back(hotrod::blueprint().rows[row].label);
    }
    const hotrod::Build build = garage.build();
    const std::optional<hotrod::KindId> engine = build.fitted.front();
    const int fitted = std::ranges::count_if(build.fitted, [](const auto& kind) { return kind.has_value(); });
    return {fitted, engine ? hotrod::kinds()[*engine].name : "", missing};
}

std::optional<RodCar> car_in_save(const std::string& bytes) {
    const Result<Garage> garage = Garage::load(bytes);
    return garage ? std::optional(car_in(*garage)) : std::nullopt;
}

RodCar car_as_found() { return car_in({}); }

std::optional<float> seconds_of(const std::string& bytes) {
    const Result<Run> lap = decode_run(bytes);
    return lap ? std::optional(lap->seconds()) : std::nullopt;
}

bool lap_outranks(const std::string& lap_bytes, const std::string& kept_bytes) {
    const Result<Run> lap = decode_run(lap_bytes);
    const Result<Run> kept = decode_run(kept_bytes);
    return lap && kept && lap->outranks(*kept);
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_saves) {
    emscripten::function("rodInGarage(save)", js::adapt<car_in_save>);
    emscripten::function("rodAsFound", js::adapt<car_as_found>);
    emscripten::function("rodLapSeconds(lap)", js::adapt<seconds_of>);
    emscripten::function("rodLapOutranks(lap, kept)", &lap_outranks);
}

}  // namespace yard::rod
