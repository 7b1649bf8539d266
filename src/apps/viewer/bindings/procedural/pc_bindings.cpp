// What the PC's two pages add to the viewer: heat, and the build game's bench.
#include "engine/bindings/js.h"
#include "engine/core/colour.h"
#include "engine/exhibit/viewer.h"
#include "engine/render/stage.h"
#include "games/pc/sim/performance.h"
#include "games/pc/view/bench_view.h"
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

void show_heat_on(exhibit::Viewer& viewer, bool is_on) {
    viewer.set_overlays(is_on ? heat_overlays({}) : std::vector<ColourOverlay>());
}

void draw(const BenchView& view, Stage& stage, double frame_s) {
    stage.draw(view.scene(), std::array{View{view.camera()}}, frame_s);
}
void turn(BenchView& view, float x, float y) { view.turn({x, y}); }
void point_at(BenchView& view, float x, float y, bool is_dragging) { view.point_at(Vec2(x, y), is_dragging); }
void point_away(BenchView& view) { view.point_at(std::nullopt, false); }
int slot_at(const BenchView& view, float x, float y) { return view.slot_at({x, y}).value_or(-1); }
int part_under(const BenchView& view, float x, float y) { return view.part_at({x, y}).value_or(-1); }
Vec2 screen_of(const BenchView& view, unsigned slot) { return view.camera().to_screen(view.middle_of(slot)); }

}  // namespace

EMSCRIPTEN_BINDINGS(pc_viewer) {
    emscripten::function("legendOf(code, isFrontFlipped, isRearFlipped)", js::adapt<legend_of>);
    emscripten::constant("slotCount", slot_count);
    emscripten::function("showHeatOn(viewer, isOn)", &show_heat_on);
    emscripten::class_<BenchView>("BenchView")
        .constructor<const BenchViewState&>()
        .function("show(viewState)", js::adapt<&BenchView::show>)
        .function("showHeat(isOn)", &BenchView::show_heat)
        .function("advance(elapsedSeconds, display)", js::adapt<&BenchView::advance>)
        .function("draw(stage, frameSeconds)", &draw)
        .function("turn(x, y)", &turn)
        .function("zoom(factor)", &BenchView::zoom)
        .function("resetView", &BenchView::reset_view)
        .function("pointAt(x, y, isDragging)", &point_at)
        .function("pointAway", &point_away)
        .function("slotAt(x, y)", &slot_at)
        .function("partAt(x, y)", &part_under)
        .function("screenOf(slot)", js::adapt<screen_of>)
        .function("xray", &BenchView::xray);
}

}  // namespace yard::pc
