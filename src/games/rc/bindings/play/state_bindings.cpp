// What the page shows: the menu, the HUD, the result, and the events of a frame.
#include "engine/bindings/js.h"
#include "engine/core/colour.h"
#include "games/rc/bindings/play/state.h"

namespace yard::rc {
namespace {

enum class Screen : std::uint8_t { Briefing, Playing, Paused, Menu, Result };

struct Entry {
    Mode id;
    js::Text name, goal;
    bool is_challenge, is_multiplayer, is_contest;
    js::Text locked_by;  ///< The name of the challenge to win first, if it is locked.
    std::optional<Best> best;
    js::Text best_time;
};

struct PanelState {
    unsigned player, racer;
    js::Text label, colour;  ///< Of the car that it follows.
    bool is_watching;        ///< That is not the player's own.
    std::optional<int> pad;  ///< None while its seat is held.
    float left, top, width, height;
    js::Text score, lap, standing, message, notice;
    std::optional<float> arrow;
    js::Text arrow_label;
    js::Array<Marker> markers;
    bool is_stranded;
    float revs, steering, skid;
    std::optional<int> model;  ///< Its entrant's, on a race track.
    Surface surface;
    float rolling_mps;  ///< 0 in the air.
};

struct CarLabel {
    unsigned racer;
    js::Text label, colour;
};

struct TeamScore {
    js::Text name, colour;
    int goals;
};

struct Hud {
    Screen screen;
    Mode mode;
    js::Text clock, banner;
    bool is_urgent, is_shared, has_keyboard_player;
    js::Array<TeamScore> teams;
    js::Array<CarLabel> labels;
    js::Array<PanelState> panels;
    js::Array<int> dropped_pads;
};

struct ResultState {
    js::Text heading;
    js::Array<Figure> figures;
    bool is_won, is_new_best;
    js::Text unlocked;
};

struct Win {
    Mode mode;
    js::Bytes run;
};

struct Updates {
    js::Array<Cue> cues;
    js::Array<js::Text> notes;
    std::optional<Win> win;
};

std::string time_of(const std::optional<Best>& best) { return best ? time_text(best->steps) : ""; }

js::Array<Entry> menu(const Game& game) {
    std::vector<Entry> entries;
    for (const Rules& rules : all_rules()) {
        if (!game.offers(rules.mode)) continue;
        const std::optional<Best>& best = game.records().best(rules.mode);
        const bool is_locked = rules.opened_by && !game.records().is_open(rules.mode);
        entries.push_back({rules.mode, rules.name, rules.goal, rules.is_challenge(), rules.is_multiplayer,
                           rules.is_contest(), is_locked ? rules_of(*rules.opened_by).name : "", best, time_of(best)});
    }
    return entries;
}

PanelState panel_state(const Game& game, const Session& session, std::size_t index) {
    const PanelHud hud = game.hud(index);
    const auto& [player, racer, corner, size] = hud.panel;
    const Car& car = session.round().racer(racer)->car;
    const CarAnimation& animation = game.view().animation(racer);
    const std::optional<Seat>& seat = session.seats().of(player);
    return {player,
            racer,
            session.liveries()[racer].label,
            colour_text(session.colour_of(racer)),
            session.racer_of(player) != racer,
            seat && !seat->steps_held ? std::optional(seat->controller.index) : std::nullopt,
            corner.x,
            corner.y,
            size.x,
            size.y,
            hud.score,
            hud.lap,
            hud.standing,
            game.message(player),
            hud.notice,
            hud.arrow,
            hud.arrow_label,
            hud.markers,
            hud.is_stranded,
            animation.revs,
            animation.steering,
            car.is_skidding() ? car.speed_mps() / chassis::top_speed_mps : 0,
            game.venue().circuit ? std::optional<int>(session.round().racer(racer)->model) : std::nullopt,
            car.state().surface,
            car.wheels_on_ground() > 0 ? car.speed_mps() : 0};
}

Screen screen_of(PlayState state) {
    switch (state) {
        case PlayState::Briefing: return Screen::Briefing;
        case PlayState::Playing: return Screen::Playing;
        case PlayState::Paused: return Screen::Paused;
    }
    std::unreachable();
}

/// Call it only straight after advance(), which lays the panels out.
Hud hud(const Game& game) {
    const Session* session = game.session();
    if (session == nullptr) {
        return {.screen = Screen::Menu,
                .clock = "",
                .banner = "",
                .teams = std::span<TeamScore>(),
                .labels = std::span<CarLabel>(),
                .panels = std::span<PanelState>(),
                .dropped_pads = std::span<int>()};
    }
    const Round& round = session->round();
    std::vector<PanelState> panels;
    panels.reserve(game.view().panels().size());
    for (std::size_t index = 0; index < game.view().panels().size(); ++index)
        panels.push_back(panel_state(game, *session, index));
    std::vector<TeamScore> teams;
    for (std::size_t team = 0; round.rules().has_ball && team < team_names.size(); ++team)
        teams.push_back(
            {std::string_view(team_names[team]), colour_text(team_colours[team]), round.scoreline().goals[team]});
    std::vector<CarLabel> labels;
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        if (round.racer(racer) != nullptr)
            labels.push_back({racer, session->liveries()[racer].label, colour_text(session->colour_of(racer))});
    }
    return {game.result() ? Screen::Result : screen_of(session->state()),
            round.rules().mode,
            clock_of(round),
            banner_of(*session),
            round.is_short_of_time(),
            session->seats().is_shared(),
            session->seats().player_of(Controller::keyboard).has_value(),
            teams,
            labels,
            panels,
            js::array_of(game.controllers().dropped_pads(), &Controller::index)};
}

std::optional<ResultState> result(const Game& game) {
    return game.result().transform([](const RoundResult& result) {
        return ResultState{result.heading, result.figures, result.is_won, result.is_new_best,
                           result.unlocked ? rules_of(*result.unlocked).name : ""};
    });
}

Updates take_updates(Game& game) {
    const Game::Updates updates = game.take_updates();
    return {updates.cues, updates.notes,
            updates.won_run.transform([&](const Replay& run) { return Win{updates.mode, js::copy_of(encode(run))}; })};
}

}  // namespace

void bind_state(const emscripten::class_<Game>& game) {
    game.function("menu", js::adapt<menu>)
        .function("hud", js::adapt<hud>)
        .function("result", js::adapt<result>)
        .function("takeUpdates", js::adapt<take_updates>);
    emscripten::function("timeText(steps)", &time_text);
    emscripten::constant("maxSeats", static_cast<int>(max_seats));
}

}  // namespace yard::rc
