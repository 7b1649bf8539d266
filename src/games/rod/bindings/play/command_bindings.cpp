// What Rod's page can ask for.
#include <array>

#include "engine/bindings/race.h"
#include "engine/render/stage.h"
#include "games/rod/view/game.h"

namespace yard::rod {
namespace {

Result<void> open(Game& game, Result<Garage> garage) {
    return garage.transform([&](Garage& opened) { game.open(std::move(opened)); });
}

Result<void> open_save(Game& game, const std::string& bytes) { return open(game, Garage::load(bytes)); }
Result<void> open_code(Game& game, const std::string& code) {
    return open(game, hotrod::build_from(code).transform([](const hotrod::Build& build) { return Garage(build); }));
}
void reset(Game& game) { game.open({}); }
js::Bytes save(const Game& game) { return js::copy_of(game.session().garage().save()); }

Result<void> offer_ghost(Game& game, const std::string& bytes) {
    return decode_run(bytes).transform([&](Run run) { game.session().offer_ghost(std::move(run)); });
}
js::Bytes best_run(const Game& game) {
    const std::optional<Run>& best = game.session().own_best();
    return js::copy_of(best ? encode(*best) : "");
}
void set_shared(Game& game, bool is_shared) { game.session().set_shared(is_shared); }
void set_paused(Game& game, bool pauses) { game.session().set_paused(pauses); }
bool is_paused(const Game& game) { return game.session().is_paused(); }
bool interrupt(Game& game) { return game.session().interrupt(); }

net::RaceClient* join_race(Game& game, const std::string& paint) {
    return &game.join_race(parse_colour(paint).value_or(0));
}
js::Array<js::NameTag> name_tags(const Game& game) { return js::name_tags(game.race(), game.camera(), 2.1f); }

void point_at(Game& game, float x, float y) { game.point_at(Vec2(x, y)); }
void point_away(Game& game) { game.point_at(std::nullopt); }
bool click(Game& game, float x, float y) { return game.click({x, y}); }
void turn(Game& game, float x, float y) { game.camera_rig().turn({x, y}); }
void zoom(Game& game, float factor) { game.camera_rig().zoom(factor); }

void fit(Game& game, unsigned kind) { game.session().edit_garage().fit(kind, game.eye()); }
void pull_off(Game& game, unsigned kind) { game.session().edit_garage().pull_off(kind, game.eye()); }
void paint(Game& game, const std::string& colour, int rust_percent) {
    if (const auto parsed = parse_colour(colour))
        game.session().edit_garage().paint({*parsed, std::clamp(rust_percent, 0, 100)});
}

int advance(Game& game, double elapsed_s, float pedal, float steer, const Stage& stage, bool reduced_motion,
            Hour hour) {
    return game.advance(elapsed_s, Input::from_shares(pedal, steer), {stage.aspect(), reduced_motion, hour});
}

void draw(const Game& game, Stage& stage, double frame_s) {
    // The canvas can change shape while the game waits behind a dialog.
    stage.draw(game.scene(), std::array{View{game.camera_rig().camera(stage.aspect())}}, frame_s);
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_commands) {
    emscripten::class_<Game>("Game")
        .constructor()
        .function("openSave(bytes)", js::adapt<open_save>)
        .function("openCode(code)", js::adapt<open_code>)
        .function("reset", &reset)
        .function("save", js::adapt<save>)
        .function("offerGhost(run)", js::adapt<offer_ghost>)
        .function("bestRun", js::adapt<best_run>)
        .function("setShared(isShared)", &set_shared)
        .function("startLap", &Game::start_lap)
        .function("joinRace(paint)", &join_race, emscripten::allow_raw_pointers())
        .function("nameTags", js::adapt<name_tags>)
        .function("cancel", &Game::cancel)
        .function("setDrawer(label)", &Game::set_drawer)
        .function("setPaused(isPaused)", &set_paused)
        .function("isPaused", &is_paused)
        .function("interrupt", &interrupt)
        .function("pointAt(x, y)", &point_at)
        .function("pointAway", &point_away)
        .function("highlight(kind)", js::adapt<&Game::highlight>)
        .function("click(x, y)", &click)
        .function("turn(x, y)", &turn)
        .function("zoom(factor)", &zoom)
        .function("fit(kind)", &fit)
        .function("pullOff(kind)", &pull_off)
        .function("paint(colour, rustPercent)", &paint)
        .function("advance(elapsedSeconds, pedal, steer, stage, reducedMotion, hour)", js::adapt<advance>)
        .function("draw(stage, frameSeconds)", &draw)
        .function("isStill", &Game::is_still);
}

}  // namespace yard::rod
