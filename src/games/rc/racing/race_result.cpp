#include "games/rc/racing/race_result.h"

#include "games/rc/sim/records.h"
#include "games/rc/sim/standings.h"
#include "games/rc/track/cars.h"

namespace yard::rc {
namespace {

std::string_view name_of_model(std::uint8_t model) {
    return model < all_cars().size() ? all_cars()[model].name : "Rod";
}

std::string time_or_distance(const Round& round, const Racer& racer, const TrackLayout& layout) {
    if (racer.finished_at) return time_text(*racer.finished_at);
    return printed("%d m to go", std::max(static_cast<int>(std::ceil(distance_to_go_m(round, racer, layout))), 1));
}

}  // namespace

float distance_to_go_m(const Round& round, const Racer& racer, const TrackLayout& layout) {
    const std::uint32_t next = layout.checkpoints[racer.checkpoints % layout.checkpoints.size()];
    float to_finish_m = layout.sections[layout.checkpoints.back()].lap_m - layout.sections[next].lap_m;
    if (to_finish_m < 0) to_finish_m += layout.lap_m();
    const int later_laps = round.rules().laps - round.laps_done(racer) - 1;
    return racer.place.to_checkpoint_m + to_finish_m + static_cast<float>(later_laps) * layout.lap_m();
}

std::vector<Finisher> finishers_of(const Session& session, const TrackLayout& layout,
                                   std::span<const LapTimer> timers) {
    const Round& round = session.round();
    std::vector<Finisher> finishers;
    for (const std::size_t index : running_order(round)) {
        const Racer& racer = *round.racer(index);
        const bool is_only_player = !racer.is_rival && !round.rules().is_multiplayer;
        finishers.push_back({index, place_text(round.place_of(index)),
                             is_only_player ? "You" : session.liveries()[index].label,
                             colour_text(session.colour_of(index)), std::string(name_of_model(racer.model)),
                             time_or_distance(round, racer, layout),
                             timers[index].best_lap().transform(time_text).value_or(""), !racer.is_rival});
    }
    return finishers;
}

}  // namespace yard::rc
