// Driving: a session with its view, and the title screen's showroom.
#include <utility>

#include "engine/bindings/race.h"
#include "engine/core/bytes.h"
#include "engine/render/stage.h"
#include "games/park/sim/controls.h"
#include "games/park/sim/ghost.h"
#include "games/park/view/game.h"
#include "games/park/view/showroom.h"
#include "kits/town/maps/map_file.h"

namespace yard::park {
namespace {

struct Impact {
    bool is_hard;
    int points;
    float force;  ///< 0 to 1.
    Vec2 screen;
};

/// Read-only state of the world, for tests and bug reports.
struct Probe {
    double x, z, heading;
    float speed, wheel_roll;
    unsigned steps;
    int faded_things;
    std::optional<Vec2> ghost;
    js::Text hash;
};

struct Settings {
    Vec2 covered;
    bool reduced_motion, shows_ghost, shows_guide_lines;
};

int advance(Game& game, double elapsed_s, const Controls& controls, const Stage& stage, const Settings& settings) {
    const auto& [covered, reduced_motion, shows_ghost, shows_guide_lines] = settings;
    return game.advance(elapsed_s, input_from(controls),
                        {stage.aspect(), covered, reduced_motion, shows_ghost, shows_guide_lines});
}

void draw(const Game& game, Stage& stage, double frame_s) {
    stage.draw(game.view().scene(), std::array{View{game.view().camera().camera()}}, frame_s);
}

bool is_still(const Game& game) { return game.view().is_still(); }
/// False for a run that is damaged or of another map.
bool offer_ghost(Game& game, const std::string& run) { return game.offer_ghost(run).value_or(false); }
void set_car_model(Game& game, const std::string& model) { game.set_car_model(ImportedCar(unpack_model(model))); }
js::Bytes replay(const Game& game) { return js::copy_of(encode(game.player().attempt().replay())); }
std::string export_map(const Game& game) { return maps::write_map(game.player().course().map, maps::Spacing::Compact); }

js::Bytes pack_for_sharing(const Game& game) {
    return js::copy_of(pack(game.player().course(), game.player().attempt().replay()));
}

js::Bytes pack_for_publishing(const Game& game) {
    return js::copy_of(maps::pack({export_map(game), encode(game.player().attempt().replay())}));
}

js::Array<Impact> new_impacts(const Game& game) {
    return js::array_of(game.shown().new_impacts(), [&](const Collision& hit) {
        return Impact{hit.impact == maps::Impact::Hard, game.shown().attempt().penalty_for(hit.impact),
                      std::min(hit.speed_mps / top_speed_mps, 1.0f),
                      game.view().camera().camera().to_screen(hit.point)};
    });
}

std::optional<Vec2> way_to_target(const Game& game) {
    return game.view().camera().edge_toward(at_height(Vec2(game.shown().course().map.target.centre), 0));
}

net::RaceClient* join_race(Game& game) { return &game.join_race(); }

js::Array<js::NameTag> name_tags(const Game& game) {
    const float height_m = game.player().course().car_size.y + 0.6f;
    return js::name_tags(game.race(), game.view().camera().camera(), height_m);
}

Probe probe(const Game& game) {
    const Attempt& attempt = game.shown().attempt();
    const Footprint car = attempt.car_footprint();
    return {car.centre.x,
            car.centre.y,
            car.heading_degrees,
            attempt.world().motion().speed_mps,
            game.view().car().wheel_roll(),
            attempt.steps_taken(),
            game.view().faded_things(),
            game.view().ghost_position().transform(on_ground<float>),
            to_hex(attempt.replay().outcome.state_hash)};
}

void draw_showroom(Showroom& showroom, Stage& stage, float seconds, double frame_s) {
    stage.draw(showroom.scene(), std::array{View{showroom.show(seconds, stage.aspect())}}, frame_s);
}

}  // namespace

EMSCRIPTEN_BINDINGS(drive) {
    emscripten::class_<Game>("Game")
        .constructor<const std::shared_ptr<Course>&, bool>()
        .function("play", &Game::play)
        .function("pause", &Game::pause)
        .function("interrupt", &Game::interrupt)
        .function("cancel", &Game::cancel)
        .function("restart", &Game::restart)
        .function("offerGhost(run)", &offer_ghost)
        .function("setRival(ghost)", js::adapt<&Game::set_rival>)
        .function("setCarModel(model)", &set_car_model)
        .function("scoreToBeat", js::adapt<&Game::score_to_beat>)
        .function("recordWin", &Game::record_win)
        .function("recordCampaignWin(campaign, level)", &Game::record_campaign_win)
        .function("watch(replay)", js::adapt<&Game::watch>)
        .function("joinRace", &join_race, emscripten::allow_raw_pointers())
        .function("nameTags", js::adapt<name_tags>)
        .function("stopWatching", &Game::stop_watching)
        .function("advance(elapsedSeconds, controls, stage, settings)", js::adapt<advance>)
        .function("draw(stage, frameSeconds)", &draw)
        .function("isStill", &is_still)
        .function("dashboard", js::adapt<&Game::dashboard>)
        .function("newImpacts", js::adapt<new_impacts>)
        .function("wayToTarget", js::adapt<way_to_target>)
        .function("replay", js::adapt<replay>)
        .function("exportMap", &export_map)
        .function("pack", js::adapt<pack_for_sharing>)
        .function("packWithInputs", js::adapt<pack_for_publishing>)
        .function("probe", js::adapt<probe>);
    emscripten::class_<Showroom>("Showroom")
        .constructor()
        .function("draw(stage, seconds, frameSeconds)", &draw_showroom);
    emscripten::function("mouseSteering(offsetPixels, canvasWidthPixels)", &mouse_steering);
    emscripten::constant("stepsPerSecond", steps_per_second);
    emscripten::constant("impactShownSeconds", impact_shown_s);
}

}  // namespace yard::park
