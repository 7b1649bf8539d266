#include "games/rc/track/layout.h"

#include "engine/core/angles.h"
#include "games/rc/track/banking.h"
#include "games/rc/track/checkpoints.h"
#include "games/rc/track/pieces.h"

namespace yard::rc {
namespace {

/// Two surfaces meet if they are within this of one another's height.
constexpr float meeting_m = 0.3f;

/// Points in a row. A closed lap's first is repeated at the end.
struct Chain {
    std::vector<TrackPoint> points;
    bool is_ring = false;

    [[nodiscard]] const TrackPoint* before(std::size_t index) const {
        if (index > 0) return &points[index - 1];
        return is_ring ? &points[points.size() - 2] : nullptr;
    }
    [[nodiscard]] const TrackPoint* after(std::size_t index) const {
        if (index + 1 < points.size()) return &points[index + 1];
        return is_ring ? &points[1] : nullptr;
    }
};

float heading_at(const Chain& chain, std::size_t index) {
    const TrackPoint& point = chain.points[index];
    const TrackPoint* before = chain.before(index);
    const TrackPoint* after = chain.after(index);
    if (after != nullptr && is_rigid(point.piece.kind))
        return rigid_heading(point.piece, point.position, after->position);
    if (before != nullptr && is_rigid(before->piece.kind))
        return rigid_heading(before->piece, before->position, point.position);
    if (point.heading_degrees) return radians(*point.heading_degrees);
    const Vec2 in = on_ground(point.position - (before != nullptr ? *before : point).position);
    const Vec2 out = on_ground((after != nullptr ? *after : point).position - point.position);
    if (before == nullptr || after == nullptr) return heading_along(at_height(in + out, 0));
    // Along the circle through all three.
    return heading_along(at_height(in * glm::dot(out, out) + out * glm::dot(in, in), 0));
}

/// Level unless it climbs or falls on both sides, so that the track never dips below its points.
float slope_at(const Chain& chain, std::size_t index) {
    const TrackPoint& point = chain.points[index];
    const TrackPoint* before = chain.before(index);
    const TrackPoint* after = chain.after(index);
    if (before == nullptr || after == nullptr || is_rigid(before->piece.kind) || is_rigid(point.piece.kind)) return 0;
    const auto slope_of = [](Vec3 run) { return run.y / glm::length(on_ground(run)); };
    const float in = slope_of(point.position - before->position);
    const float out = slope_of(after->position - point.position);
    return in * out > 0 ? 2 * in * out / (in + out) : 0;
}

PieceEnd end_at(const Chain& chain, std::size_t index) {
    const TrackPoint& point = chain.points[index];
    const TrackPoint* before = chain.before(index);
    const float in_m = (before != nullptr ? *before : point).piece.width_m;
    const float out_m = chain.after(index) != nullptr ? point.piece.width_m : in_m;
    return {point.position, heading_at(chain, index), slope_at(chain, index), std::min(in_m, out_m)};
}

std::vector<PieceEnd> ends_of(const Chain& chain) {
    std::vector<PieceEnd> ends;
    for (std::size_t index = 0; index < chain.points.size(); ++index) ends.push_back(end_at(chain, index));
    return ends;
}

Chain lap_chain(const Track& track) {
    Chain chain{track.points, track.is_closed};
    if (track.is_closed) chain.points.push_back(track.points.front());
    return chain;
}

Chain shortcut_chain(const Track& track, const Shortcut& shortcut, std::span<const PieceEnd> lap_ends) {
    const auto junction = [&](std::size_t point) {
        return TrackPoint{lap_ends[point].position, lap_ends[point].heading / radians(1), shortcut.piece};
    };
    Chain chain{{junction(shortcut.from)}};
    std::ranges::copy(shortcut.points, std::back_inserter(chain.points));
    chain.points.push_back(junction(track.end_of(shortcut)));
    return chain;
}

/// Adds the strand, and the bank that each of its sections asks for.
void lay_strand(TrackLayout& layout, std::vector<float>& banks, const Chain& chain, std::span<const PieceEnd> ends) {
    std::vector<Section>& sections = layout.sections;
    const auto number = static_cast<std::uint8_t>(layout.strands.size());
    Strand& strand = layout.strands.emplace_back();
    for (std::size_t index = 0; index + 1 < ends.size(); ++index) {
        const Piece& piece = chain.points[index].piece;
        strand.point_sections.push_back(sections.size());
        lay_piece(sections, piece, ends[index], ends[index + 1]);
        for (Section& section : std::span(sections).subspan(strand.last())) {
            section.strand = number;
            section.piece = static_cast<std::uint8_t>(index);
        }
        banks.resize(sections.size(), bank_of(piece, ends[index], ends[index + 1]));
    }
    strand.point_sections.push_back(sections.size());
    Section& last = sections.emplace_back(Section(sections.back()));
    last.centre = ends.back().position;
    last.half_width_m = ends.back().width_m / 2;
    last.is_last = true;
    banks.resize(sections.size(), banks.back());

    // The other axes follow from the neighbours, and the ends have none.
    const auto way_at = [](const PieceEnd& end) {
        return glm::normalize(facing(end.heading) * z_axis + y_axis * end.slope);
    };
    sections[strand.first()].ahead = way_at(ends.front());
    last.ahead = way_at(ends.back());
    orient(std::span(sections).subspan(strand.first()));
}

/// Takes away each rail that would stand on another part of the track.
void open_junctions(TrackLayout& layout) {
    const auto is_met = [&](const Section& section, Vec3 place) {
        return std::ranges::any_of(layout.grid.near(place), [&](std::uint32_t index) {
            const Section& other = layout.sections[index];
            if (other.ground == Section::Ground::Gap || !layout.are_apart(section, other)) return false;
            const std::optional<SurfacePoint> point = layout.locate(index, place);
            return point && std::abs(point->across_m) < point->half_width_m && std::abs(point->height_m) < meeting_m;
        });
    };
    for (std::size_t index = 0; index < layout.sections.size(); ++index) {
        Section& section = layout.sections[index];
        for (std::size_t side = 0; side < Section::sides.size() && !section.is_last; ++side) {
            const float across_m = Section::sides[side] * (section.half_width_m + Section::rail_size.x / 2);
            if (!is_met(section, (section.at(across_m) + layout.sections[index + 1].at(across_m)) / 2.0f)) continue;
            section.is_open[side] = true;
            section.has_rail[side] = false;
        }
    }
}

void spread_lap_distance(TrackLayout& layout, const Track& track) {
    const Strand& lap = layout.strands.front();
    for (Section& section : layout.sections) {
        section.lap_m = section.distance_m;
        if (section.strand == 0) continue;
        const Shortcut& shortcut = track.shortcuts[section.strand - 1];
        section.lap_m =
            glm::mix(layout.sections[lap.point_sections[shortcut.from]].lap_m,
                     layout.sections[lap.point_sections[track.end_of(shortcut)]].lap_m,
                     section.distance_m / layout.sections[layout.strands[section.strand].last()].distance_m);
    }
}

}  // namespace

TrackLayout::TrackLayout(const Track& track) : is_closed(track.is_closed) {
    std::vector<float> banks;
    const Chain lap = lap_chain(track);
    const std::vector<PieceEnd> lap_ends = ends_of(lap);
    lay_strand(*this, banks, lap, lap_ends);
    for (const Shortcut& shortcut : track.shortcuts) {
        const Chain chain = shortcut_chain(track, shortcut, lap_ends);
        std::vector<PieceEnd> ends = ends_of(chain);
        ends.front().slope = lap_ends[shortcut.from].slope;
        ends.back().slope = lap_ends[track.end_of(shortcut)].slope;
        lay_strand(*this, banks, chain, ends);
    }
    // Banking only narrows the track as seen from above, so the grid stays good.
    grid = SectionGrid(sections);
    open_junctions(*this);
    bank(*this, banks);
    spread_lap_distance(*this, track);
    checkpoints = place_checkpoints(*this, track);
}

std::uint32_t TrackLayout::section_at(float along_m) const {
    const auto lap = std::span(sections).first(strands.front().last());
    const auto beyond = std::ranges::upper_bound(lap, along_m, {}, &Section::lap_m);
    return std::max<std::uint32_t>(beyond - lap.begin(), 1) - 1;
}

std::uint32_t TrackLayout::after(std::uint32_t section) const {
    const Section& next = sections[sections[section].is_last ? section : section + 1];
    if (!next.is_last) return section + 1;
    return is_closed && next.lap_m >= lap_m() ? 0 : section_at(next.lap_m);
}

std::uint32_t TrackLayout::before(std::uint32_t section) const {
    if (section == 0) return is_closed ? strands.front().last() - 1 : 0;
    return sections[section - 1].is_last ? section_at(sections[section].lap_m) - 1 : section - 1;
}

std::optional<SurfacePoint> TrackLayout::locate(std::uint32_t section, Vec3 place) const {
    const Section& from = sections[section];
    const Section& to = sections[section + 1];
    const float past_m = glm::dot(place - from.centre, from.ahead);
    const float short_m = glm::dot(to.centre - place, to.ahead);
    if (past_m < 0 || short_m <= 0) return std::nullopt;
    const float share = past_m / (past_m + short_m);
    const Vec3 offset = place - glm::mix(from.centre, to.centre, share);
    return SurfacePoint{share, glm::dot(offset, glm::mix(from.left, to.left, share)),
                        glm::dot(offset, glm::mix(from.up, to.up, share)),
                        glm::mix(from.half_width_m, to.half_width_m, share)};
}

bool TrackLayout::are_apart(const Section& one, const Section& other) const {
    if (one.strand != other.strand) return true;
    float apart_m = std::abs(one.distance_m - other.distance_m);
    if (one.strand == 0 && is_closed)
        apart_m = std::min(apart_m, sections[strands.front().last()].distance_m - apart_m);
    return apart_m > 2 * (one.half_width_m + other.half_width_m);
}

float TrackLayout::curvature(std::uint32_t section) const {
    const Section& from = sections[section];
    if (from.is_last) return 0;
    const Section& to = sections[section + 1];
    return glm::dot(to.ahead - from.ahead, from.left) / std::max(to.distance_m - from.distance_m, 0.01f);
}

std::vector<float> headings_of(const Track& track) {
    const Chain lap = lap_chain(track);
    std::vector<float> headings;
    for (std::size_t index = 0; index < track.points.size(); ++index) headings.push_back(heading_at(lap, index));
    return headings;
}

}  // namespace yard::rc
