// What the page can tell a game to do.
#include "engine/core/bytes.h"
#include "engine/render/stage.h"
#include "games/rc/bindings/play/state.h"

namespace yard::rc {
namespace {

using Pads = js::Typed<"Controller[]">;
using AllControls = js::Typed<"Controls[]">;
using Checked = js::Typed<"Outcome | string">;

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

Mode mode_of(const ModeId& id) { return mode_named(id.value.as<std::string>()).value_or(Mode::Free); }

int advance(Game& game, double elapsed_s, const AllControls& all, const Stage& stage, bool reduced_motion) {
    std::vector<Command> commands;
    for (const Controls& controls : emscripten::vecFromJSArray<Controls>(all.value)) {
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
    stage.draw(game.view().scene(), game.view().views(), frame_s, Shadows::Shared);
}

js::Fault start(Game& game, const ModeId& mode) { return js::fault_of(game.start(mode_of(mode))); }
void set_pads(Game& game, const Pads& pads) { game.set_pads(emscripten::vecFromJSArray<Controller>(pads.value)); }
bool race(Game& game, const ModeId& mode, const std::string& run) { return game.race(mode_of(mode), run); }
js::Fault take_on(Game& game, const std::string& ghost) { return js::fault_of(game.take_on(ghost)); }
/// With no bytes, the buggy.
void wear(Game& game, const std::string& model) {
    game.wear(model.empty() ? std::nullopt : std::optional(ImportedCar(unpack_model(model))));
}
bool offer_best(Game& game, const ModeId& mode, Best best) { return game.records().offer(mode_of(mode), best); }

template <auto Method, class... Arguments>
void in_session(Game& game, Arguments... arguments) {
    if (game.session() != nullptr) (game.session()->*Method)(arguments...);
}

Checked check(const Game& game, const ModeId& mode, const std::string& bytes) {
    const auto again = [&](const Replay& replay) { return run_again(game.venue(), mode_of(mode), replay); };
    return js::value_or_reason(decode_replay(bytes).and_then(again).transform([](const Replay& run) {
        return Outcome{run.outcome.won, run.outcome.score, run.outcome.steps, js::text(to_hex(run.outcome.state_hash))};
    }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(commands) {
    js::declare<ModeId, Pads, AllControls, Checked>();
    emscripten::value_object<Controller>("Controller")
        .field("index", &Controller::index)
        .field("connection", &Controller::connection)
        .field("name", &Controller::name);
    emscripten::value_object<Controls>("Controls")
        .field("controller", &Controls::controller)
        .field("forward", &Controls::forward)
        .field("backward", &Controls::backward)
        .field("steer", &Controls::steer)
        .field("handbrake", &Controls::handbrake)
        .field("recover", &Controls::recover);
    emscripten::value_object<Best>("Best").field("steps", &Best::steps).field("score", &Best::score);
    emscripten::value_object<Outcome>("Outcome")
        .field("isWon", &Outcome::is_won)
        .field("score", &Outcome::score)
        .field("steps", &Outcome::steps)
        .field("hash", &Outcome::hash);

    const emscripten::class_<Game> game("Game");
    game.smart_ptr<std::shared_ptr<Game>>("GameHandle")
        .function("start(mode)", &start)
        .function("play", &in_session<&Session::play>)
        .function("pause", &in_session<&Session::pause>)
        .function("drop(player)", &in_session<&Session::drop, unsigned>)
        .function("admit(controller)", &in_session<&Session::admit, int>)
        .function("returnToMenu", &Game::return_to_menu)
        .function("setPads(pads)", &set_pads)
        .function("hearFrom(pad)", &Game::hear_from)
        .function("disown(pad)", &Game::disown)
        .function("advance(elapsedSeconds, controls, stage, reducedMotion)", &advance)
        .function("draw(stage, frameSeconds)", &draw)
        .function("race(mode, run)", &race)
        .function("takeOn(ghost)", &take_on)
        .function("wear(model)", &wear)
        .function("offerBest(mode, best)", &offer_best)
        .function("check(mode, replay)", &check);
    bind_state(game);
    bind_probe(game);
    emscripten::constant("keyboard", Controller::keyboard);
}

}  // namespace yard::rc
