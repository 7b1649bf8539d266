// Driving: a session with its view, and the title screen's showroom.
#include <utility>

#include "engine/bindings/js.h"
#include "engine/bindings/names.h"
#include "engine/core/bytes.h"
#include "engine/render/stage.h"
#include "games/park/sim/controls.h"
#include "games/park/sim/ghost.h"
#include "games/park/view/game.h"
#include "games/park/view/showroom.h"
#include "kits/town/maps/map_file.h"

namespace yard::park {
namespace {

using PhaseName = js::Typed<"'briefing' | 'playing' | 'paused' | 'parked' | 'timedOut'">;
using VerdictName = js::Typed<"'away' | 'partlyInside' | 'crooked' | 'moving' | 'inPlace'">;
using Impacts = js::Typed<"Impact[]">;
using MaybePoint = js::Typed<"Point | undefined">;

struct Impact {
    bool is_hard;
    int points;
    float force;  ///< 0 to 1.
    Vec2 screen;
};

/// A read-only look at the world, for tests and bug reports.
struct Probe {
    double x, z, heading;
    float speed, wheel_roll;
    unsigned steps;
    int faded_things;
    MaybePoint ghost;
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
js::MaybeNumber score_to_beat(const Game& game) { return js::maybe(game.score_to_beat()); }
/// Whether it was taken; one that is damaged or of another map is not.
bool race(Game& game, const std::string& run) { return game.race(run).value_or(false); }
js::Fault take_on(Game& game, const std::string& ghost) { return js::fault_of(game.take_on(ghost)); }
void wear(Game& game, const std::string& model) { game.wear(ImportedCar(unpack_model(model))); }
js::Fault watch(Game& game, const std::string& run) { return js::fault_of(game.watch(run)); }
js::Bytes replay(const Game& game) { return js::copy_of(encode(game.player().attempt().replay())); }
std::string export_map(const Game& game) { return maps::write_map(game.player().course().map, maps::Spacing::Compact); }

js::Bytes pack_for_sharing(const Game& game) {
    return js::copy_of(pack(game.player().course(), game.player().attempt().replay()));
}

js::Bytes pack_for_publishing(const Game& game) {
    return js::copy_of(maps::pack({export_map(game), encode(game.player().attempt().replay())}));
}

Impacts new_impacts(const Game& game) {
    return js::array_of(game.shown().new_impacts(), [&](const Collision& hit) {
        return Impact{hit.impact == maps::Impact::Hard, game.shown().attempt().penalty_for(hit.impact),
                      std::min(hit.speed_mps / top_speed_mps, 1.0f),
                      game.view().camera().camera().to_screen(hit.point)};
    });
}

MaybePoint way_to_target(const Game& game) {
    return js::maybe(game.view().camera().edge_toward(at_height(Vec2(game.shown().course().map.target.centre), 0)));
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
            js::maybe(game.view().ghost_position().transform(on_ground<float>)),
            js::text(to_hex(attempt.replay().outcome.state_hash))};
}

PhaseName phase_of(const Dashboard& dashboard) { return js::name_in<PhaseName>(dashboard.phase); }
VerdictName verdict_of(const Dashboard& dashboard) { return js::name_in<VerdictName>(dashboard.verdict); }

void draw_showroom(const Showroom& showroom, Stage& stage, float seconds, double frame_s) {
    stage.draw(showroom.scene(), std::array{View{Showroom::camera(seconds, stage.aspect())}}, frame_s);
}

}  // namespace

EMSCRIPTEN_BINDINGS(drive) {
    js::declare<PhaseName, VerdictName, Impacts, MaybePoint>();

    emscripten::value_object<Vec2>("Point").field("x", &Vec2::x).field("y", &Vec2::y);
    emscripten::value_object<Controls>("Controls")
        .field("forward", &Controls::forward)
        .field("backward", &Controls::backward)
        .field("brake", &Controls::brake)
        .field("steer", &Controls::steer);
    emscripten::value_object<Impact>("Impact")
        .field("isHard", &Impact::is_hard)
        .field("points", &Impact::points)
        .field("force", &Impact::force)
        .field("screen", &Impact::screen);
    emscripten::value_object<Dashboard>("Dashboard")
        .field("phase", &phase_of, &js::never_set<Dashboard, PhaseName>)
        .field("clockStarted", &Dashboard::clock_started)
        .field("secondsShown", &Dashboard::seconds_shown)
        .field("secondsLeft", &Dashboard::seconds_left)
        .field("timeShare", &Dashboard::time_share)
        .field("isUrgent", &Dashboard::is_urgent)
        .field("score", &Dashboard::score)
        .field("stars", &Dashboard::stars)
        .field("impacts", &Dashboard::impacts)
        .field("speedKmh", &Dashboard::speed_kmh)
        .field("isReversing", &Dashboard::is_reversing)
        .field("steering", &Dashboard::steering)
        .field("verdict", &verdict_of, &js::never_set<Dashboard, VerdictName>)
        .field("holdShare", &Dashboard::hold_share)
        .field("engineSpeed", &Dashboard::engine_speed)
        .field("engineLoad", &Dashboard::engine_load)
        .field("closeness", &Dashboard::closeness)
        .field("isWatching", &Dashboard::is_watching);
    emscripten::value_object<Probe>("Probe")
        .field("x", &Probe::x)
        .field("z", &Probe::z)
        .field("heading", &Probe::heading)
        .field("speed", &Probe::speed)
        .field("wheelRoll", &Probe::wheel_roll)
        .field("steps", &Probe::steps)
        .field("fadedThings", &Probe::faded_things)
        .field("ghost", &Probe::ghost)
        .field("hash", &Probe::hash);

    emscripten::value_object<Settings>("Settings")
        .field("covered", &Settings::covered)
        .field("reducedMotion", &Settings::reduced_motion)
        .field("showsGhost", &Settings::shows_ghost)
        .field("showsGuideLines", &Settings::shows_guide_lines);

    emscripten::class_<Game>("Drive")
        .constructor<const std::shared_ptr<Course>&>()
        .function("play", &Game::play)
        .function("pause", &Game::pause)
        .function("restart", &Game::restart)
        .function("race(run)", &race)
        .function("takeOn(ghost)", &take_on)
        .function("wear(model)", &wear)
        .function("scoreToBeat", &score_to_beat)
        .function("watch(replay)", &watch)
        .function("stopWatching", &Game::stop_watching)
        .function("advance(elapsedSeconds, controls, stage, settings)", &advance)
        .function("draw(stage, frameSeconds)", &draw)
        .function("isStill", &is_still)
        .function("dashboard", &Game::dashboard)
        .function("newImpacts", &new_impacts)
        .function("wayToTarget", &way_to_target)
        .function("replay", &replay)
        .function("exportMap", &export_map)
        .function("pack", &pack_for_sharing)
        .function("packWithInputs", &pack_for_publishing)
        .function("probe", &probe);
    emscripten::class_<Showroom>("Showroom")
        .constructor()
        .function("draw(stage, seconds, frameSeconds)", &draw_showroom);
    emscripten::function("mouseSteering(offsetPixels, canvasWidthPixels)", &mouse_steering);
    emscripten::constant("stepsPerSecond", steps_per_second);
    emscripten::constant("impactShownSeconds", impact_shown_s);
}

}  // namespace yard::park
