#include "games/rc/track/checkpoints.h"

namespace yard::rc {
namespace {

constexpr float least_apart_m = 10;
constexpr float most_apart_m = 70;
constexpr float fewest_in_lap = 3;

bool is_left_out(const TrackLayout& layout, const Section& section) {
    return std::ranges::any_of(std::span(layout.strands).subspan(1), [&](const Strand& shortcut) {
        return section.lap_m > layout.sections[shortcut.first()].lap_m &&
               section.lap_m < layout.sections[shortcut.last()].lap_m;
    });
}

/// Whether a gate could stand there, and every car would come through it on its wheels.
bool suits_checkpoint(const Section& section) {
    return !is_rigid(section.kind) && section.up.y > 0.8f && !section.is_open[0] && !section.is_open[1];
}

}  // namespace

std::vector<std::uint32_t> place_checkpoints(const TrackLayout& layout, const Track& track) {
    const Strand& lap = layout.strands.front();
    const std::uint32_t finish = layout.section_at(TrackLayout::finish_line_m);
    const float end_m = layout.lap_m() + layout.sections[finish].lap_m;
    const float spacing_m = std::min(most_apart_m, layout.lap_m() / fewest_in_lap);

    std::vector<std::uint32_t> chosen;
    for (std::size_t point = 0; point < track.piece_count(); ++point) {
        if (track.points[point].is_checkpoint) chosen.push_back(lap.point_sections[point]);
    }
    std::vector<std::uint32_t> checkpoints;
    float last_m = layout.sections[finish].lap_m;
    for (std::uint32_t index = finish; index < lap.last(); ++index) {
        const Section& section = layout.sections[index];
        if (section.lap_m - last_m < least_apart_m || end_m - section.lap_m < least_apart_m ||
            is_left_out(layout, section))
            continue;
        const auto next = std::ranges::lower_bound(chosen, index);
        const float next_m = next != chosen.end() ? layout.sections[*next].lap_m : end_m;
        const bool is_due = section.lap_m - last_m >= spacing_m && next_m - section.lap_m >= spacing_m / 2;
        if (next_m != section.lap_m && !(is_due && suits_checkpoint(section))) continue;
        checkpoints.push_back(index);
        last_m = section.lap_m;
    }
    // A lap that is tiny, or all jumps and walls, still needs one, or crossing the line would finish it.
    if (checkpoints.empty())
        checkpoints.push_back(layout.section_at(std::min(end_m - layout.lap_m() / 2, layout.lap_m())));
    checkpoints.push_back(finish);
    return checkpoints;
}

}  // namespace yard::rc
