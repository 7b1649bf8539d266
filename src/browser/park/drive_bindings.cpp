// Driving: a session with its view, and the title screen's showroom.
#include <utility>

#include "browser/shared/js.h"
#include "core/bytes.h"
#include "games/park/sim/controls.h"
#include "games/park/view/dashboard.h"
#include "games/park/view/play_view.h"
#include "games/park/view/showroom.h"
#include "render/stage.h"

namespace yard::park {
namespace {

using PhaseName = js::Typed<"'briefing' | 'playing' | 'paused' | 'parked' | 'timedOut'">;
using VerdictName = js::Typed<"'away' | 'partlyInside' | 'crooked' | 'moving' | 'inPlace'">;
using Impacts = js::Typed<"Impact[]">;
using MaybePoint = js::Typed<"Point | undefined">;

constexpr std::array phase_names{"briefing", "playing", "paused", "parked", "timedOut"};
constexpr std::array verdict_names{"away", "partlyInside", "crooked", "moving", "inPlace"};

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
    js::Text hash;
};

class Drive {
public:
    explicit Drive(const std::shared_ptr<Course>& course) : session_(course) {}

    void play() { session_.play(); }
    void pause() { session_.pause(); }
    void restart() {
        session_.restart();
        view_.reset();
    }

    int advance(double elapsed_s, const Controls& controls, const Stage& stage, Vec2 covered, bool reduced_motion) {
        const int steps = session_.advance(elapsed_s, input_from(controls));
        view_.update(std::min(elapsed_s, Session::max_frame_s), {stage.aspect(), covered, reduced_motion});
        return steps;
    }

    void draw(Stage& stage, double frame_s) const {
        stage.draw(view_.scene(), std::array{View{view_.camera().camera()}}, frame_s);
    }

    [[nodiscard]] bool is_still() const { return view_.is_still(); }
    [[nodiscard]] Dashboard dashboard() const { return dashboard_of(session_); }
    [[nodiscard]] js::Bytes replay() const { return js::copy_of(encode(session_.attempt().replay())); }

    [[nodiscard]] Impacts new_impacts() const {
        return js::array_of(session_.new_impacts(), [this](const Collision& hit) {
            return Impact{hit.impact == maps::Impact::Hard, session_.attempt().penalty_for(hit.impact),
                          std::min(hit.speed_mps / top_speed_mps, 1.0f), view_.camera().camera().to_screen(hit.point)};
        });
    }

    [[nodiscard]] MaybePoint way_to_target() const {
        const auto edge = view_.camera().edge_toward(at_height(Vec2(session_.course().map.target.centre), 0));
        return edge ? emscripten::val(*edge) : emscripten::val::undefined();
    }

    [[nodiscard]] Probe probe() const {
        const Attempt& attempt = session_.attempt();
        const Footprint car = attempt.car_footprint();
        return {car.centre.x,
                car.centre.y,
                car.heading_degrees,
                attempt.arena().motion().speed_mps,
                view_.car().wheel_roll(),
                attempt.steps_taken(),
                static_cast<int>(
                    std::ranges::count_if(view_.scene().nodes, [](const Node& node) { return node.opacity < 1; })),
                js::text(to_hex(attempt.replay().outcome.state_hash))};
    }

private:
    Session session_;
    PlayView view_{session_};
};

PhaseName phase_of(const Dashboard& dashboard) { return js::text(phase_names[std::to_underlying(dashboard.phase)]); }
VerdictName verdict_of(const Dashboard& dashboard) {
    return js::text(verdict_names[std::to_underlying(dashboard.verdict)]);
}

/// Embind wants a setter even for a value that only ever leaves the module.
template <class Value>
void never_set(Dashboard& /*dashboard*/, Value /*value*/) {}

void draw_showroom(const Showroom& showroom, Stage& stage, float seconds, double frame_s) {
    stage.draw(showroom.scene(), std::array{View{Showroom::camera(seconds, stage.aspect())}}, frame_s);
}

}  // namespace

EMSCRIPTEN_BINDINGS(drive) {
    PhaseName::declare();
    VerdictName::declare();
    Impacts::declare();
    MaybePoint::declare();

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
        .field("phase", &phase_of, &never_set<PhaseName>)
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
        .field("verdict", &verdict_of, &never_set<VerdictName>)
        .field("holdShare", &Dashboard::hold_share)
        .field("engineSpeed", &Dashboard::engine_speed)
        .field("engineLoad", &Dashboard::engine_load);
    emscripten::value_object<Probe>("Probe")
        .field("x", &Probe::x)
        .field("z", &Probe::z)
        .field("heading", &Probe::heading)
        .field("speed", &Probe::speed)
        .field("wheelRoll", &Probe::wheel_roll)
        .field("steps", &Probe::steps)
        .field("fadedThings", &Probe::faded_things)
        .field("hash", &Probe::hash);

    emscripten::class_<Drive>("Drive")
        .constructor<const std::shared_ptr<Course>&>()
        .function("play", &Drive::play)
        .function("pause", &Drive::pause)
        .function("restart", &Drive::restart)
        .function("advance(elapsedSeconds, controls, stage, covered, reducedMotion)", &Drive::advance)
        .function("draw(stage, frameSeconds)", &Drive::draw)
        .function("isStill", &Drive::is_still)
        .function("dashboard", &Drive::dashboard)
        .function("newImpacts", &Drive::new_impacts)
        .function("wayToTarget", &Drive::way_to_target)
        .function("replay", &Drive::replay)
        .function("probe", &Drive::probe);
    emscripten::class_<Showroom>("Showroom")
        .constructor()
        .function("draw(stage, seconds, frameSeconds)", &draw_showroom);
    emscripten::function("mouseSteering(offsetPixels, canvasWidthPixels)", &mouse_steering);
    emscripten::constant("impactShownSeconds", impact_shown_s);
}

}  // namespace yard::park
