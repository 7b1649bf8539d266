#include "games/rc/racing/track_map.h"

#include "engine/core/text.h"

namespace yard::rc {
namespace {

constexpr float map_units = 100;
constexpr float margin_units = 6;

}  // namespace

TrackMap::TrackMap(const TrackLayout& layout) : layout_(&layout) {
    Vec3 least = layout.sections.front().centre;
    Vec3 most = least;
    for (const Section& section : layout.sections) {
        least = glm::min(least, section.centre);
        most = glm::max(most, section.centre);
    }
    centre_ = (least + most) / 2.0f;
    units_per_m_ = (map_units - 2 * margin_units) / std::max({most.x - least.x, most.z - least.z, 1.0f});
}

Vec2 TrackMap::point_of(Vec3 place) const {
    const Vec3 offset = (place - centre_) * units_per_m_;
    return glm::clamp(Vec2(offset.x, offset.z) + map_units / 2, 0.0f, map_units);
}

std::string TrackMap::command(char letter, Vec3 place) const {
    const glm::ivec2 tenths(point_of(place) * 10.0f);
    return printed("%c%d.%d %d.%d", letter, tenths.x / 10, tenths.x % 10, tenths.y / 10, tenths.y % 10);
}

std::string TrackMap::path_of(const Strand& strand) const {
    constexpr std::uint32_t sections_per_line = 3;
    std::string path;
    for (std::uint32_t section = strand.first(); section < strand.last(); section += sections_per_line)
        path += command(path.empty() ? 'M' : 'L', layout_->sections[section].centre);
    return path + command('L', layout_->sections[strand.last()].centre);
}

std::string TrackMap::shortcuts() const {
    std::string paths;
    for (const Strand& strand : std::span(layout_->strands).subspan(1)) paths += path_of(strand);
    return paths;
}

std::string TrackMap::finish_line() const {
    constexpr float half_length_units = 4;
    const Section& line = layout_->sections[layout_->section_at(TrackLayout::finish_line_m)];
    const float reach_m = half_length_units / units_per_m_;
    return command('M', line.at(reach_m)) + command('L', line.at(-reach_m));
}

}  // namespace yard::rc
