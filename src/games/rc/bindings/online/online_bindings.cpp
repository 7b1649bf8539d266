// What a page passes between an online round and its socket, and the standings that it shows.
#include "games/rc/bindings/online/online.h"
#include "games/rc/sim/standings.h"

namespace yard::rc {
namespace {

struct StandingRow {
    unsigned racer;
    js::Text place, label, colour, progress;
    std::optional<int> delay_ms;  ///< None while its driver is away.
    bool is_own, is_rival, has_finished;
};

js::Array<StandingRow> standings(const OnlineSession& session) {
    const Round& round = session.round();
    const bool is_ranked = round.rules().can_end() && !round.rules().has_ball && session.steps_to_start() == 0;
    return js::array_of(running_order(round), [&](std::size_t racer) {
        const bool has_finished = round.racer(racer)->finished_at.has_value();
        return StandingRow{racer,
                           is_ranked && has_place(round, racer) ? printed("%d", round.place_of(racer)) : "",
                           session.liveries()[racer].label,
                           colour_text(session.colour_of(racer)),
                           has_finished || round.rules().has_prizes ? progress_text(round, racer) : "",
                           session.delay_ms(racer),
                           session.is_own(racer),
                           round.racer(racer)->is_rival,
                           has_finished};
    });
}

/// For a new page, before any pad is set.
void restore_seat(Game& game, unsigned player, int controller) {
    if (player >= max_seats) return;
    if (controller == Controller::keyboard) {
        game.controllers().keyboard_player = player;
    } else {
        game.controllers().former_pads[player] = controller;
    }
}

js::Array<js::Bytes> take_outgoing(OnlineSession& session) {
    return js::array_of(session.take_outgoing(), js::copy_of);
}

}  // namespace

OnlineRound open_online(Setting setting, Mode mode, const Entrant& car, Navigator::Method aim) {
    const auto game = std::make_shared<Game>(std::move(setting.venue), std::move(setting.venue_scene),
                                             std::make_shared<ControllerRegistry>(), aim);
    const auto session = std::make_shared<OnlineSession>(game->venue(), mode, game->controllers(), car);
    game->play_online(session);
    return {game, session};
}

EMSCRIPTEN_BINDINGS(online) {
    emscripten::function("restoreSeat(game, player, controller)", &restore_seat);
    emscripten::class_<OnlineSession>("Match")
        .smart_ptr<std::shared_ptr<OnlineSession>>("MatchHandle")
        .function("receive(bytes)", js::adapt<&OnlineSession::receive>)
        .function("takeOutgoing", js::adapt<take_outgoing>)
        .function("canWatch", &OnlineSession::can_watch)
        .function("watchNext", &OnlineSession::watch_next)
        .function("standings", js::adapt<standings>);
}

}  // namespace yard::rc
