// The drawing of a draft and of the palette, and a game on the draft's track.
#include "engine/bindings/js.h"
#include "engine/render/stage.h"
#include "engine/scene/side_by_side.h"
#include "games/rc/bindings/editor/draft.h"
#include "games/rc/editor_view/canvas.h"
#include "games/rc/rivals/race_field.h"
#include "games/rc/track_view/track_scene.h"
#include "games/rc/view/game.h"

namespace yard::rc::editor {
namespace {

void draw(Canvas& canvas, const Draft& draft, Stage& stage, double frame_s) {
    stage.draw(canvas.show(draft.editor), std::array{View{draft.editor.viewport().camera()}}, frame_s);
}

void draw_cards(Canvas& canvas, const Draft& draft, const std::vector<std::string>& ids, Stage& stage) {
    const Canvas::Thumbnails thumbnails = canvas.thumbnails_of(draft.document().track().venue, ids);
    stage.draw(thumbnails.scene, side_by_side(thumbnails.cameras), 0);
}

/// Alone, in the track's own car.
std::shared_ptr<Game> open_test_drive(const Draft& draft, bool from_selection) {
    const RaceTrack race = draft.editor.test_track(from_selection);
    RaceSetup setup{.cars = 1};
    setup.players.fill(entrant_in(race.track.car));
    const auto game = std::make_shared<Game>(race.venue, track_scene(race, kept_art_of(race.track.venue)));
    game->set_field(std::make_shared<RaceField>(race, setup));
    return game;
}

/// So far, or in all once the lap is over.
int lap_steps_of(const Game& game) { return game.session() != nullptr ? game.session()->round().steps_played() : 0; }

}  // namespace

EMSCRIPTEN_BINDINGS(editor_canvas) {
    emscripten::function("openTestDrive(draft, fromSelection)", &open_test_drive);
    emscripten::function("lapStepsOf(game)", &lap_steps_of);
    emscripten::class_<Canvas>("Canvas")
        .constructor()
        .function(
            "update(draft)", +[](Canvas& canvas, const Draft& draft) { canvas.show(draft.editor); })
        .function("draw(draft, stage, frameSeconds)", &draw)
        .function("isBuilding", &Canvas::is_building)
        .function("drawCards(draft, ids, stage)", js::adapt<draw_cards>);
}

}  // namespace yard::rc::editor
