#include "games/rc/racing/race_hud.h"

#include "engine/core/text.h"
#include "games/rc/sim/records.h"

namespace yard::rc {
namespace {

constexpr int split_shown_steps = 3 * steps_per_second;
constexpr int off_course_after_steps = steps_per_second / 3;  ///< So that clipping an edge says nothing.

std::optional<int> split_of(const Racer& racer, const TrackLayout& layout, const LapTimer& timer, const Replay* ghost) {
    if (ghost == nullptr) return timer.split();
    return ghost_time_to(racer.checkpoints - 1, *ghost, layout).transform([&](int steps) {
        return racer.checkpoint_at - steps;
    });
}

/// A car that spins, and slides on along the course, is not going the wrong way.
bool faces_wrong_way(const Car& car, const Section& section) {
    return car.can_drive() && glm::dot(car.pose().rotation * z_axis, section.ahead) < -0.5f &&
           glm::dot(car.velocity().linear, section.ahead) < 0.5f;
}

const char* warning_for(const Round& round, const Racer& racer, const Section& section) {
    if (!round.is_driving(racer)) return "";
    if (racer.place.steps_lost > off_course_after_steps) return racer.car.up().y > 0.5f ? "Off course" : "";
    return round.rules().can_end() && faces_wrong_way(racer.car, section) ? "Wrong way" : "";
}

}  // namespace

RacePanel race_panel(const Round& round, const Panel& own, const TrackLayout& layout, const LapTimer& timer,
                     const Replay* ghost) {
    const Racer& racer = *round.racer(own.racer);
    const Section& section = layout.sections[racer.place.section];
    RacePanel panel{.player = own.player, .warning = warning_for(round, racer, section)};
    panel.is_blocked = racer.car.actuators().pedal > 0.5f && racer.car.speed_mps() < 0.5f && round.is_driving(racer);
    panel.needs_arrow = !panel.warning.empty() || section.ground == Section::Ground::Floor;
    if (const std::optional<int> lap = timer.last_lap()) panel.last_lap = time_text(*lap);
    if (racer.checkpoints == 0 || round.steps_played() - racer.checkpoint_at > split_shown_steps) return panel;
    if (const std::optional<int> split = split_of(racer, layout, timer, ghost)) {
        panel.split = gap_text(*split);
        panel.is_ahead = *split <= 0;
    }
    return panel;
}

std::string gap_text(int steps) {
    const int hundredths = (std::abs(steps) * 100 + steps_per_second / 2) / steps_per_second;
    return printed("%s%d.%02d", steps > 0 ? "+" : "−", hundredths / 100, hundredths % 100);
}

}  // namespace yard::rc
