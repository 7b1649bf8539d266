// Replacing a round, going back to one, and saving them all.
#include "engine/bindings/js.h"
#include "games/pc/sim/session.h"

namespace yard::pc {
namespace {

/// The members are named as the address's parameters are.
struct Link {
    std::string b, flip, empty;
};

Session* make_session(unsigned seed) { return new Session(seed); }
Round* round_of(Session& session) { return &session.round(); }
Reply set_mode(Session& session, int mode) { return session.set_mode(static_cast<Mode>(mode)); }
Reply set_tier(Session& session, int tier) { return session.set_tier(static_cast<Tier>(tier)); }

Reply open_link(Session& session, const Link& link) {
    return session.open_link(build_from({link.b, link.flip, link.empty}));
}

Link link_of(const Session& session) {
    const ShareLink link = link_to(session.round().bench().build());
    return {link.code, link.flip, link.empty};
}

js::Bytes save(const Session& session, double now_ms) {
    return js::copy_of(session.save(static_cast<std::uint64_t>(now_ms)));
}

Result<void> load(Session& session, const std::string& bytes, double now_ms) {
    return session.load(bytes, static_cast<std::uint64_t>(now_ms));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_session) {
    emscripten::class_<Session>("Session")
        .constructor(&make_session, emscripten::allow_raw_pointers())
        .function("round", &round_of, emscripten::allow_raw_pointers())
        .function("reset", js::adapt<&Session::reset>)
        .function("setMode(mode)", js::adapt<set_mode>)
        .function("setTier(tier)", js::adapt<set_tier>)
        .function("setBrief(brief)", js::adapt<&Session::set_brief>)
        .function("openLink(link)", js::adapt<open_link>)
        .function("goBack", js::adapt<&Session::go_back>)
        .function("advance(frameSeconds)", &Session::advance)
        .function("passTime(elapsedSeconds)", &Session::pass_time)
        .function("link", js::adapt<link_of>)
        .function("save(nowMs)", js::adapt<save>)
        .function("load(bytes, nowMs)", js::adapt<load>);
    emscripten::function("isFromLaterRelease(bytes)", js::adapt<Session::is_from_later_release>);
}

}  // namespace yard::pc
