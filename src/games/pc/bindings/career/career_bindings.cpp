// What a player does in the career, and its save. Parts, offers, tools and places on the shelf go by their
// indexes in the page's lists.
#include "engine/bindings/js.h"
#include "games/pc/career/career.h"

namespace yard::pc {
namespace {

Career* make_career(unsigned seed) { return new Career(seed); }

Reply play_move(Career& career, Action action, unsigned target, unsigned option) {
    return career.play({action, target, option});
}

std::string summary_of(const Career& career) { return career.state().summary(); }

js::Bytes bytes_of(const Career& career) { return js::copy_of(career.save()); }

}  // namespace

EMSCRIPTEN_BINDINGS(pc_career) {
    emscripten::class_<Career>("Career")
        .constructor(&make_career, emscripten::allow_raw_pointers())
        .function("accept(offer)", js::adapt<&Career::accept>)
        .function("handBack", js::adapt<&Career::hand_back>)
        .function("giveUp", js::adapt<&Career::give_up>)
        .function("dismissReceipt", &Career::dismiss_receipt)
        .function("play(action, target, option)", js::adapt<play_move>)
        .function("powerOn", js::adapt<&Career::power_on>)
        .function("closeCase", js::adapt<&Career::close_case>)
        .function("buy(kind, index)", js::adapt<&Career::buy>)
        .function("borrowSpare(kind)", js::adapt<&Career::borrow_spare>)
        .function("buySpare", js::adapt<&Career::buy_spare>)
        .function("fit(place)", js::adapt<&Career::fit>)
        .function("sell(place)", js::adapt<&Career::sell>)
        .function("buyTool(tool)", js::adapt<&Career::buy_tool>)
        .function("kindToChoose(before)", js::adapt<&Career::kind_to_choose>)
        .function("isDoneChoosing(kind, cue, before)", js::adapt<&Career::is_done_choosing>)
        .function("viewState", js::adapt<&Career::view_state>)
        .function("summary", &summary_of)
        .function("save", js::adapt<bytes_of>)
        .function("load(bytes)", js::adapt<&Career::load>);
    emscripten::function("isFromLaterRelease(bytes)", js::adapt<is_later_career>);
}

}  // namespace yard::pc
