// What the page can tell a game to do.
#include "engine/core/bytes.h"
#include "engine/render/stage.h"
#include "games/rc/bindings/play/state.h"

namespace yard::rc {
namespace {

namespace page {

struct Controller {
    int index, connection;
    std::string name;
};

}  // namespace page

struct Controls {
    int controller;
    float forward, backward, steer;
    bool handbrake, recover;
};

struct Outcome {
    bool is_won;
    unsigned score, steps;
    js::Text hash;
};

int advance(Game& game, double elapsed_s, const std::vector<Controls>& all, const Stage& stage, bool reduced_motion) {
    std::vector<Command> commands;
    for (const Controls& controls : all) {
        Input& input = commands
                           .emplace_back(controls.controller,
                                         Input::from_shares(controls.forward - controls.backward, controls.steer))
                           .input;
        input.brake = controls.handbrake;
        input.recover = controls.recover;
    }
    return game.advance(elapsed_s, commands, {stage.aspect(), reduced_motion});
}

void draw(const Game& game, Stage& stage, double frame_s) {
    stage.draw(game.view().scene(), game.view().views(), frame_s);
}

void set_pads(Game& game, const std::vector<page::Controller>& pads) {
    std::vector<Controller> controllers;
    controllers.reserve(pads.size());
    for (const auto& [index, connection, name] : pads) controllers.push_back({index, connection, name});
    game.set_pads(controllers);
}

/// An empty model restores the buggy.
void set_car_model(Game& game, const std::string& model) {
    game.set_car_model(model.empty() ? std::nullopt : std::optional(ImportedCar(unpack_model(model))));
}
void offer_best(Game& game, Mode mode, Best best) { game.records().offer(mode, best); }

template <auto Method, class... Arguments>
void in_session(Game& game, Arguments... arguments) {
    if (game.session() != nullptr) (game.session()->*Method)(arguments...);
}

Result<Outcome> check(const Game& game, Mode mode, const std::string& bytes) {
    const auto again = [&](const Replay& replay) { return run_again(game.venue(), mode, replay); };
    return decode_replay(bytes).and_then(again).transform([](const Replay& run) {
        return Outcome{run.outcome.won, run.outcome.score, run.outcome.steps, to_hex(run.outcome.state_hash)};
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(commands) {
    const emscripten::class_<Game> game("Game");
    game.smart_ptr<std::shared_ptr<Game>>("GameHandle")
        .function("start(mode)", js::adapt<&Game::start>)
        .function("play", &in_session<&Session::play>)
        .function("pause", &in_session<&Session::pause>)
        .function("togglePause", &in_session<&Session::toggle_pause>)
        .function("drop(player)", &in_session<&Session::drop, unsigned>)
        .function("admit(controller)", &in_session<&Session::admit, int>)
        .function("returnToMenu", &Game::return_to_menu)
        .function("setPads(pads)", js::adapt<set_pads>)
        .function("onPadInput(pad)", &Game::on_pad_input)
        .function("markDuplicate(pad)", &Game::mark_duplicate)
        .function("advance(elapsedSeconds, controls, stage, reducedMotion)", js::adapt<advance>)
        .function("draw(stage, frameSeconds)", &draw)
        .function("offerGhost(mode, run)", js::adapt<&Game::offer_ghost>)
        .function("setRival(ghost)", js::adapt<&Game::set_rival>)
        .function("setCarModel(model)", &set_car_model)
        .function("offerBest(mode, best)", js::adapt<offer_best>)
        .function("check(mode, replay)", js::adapt<check>);
    bind_state(game);
    bind_probe(game);
    emscripten::constant("keyboard", Controller::keyboard);
}

}  // namespace yard::rc
