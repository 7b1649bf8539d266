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

/// The round's own order will not do: once it has ended, a car's place is no longer measured to its next checkpoint.
std::vector<std::size_t> finishing_order(const Round& round, const TrackLayout& layout) {
    const auto key_of = [&](std::size_t index) {
        const Racer& racer = *round.racer(index);
        return std::pair(racer.finished_at.value_or(std::numeric_limits<int>::max()),
                         racer.finished_at ? 0 : distance_to_go_m(round, racer, layout));
    };
    std::vector<std::size_t> order;
    for (const std::size_t index : running_order(round)) {
        const auto is_behind = [&](std::size_t other) { return key_of(index) < key_of(other); };
        order.insert(std::ranges::find_if(order, is_behind), index);
    }
    return order;
}

}  // namespace

float distance_to_go_m(const Round& round, const Racer& racer, const TrackLayout& layout) {
    // A car that has rolled a little past a checkpoint is not a lap short of it.
    constexpr float overshoot_m = 6;
    const auto between = [&](std::uint32_t from, std::uint32_t to) {
        const float gap_m = layout.sections[to].lap_m - layout.sections[from].lap_m;
        return gap_m < -overshoot_m ? gap_m + layout.lap_m() : gap_m;
    };
    const std::uint32_t next = layout.checkpoints[racer.checkpoints % layout.checkpoints.size()];
    const int later_laps = round.rules().laps - round.laps_done(racer) - 1;
    return between(racer.place.section, next) + between(next, layout.checkpoints.back()) +
           static_cast<float>(later_laps) * layout.lap_m();
}

std::vector<Finisher> finishers_of(const Session& session, const TrackLayout& layout,
                                   std::span<const LapTimer> timers) {
    const Round& round = session.round();
    std::vector<Finisher> finishers;
    for (const std::size_t index : finishing_order(round, layout)) {
        const Racer& racer = *round.racer(index);
        const bool is_only_player = !racer.is_rival && !round.rules().is_multiplayer;
        finishers.push_back({index, place_text(static_cast<int>(finishers.size()) + 1),
                             is_only_player ? "You" : session.liveries()[index].label,
                             colour_text(session.colour_of(index)), std::string(name_of_model(racer.model)),
                             time_or_distance(round, racer, layout),
                             timers[index].best_lap().transform(time_text).value_or(""), !racer.is_rival});
    }
    return finishers;
}

}  // namespace yard::rc
