#include "games/rc/online/track_preview.h"

#include <algorithm>
#include <utility>

#include "engine/core/colour.h"
#include "engine/core/text.h"

namespace yard::rc {
namespace {

constexpr Vec2 plan_size{600, 400};
constexpr float plan_margin_m = 6;
constexpr std::uint32_t sections_per_corner = 2;

/// By venue.
constexpr std::array<Colour, venue_names.size()> ground_colours{0x2b2750, 0x33606b, 0x3f7a3c};
/// By kind of piece.
constexpr std::array<Colour, piece_names.size()> piece_colours{0xff8a1f, 0xd9cfb8, 0x2bdcd0,
                                                               0xffd23f, 0xff5fae, 0x4f9dff};

/// Seen from above, and turned on its side if the track then fills more of the picture.
class PlanFrame {
public:
    explicit PlanFrame(std::span<const Section> sections) {
        Vec2 low = on_ground(sections.front().centre);
        Vec2 high = low;
        for (const Section& section : sections) {
            low = glm::min(low, on_ground(section.centre));
            high = glm::max(high, on_ground(section.centre));
        }
        const Vec2 size = high - low + 2 * plan_margin_m;
        centre_ = (low + high) / 2.0f;
        is_turned_ = size.y > size.x;
        scale_ = std::min(plan_size.x / std::max(size.x, size.y), plan_size.y / std::min(size.x, size.y));
    }

    [[nodiscard]] std::string point(Vec3 place) const {
        const Vec2 offset = (on_ground(place) - centre_) * scale_;
        const Vec2 at = (is_turned_ ? Vec2(-offset.y, offset.x) : offset) + plan_size / 2.0f;
        return printed(" %.1f %.1f", at.x, at.y);
    }

    [[nodiscard]] std::string line(const std::string& points, float width_m, Colour colour) const {
        return printed(R"(<path stroke="%s" stroke-width="%.1f" d="M)", colour_text(colour).c_str(), width_m * scale_) +
               points + R"("/>)";
    }

private:
    Vec2 centre_{0};
    bool is_turned_ = false;
    float scale_ = 1;  ///< Picture units in a metre.
};

/// A run of sections that are drawn alike.
struct Stretch {
    std::uint32_t first;
    std::uint32_t last;
    float height_m;
};

/// From the bottom up, with shortcuts under the lap that they leave. A jump's gap is left out.
std::vector<Stretch> stretches_of(const TrackLayout& layout) {
    const std::vector<Section>& sections = layout.sections;
    std::vector<Stretch> stretches;
    for (std::uint32_t first = 0, last = 1; last < sections.size(); ++last) {
        const Section& start = sections[first];
        const Section& end = sections[last];
        if (!end.is_last && end.piece == start.piece && end.ground == start.ground) continue;
        const float height_m = sections[(first + last) / 2].centre.y - (start.strand > 0 ? 0.5f : 0);
        if (start.ground != Section::Ground::Gap) stretches.push_back({first, last, height_m});
        first = end.is_last ? ++last : last;
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::height_m);
    return stretches;
}

/// The sections next to a stretch, round the lap. Where no road goes on, its own first or last.
std::pair<std::uint32_t, std::uint32_t> neighbours_of(const Stretch& stretch, std::span<const Section> sections) {
    const auto lap_end =
        static_cast<std::uint32_t>(std::ranges::find_if(sections, &Section::is_last) - sections.begin());
    const auto leads_on = [&](std::uint32_t section) {
        return !sections[section].is_last && sections[section].ground != Section::Ground::Gap;
    };
    const std::uint32_t before = (stretch.first == 0 ? lap_end : stretch.first) - 1;
    const std::uint32_t end = stretch.last == lap_end ? 0 : stretch.last;
    return {leads_on(before) ? before : stretch.first, leads_on(end) ? end + 1 : stretch.last};
}

}  // namespace

std::string preview_of(const RaceTrack& race) {
    const TrackLayout& layout = race.circuit->layout();
    const PlanFrame frame(layout.sections);
    const Colour ground = ground_colours[std::to_underlying(race.track.venue)];
    std::string svg = printed(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g" fill="none" )"
                              R"(stroke-linejoin="round"><rect width="100%%" height="100%%" fill="%s"/>)",
                              plan_size.x, plan_size.y, colour_text(ground).c_str());
    for (const Stretch& stretch : stretches_of(layout)) {
        const auto& [first, last, height_m] = stretch;
        const Section& start = layout.sections[first];
        std::string points;
        for (std::uint32_t section = first; section < last; section += sections_per_corner)
            points += frame.point(layout.sections[section].centre);
        points += frame.point(layout.sections[last].centre);
        const float width_m = 2 * layout.sections[(first + last) / 2].half_width_m;
        // A rim of the ground's colour shows which of two passes over the other.
        if (height_m > 0.5f) svg += frame.line(points, width_m + 1, ground);
        // Square ends that only met would leave a crack on the outside of a bend.
        const auto [before, after] = neighbours_of(stretch, layout.sections);
        points.insert(0, frame.point(layout.sections[before].centre));
        points += frame.point(layout.sections[after].centre);
        svg += frame.line(points, width_m, piece_colours[std::to_underlying(start.kind)]);
    }
    const Section& finish = layout.sections[layout.section_at(TrackLayout::finish_line_m)];
    const float reach_m = finish.half_width_m + 1;
    return svg + frame.line(frame.point(finish.at(reach_m)) + frame.point(finish.at(-reach_m)), 1.2f, 0xffffff) +
           "</svg>";
}

}  // namespace yard::rc
