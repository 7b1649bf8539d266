// Replacing a round, going back to one, and saving them all.
#include "engine/bindings/js.h"
#include "games/pc/sim/session.h"

namespace yard::pc {
namespace {

/// By the names of the address's parameters.
struct Link {
    js::Text b, flip, empty;
};

Session* make_session(unsigned seed) { return new Session(seed); }
Round* round_of(Session& session) { return &session.round(); }
Reply set_mode(Session& session, int mode) { return session.set_mode(static_cast<Mode>(mode)); }
Reply set_tier(Session& session, int tier) { return session.set_tier(static_cast<Tier>(tier)); }

Reply open_link(Session& session, const Link& link) {
    const auto text_of = [](const js::Text& text) { return text.value.as<std::string>(); };
    return session.open_link(build_from({text_of(link.b), text_of(link.flip), text_of(link.empty)}));
}

Link link_of(const Session& session) {
    const ShareLink link = link_to(session.round().bench().build());
    return {js::text(link.code), js::text(link.flip), js::text(link.empty)};
}

js::Bytes save(const Session& session, double now_ms) {
    return js::copy_of(session.save(static_cast<std::uint64_t>(now_ms)));
}

js::Fault load(Session& session, const std::string& bytes, double now_ms) {
    return js::fault_of(session.load(bytes, static_cast<std::uint64_t>(now_ms)));
}

bool is_from_later_release(const std::string& bytes) { return Session::is_from_later_release(bytes); }

}  // namespace

EMSCRIPTEN_BINDINGS(pc_session) {
    js::declare<js::Bytes, js::Fault>();

    emscripten::value_object<Link>("Link").field("b", &Link::b).field("flip", &Link::flip).field("empty", &Link::empty);
    emscripten::class_<Session>("Session")
        .constructor(&make_session, emscripten::allow_raw_pointers())
        .function("round", &round_of, emscripten::allow_raw_pointers())
        .function("reset", &Session::reset)
        .function("setMode(mode)", &set_mode)
        .function("setTier(tier)", &set_tier)
        .function("setBrief(brief)", &Session::set_brief)
        .function("openLink(link)", &open_link)
        .function("goBack", &Session::go_back)
        .function("passTime(elapsedSeconds)", &Session::pass_time)
        .function("link", &link_of)
        .function("save(nowMs)", &save)
        .function("load(bytes, nowMs)", &load);
    emscripten::function("isFromLaterRelease(bytes)", &is_from_later_release);
}

}  // namespace yard::pc
