// Rod's rules for stored garages and laps, for an import.
#include "engine/bindings/js.h"
#include "games/rod/sim/garage.h"
#include "games/rod/sim/lap.h"

namespace yard::rod {
namespace {

using Labels = js::Typed<"string[]">;
using MaybeCar = js::Typed<"RodCar | undefined">;

struct StoredCar {
    int fitted;
    js::Text engine;  ///< Empty if it has none.
    Labels missing;
};

StoredCar car_in(const Garage& garage) {
    std::vector<std::string_view> missing;
    for (assembly::RowId row = 0; row < hotrod::blueprint().rows.size(); ++row) {
        if (!garage.assembly().is_met(row)) missing.push_back(hotrod::blueprint().rows[row].label);
    }
    const hotrod::Build build = garage.build();
    const std::optional<hotrod::KindId> engine = build.fitted.front();
    const int fitted = std::ranges::count_if(build.fitted, [](const auto& kind) { return kind.has_value(); });
    return {fitted, js::text(engine ? hotrod::kinds()[*engine].name : ""), js::array_of(missing, js::text)};
}

MaybeCar car_in_save(const std::string& bytes) {
    const Result<Garage> garage = Garage::load(bytes);
    return js::maybe(garage ? std::optional(car_in(*garage)) : std::nullopt);
}

StoredCar car_as_found() { return car_in({}); }

js::MaybeNumber seconds_of(const std::string& bytes) {
    const Result<Run> lap = decode_run(bytes);
    return js::maybe(lap ? std::optional(lap->seconds()) : std::nullopt);
}

bool lap_outranks(const std::string& lap_bytes, const std::string& kept_bytes) {
    const Result<Run> lap = decode_run(lap_bytes);
    const Result<Run> kept = decode_run(kept_bytes);
    return lap && kept && lap->outranks(*kept);
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_saves) {
    js::declare<Labels, MaybeCar>();
    emscripten::value_object<StoredCar>("RodCar")
        .field("fitted", &StoredCar::fitted)
        .field("engine", &StoredCar::engine)
        .field("missing", &StoredCar::missing);
    emscripten::function("rodInGarage(save)", &car_in_save);
    emscripten::function("rodAsFound", &car_as_found);
    emscripten::function("rodLapSeconds(lap)", &seconds_of);
    emscripten::function("rodLapOutranks(lap, kept)", &lap_outranks);
}

}  // namespace yard::rod
