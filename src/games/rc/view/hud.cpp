#include "games/rc/view/hud.h"

#include "engine/core/numerals.h"
#include "engine/core/text.h"
#include "games/rc/sim/records.h"
#include "games/rc/sim/standings.h"

namespace yard::rc {
namespace {

constexpr float marker_height_m = 0.16f;
/// A player's own marker would be in the middle of the road, so it shows only until they drive off.
constexpr float own_marker_below_mps = 0.5f;
constexpr float named_within_m = 6;
constexpr float rivals_named_within_m = 14;
constexpr int go_shown_steps = steps_per_second;

/// Rounded up.
int seconds_in(int steps) { return (steps + steps_per_second - 1) / steps_per_second; }

std::vector<Marker> markers_in(const Session& session, const Panel& own, const Camera& camera) {
    std::vector<Marker> markers;
    const Rules& rules = session.round().rules();
    if (!rules.is_multiplayer && !rules.has_rivals) return markers;
    const float far_m = rules.has_rivals ? rivals_named_within_m : named_within_m;
    const Mat4 to_clip = camera.projection_matrix() * camera.view_matrix();
    for (std::size_t index = 0; index < max_racers; ++index) {
        const Racer* racer = session.round().racer(index);
        if (racer == nullptr) continue;
        if (index == own.racer && (!rules.is_multiplayer || racer->car.speed_mps() > own_marker_below_mps)) continue;
        const Vec4 clip = to_clip * Vec4(session.car_pose(index).position + y_axis * marker_height_m, 1);
        const bool is_named = session.liveries()[index].label.size() > 2;
        if (std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w) {
            markers.push_back({index, Vec2(clip.x, -clip.y) / (2 * clip.w) + 0.5f, is_named && clip.w > far_m});
        }
    }
    return markers;
}

std::string score_of(const Racer& racer, const Rules& rules) {
    if (rules.is_multiplayer) return rules.has_prizes ? counted(racer.score / Round::prize_points, "prize") : "";
    return with_commas(racer.score) + (rules.points > 0 ? " / " + with_commas(rules.points) : "");
}

std::string notice_on(const Session& session, std::size_t player) {
    const std::optional<Seat>& seat = session.seats().of(player);
    if (!seat || !seat->steps_held) return "";
    // Alone, the car is the player's whatever happens.
    if (!session.seats().is_shared()) return "Controller disconnected";
    return printed("Controller disconnected. Seat held for %d s", seconds_in(*seat->steps_held));
}

}  // namespace

PanelHud hud_of(const Session& session, const PlayView& view, std::size_t panel, const std::optional<Aim>& aim) {
    constexpr std::array arrow_labels{"To the next star", "To the nearest prize", "To the parking bay", "To the ball",
                                      "Along the track"};
    const Round& round = session.round();
    const Rules& rules = round.rules();
    const Panel& own = view.panels()[panel];
    const Camera& camera = view.views()[panel].camera;
    const Racer& racer = *round.racer(own.racer);
    const int laps_done = round.laps_done(racer);

    PanelHud hud{.panel = own,
                 .score = round.world().venue().circuit ? "" : score_of(racer, rules),
                 .notice = notice_on(session, own.player),
                 .markers = markers_in(session, own, camera),
                 .is_stranded = racer.recovery.is_stranded() && round.is_driving(racer) &&
                                session.racer_of(own.player) == own.racer};
    if (laps_done < rules.laps) hud.lap = printed("Lap %d / %d", laps_done + 1, rules.laps);
    if (rules.laps > 0 && laps_done >= rules.laps) hud.lap = rules.laps == 1 ? "Lap done" : "Laps done";
    if (rules.is_contest() && session.steps_to_start() == 0 && (rules.laps > 0 || racer.score > 0))
        hud.standing = place_text(round.place_of(own.racer));
    if (rules.has_rivals && !hud.standing.empty()) hud.standing += printed(" of %zu", running_order(round).size());
    if (rules.has_ball) hud.score = team_of(own.racer) == 0 ? "Aim for blue" : "Aim for orange";
    if (aim) {
        hud.arrow = aim->angle_from(racer.car.pose().position, session.shot(own.player));
        hud.arrow_label = arrow_labels[std::to_underlying(aim->goal)];
    }
    return hud;
}

std::string clock_of(const Round& round) { return round.has_clock() ? clock_text(seconds_in(round.steps_left())) : ""; }

std::string banner_of(const Session& session) {
    const Round& round = session.round();
    if (session.state() == PlayState::Briefing || session.steps_to_start() > Session::countdown_steps) return "";
    if (session.steps_to_start() > 0) return printed("%d", seconds_in(session.steps_to_start()));
    if (!round.rules().can_end() || round.has_ended()) return "";
    const int steps_in_play = round.steps_played() - round.scoreline().kick_off_at;
    if (steps_in_play < 0) return round.scoreline().is_lining_up(round.steps_played()) ? "Ready" : "Goal!";
    return steps_in_play < go_shown_steps ? "Go!" : "";
}

std::string message_for(const Event& event, const Round& round, std::size_t index) {
    using enum Event::Kind;
    const Rules& rules = round.rules();
    const Racer* racer = round.racer(index);
    if (round.world().venue().circuit)
        return event.kind == Lap && racer != nullptr && round.laps_done(*racer) + 1 == rules.laps ? "Final lap!" : "";
    if (event.kind == Goal) return printed("%s scores", team_names[static_cast<int>(event.amount)]);
    if (event.kind == Bay) return "You found the parking bay";
    if (event.kind == Stunt) return printed("%s +%d", event.name, static_cast<int>(event.amount));
    if (event.kind == Prize && !rules.is_multiplayer) return printed("Prize +%d", Round::prize_points);
    if ((event.kind != Checkpoint && event.kind != Lap) || racer == nullptr) return "";

    const auto count = static_cast<int>(round.world().venue().checkpoints.size());
    std::string message = event.kind == Lap ? printed("Lap %d done", round.laps_done(*racer))
                                            : printed("Star %d of %d", racer->checkpoints % count, count);
    if (rules.checkpoint_s > 0) message += printed(" +%d s", rules.checkpoint_s);
    if (rules.checkpoint_points > 0) message += printed(" +%d", rules.checkpoint_points);
    return message;
}

}  // namespace yard::rc
