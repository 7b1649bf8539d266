// The bench in 3D, for the build game, its party and the career.
#include "engine/bindings/js.h"
#include "engine/render/stage.h"
#include "games/pc/view/bench_view.h"

namespace yard::pc {
namespace {

/// The gesture that is under way, for its ring and its sound.
struct Progress {
    Gesture kind;
    float share;
    int screws;
    bool is_enough;  ///< Of paste.
    Vec2 enough;     ///< The least and the most share that is.
};

struct BenchProbe {
    Marker wanted;
    js::Array<Marker> handles;
    js::Array<Vec2> slots;
    bool is_settled;
    float xray;
};

Progress progress_of(const BenchView& view) {
    const auto [kind, part, share] = view.hold();
    const int paste = static_cast<int>(std::round(view.paste()));
    return {kind, share, kind == Gesture::Screw ? part_facts[part].screws : 0,
            kind == Gesture::Paste && paste >= min_good_paste && paste <= max_good_paste,
            Vec2(min_good_paste - 0.5f, max_good_paste + 0.5f) / static_cast<float>(max_paste)};
}

BenchProbe probe(const BenchView& view) {
    std::array<Vec2, slot_count> slots{};
    for (std::size_t slot = 0; slot < slot_count; ++slot) slots[slot] = view.screen_of(slot);
    return {view.wanted(), js::array_of(view.markers()), js::array_of(slots), view.is_settled(), view.xray()};
}

void draw(const BenchView& view, Stage& stage, double frame_s) {
    stage.draw(view.scene(), std::array{View{view.camera()}}, frame_s);
}

template <void (BenchView::*Method)(Vec2)>
void at_point(BenchView& view, float x, float y) {
    (view.*Method)({x, y});
}

}  // namespace

EMSCRIPTEN_BINDINGS(bench_viewer) {
    emscripten::class_<BenchView>("BenchView")
        .constructor<const BenchViewState&>()
        .function("show(viewState)", js::adapt<&BenchView::show>)
        .function("showHeat(isOn)", &BenchView::show_heat)
        .function("setHeight(pixels)", &BenchView::set_height)
        .function("advance(elapsedSeconds, display)", js::adapt<&BenchView::advance>)
        .function("draw(stage, frameSeconds)", &draw)
        .function("turn(x, y)", &at_point<&BenchView::turn>)
        .function("zoom(factor)", &BenchView::zoom)
        .function("resetView", &BenchView::reset_view)
        .function("press(x, y)", &at_point<&BenchView::press>)
        .function("pointAt(x, y)", &at_point<&BenchView::point_at>)
        .function("release", &BenchView::release)
        .function("cancel", &BenchView::cancel)
        .function("takeMoves", js::adapt<&BenchView::take_moves>)
        .function("progress", js::adapt<progress_of>)
        .function("hovered", js::adapt<&BenchView::hovered>)
        .function("marker", js::adapt<&BenchView::marker>)
        .function("probe", js::adapt<probe>);
}

}  // namespace yard::pc
