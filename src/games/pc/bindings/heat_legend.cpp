// The key to the heat colours, for the exhibit and the bench.
#include "engine/bindings/js.h"
#include "engine/core/colour.h"
#include "games/pc/sim/performance.h"
#include "games/pc/view/heat_map.h"

namespace yard::pc {
namespace {

struct Legend {
    std::array<js::Text, 3> ramp;  ///< Cool, warm and hot.
    float airflow;
    int fan_mm;
    bool throttles;
};

Legend legend_of(const std::string& code, bool is_front_flipped, bool is_rear_flipped) {
    const Picks picks = picks_from(code);
    const auto& [cool, warm, hot] = heat_ramp;
    return {{colour_text(cool), colour_text(warm), colour_text(hot)},
            airflow_of({picks, {is_front_flipped, is_rear_flipped}}),
            picks.fan().size_mm,
            throttles(picks)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(heat_legend) {
    emscripten::function("legendOf(code, isFrontFlipped, isRearFlipped)", js::adapt<legend_of>);
}

}  // namespace yard::pc
