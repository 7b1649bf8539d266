// What the page shows: the menu, the HUD, and news to be heard or kept.
#include "engine/bindings/names.h"
#include "games/rc/bindings/play/state.h"

namespace yard::rc {
namespace {

using Screen = js::Typed<"'briefing' | 'playing' | 'paused' | 'menu' | 'result'">;
using CueName = js::Typed<
    "'crash' | 'knock' | 'landing' | 'bounce' | 'checkpoint' | 'lap' | 'prize' | 'stunt' | 'recovered' | 'alarm' | "
    "'count' | 'go' | 'won' | 'lost' | 'bay'">;
using Entries = js::Typed<"Entry[]">;
using Panels = js::Typed<"PanelState[]">;
using Markers = js::Typed<"MarkerState[]">;
using Cues = js::Typed<"CueState[]">;
using Texts = js::Typed<"string[]">;
using Numbers = js::Typed<"number[]">;
using Figures = js::Typed<"FigureState[]">;
using MaybeBest = js::Typed<"Best | undefined">;
using MaybeWin = js::Typed<"Win | undefined">;
using MaybeResult = js::Typed<"ResultState | undefined">;

struct Entry {
    ModeId id;
    js::Text name, goal;
    bool is_challenge, is_multiplayer, is_contest;
    js::Text locked_by;  ///< The name of the challenge to win first, if it is locked.
    MaybeBest best;
    js::Text best_time;
};

struct MarkerState {
    unsigned player;
    float x, y;
};

struct PanelState {
    unsigned player;
    js::MaybeNumber pad;  ///< None while its seat is held.
    float left, top, width, height;
    js::Text score, lap, standing, message, notice;
    js::MaybeNumber arrow;
    js::Text arrow_label;
    Markers markers;
    bool is_stranded;
    float revs, steering, skid;
};

struct Hud {
    Screen screen;
    ModeId mode;
    js::Text clock, banner;
    bool is_urgent, has_keyboard_player;
    Panels panels;
    Numbers dropped_pads;
};

struct FigureState {
    js::Text name, value;
};

struct ResultState {
    js::Text heading;
    Figures figures;
    bool is_won, is_new_best;
    js::Text unlocked;
};

struct CueState {
    CueName name;
    unsigned player;
    float force;
    bool is_overturned;
};

struct Win {
    ModeId mode;
    js::Bytes run;
};

struct NewsState {
    Cues cues;
    Texts notes;
    MaybeWin win;
};

emscripten::val time_of(const std::optional<Best>& best) { return js::text(best ? time_text(best->steps) : ""); }

Entries menu(const Game& game) {
    std::vector<Entry> entries;
    for (const Rules& rules : all_rules()) {
        if (!game.offers(rules.mode)) continue;
        const std::optional<Best>& best = game.records().best(rules.mode);
        const bool is_locked = rules.opened_by && !game.records().is_open(rules.mode);
        entries.push_back({js::text(rules.id), js::text(rules.name), js::text(rules.goal), rules.is_challenge(),
                           rules.is_multiplayer, rules.is_contest(),
                           js::text(is_locked ? rules_of(*rules.opened_by).name : ""), js::maybe(best), time_of(best)});
    }
    return js::array_of(entries);
}

PanelState panel_state(const Game& game, const Session& session, std::size_t index) {
    const PanelHud hud = game.hud(index);
    const auto& [player, corner, size] = hud.panel;
    const Car& car = session.round().racer(player)->car;
    const Stance& stance = game.view().stance(player);
    const std::optional<Seat>& seat = session.seats().of(player);
    return {
        player,
        js::maybe(seat && !seat->steps_held ? std::optional(seat->controller.index) : std::nullopt),
        corner.x,
        corner.y,
        size.x,
        size.y,
        js::text(hud.score),
        js::text(hud.lap),
        js::text(hud.standing),
        js::text(game.message(player)),
        js::text(hud.notice),
        js::maybe(hud.arrow),
        js::text(hud.arrow_label),
        js::array_of(hud.markers,
                     [](const Marker& marker) { return MarkerState{marker.player, marker.place.x, marker.place.y}; }),
        hud.is_stranded,
        stance.revs,
        stance.steering,
        car.is_skidding() ? car.speed_mps() / chassis::top_speed_mps : 0};
}

/// Call it only straight after advance(), which lays the panels out.
Hud hud(const Game& game) {
    const Session* session = game.session();
    if (session == nullptr)
        return {js::text("menu"),         js::text("free"),        js::text(""), js::text(""), false, false,
                emscripten::val::array(), emscripten::val::array()};
    const Round& round = session->round();
    std::vector<PanelState> panels;
    panels.reserve(game.view().panels().size());
    for (std::size_t index = 0; index < game.view().panels().size(); ++index)
        panels.push_back(panel_state(game, *session, index));
    return {game.verdict() ? js::text("result") : js::name_in<Screen>(session->phase()),
            js::text(round.rules().id),
            js::text(clock_of(round)),
            js::text(banner_of(*session)),
            round.is_short_of_time(),
            session->seats().player_of(Controller::keyboard).has_value(),
            js::array_of(panels),
            js::array_of(game.roster().dropped_pads(), [](const Controller& pad) { return pad.index; })};
}

MaybeResult result(const Game& game) {
    return js::maybe(game.verdict().transform([](const Verdict& verdict) {
        const auto state_of = [](const Figure& figure) {
            return FigureState{js::text(figure.name), js::text(figure.value)};
        };
        return ResultState{js::text(verdict.heading), js::array_of(verdict.figures, state_of), verdict.is_won,
                           verdict.is_new_best, js::text(verdict.unlocked ? rules_of(*verdict.unlocked).name : "")};
    }));
}

NewsState take_news(Game& game) {
    const Game::News news = game.take_news();
    return {js::array_of(news.cues,
                         [](const Cue& cue) {
                             return CueState{js::name_in<CueName>(cue.kind), cue.player, cue.force, cue.is_overturned};
                         }),
            js::array_of(news.notes, js::text), js::maybe(news.won_run.transform([&](const Replay& run) {
                return Win{js::text(rules_of(news.mode).id), js::copy_of(encode(run))};
            }))};
}

}  // namespace

void bind_state(const emscripten::class_<Game>& game) {
    js::declare<Screen, CueName, Entries, Panels, Markers, Cues, Texts, Numbers, Figures, MaybeBest, MaybeWin,
                MaybeResult>();
    emscripten::value_object<Entry>("Entry")
        .field("id", &Entry::id)
        .field("name", &Entry::name)
        .field("goal", &Entry::goal)
        .field("isChallenge", &Entry::is_challenge)
        .field("isMultiplayer", &Entry::is_multiplayer)
        .field("isContest", &Entry::is_contest)
        .field("lockedBy", &Entry::locked_by)
        .field("best", &Entry::best)
        .field("bestTime", &Entry::best_time);
    emscripten::value_object<MarkerState>("MarkerState")
        .field("player", &MarkerState::player)
        .field("x", &MarkerState::x)
        .field("y", &MarkerState::y);
    emscripten::value_object<PanelState>("PanelState")
        .field("player", &PanelState::player)
        .field("pad", &PanelState::pad)
        .field("left", &PanelState::left)
        .field("top", &PanelState::top)
        .field("width", &PanelState::width)
        .field("height", &PanelState::height)
        .field("score", &PanelState::score)
        .field("lap", &PanelState::lap)
        .field("standing", &PanelState::standing)
        .field("message", &PanelState::message)
        .field("notice", &PanelState::notice)
        .field("arrow", &PanelState::arrow)
        .field("arrowLabel", &PanelState::arrow_label)
        .field("markers", &PanelState::markers)
        .field("isStranded", &PanelState::is_stranded)
        .field("revs", &PanelState::revs)
        .field("steering", &PanelState::steering)
        .field("skid", &PanelState::skid);
    emscripten::value_object<Hud>("Hud")
        .field("screen", &Hud::screen)
        .field("mode", &Hud::mode)
        .field("clock", &Hud::clock)
        .field("banner", &Hud::banner)
        .field("isUrgent", &Hud::is_urgent)
        .field("hasKeyboardPlayer", &Hud::has_keyboard_player)
        .field("panels", &Hud::panels)
        .field("droppedPads", &Hud::dropped_pads);
    emscripten::value_object<FigureState>("FigureState")
        .field("name", &FigureState::name)
        .field("value", &FigureState::value);
    emscripten::value_object<ResultState>("ResultState")
        .field("heading", &ResultState::heading)
        .field("figures", &ResultState::figures)
        .field("isWon", &ResultState::is_won)
        .field("isNewBest", &ResultState::is_new_best)
        .field("unlocked", &ResultState::unlocked);
    emscripten::value_object<CueState>("CueState")
        .field("name", &CueState::name)
        .field("player", &CueState::player)
        .field("force", &CueState::force)
        .field("isOverturned", &CueState::is_overturned);
    emscripten::value_object<Win>("Win").field("mode", &Win::mode).field("run", &Win::run);
    emscripten::value_object<NewsState>("News")
        .field("cues", &NewsState::cues)
        .field("notes", &NewsState::notes)
        .field("win", &NewsState::win);
    game.function("menu", &menu).function("hud", &hud).function("result", &result).function("takeNews", &take_news);
    emscripten::function("timeText(steps)", &time_text);
    emscripten::function("playerColours", +[]() -> Texts { return js::array_of(player_colours, js::colour); });
}

}  // namespace yard::rc
