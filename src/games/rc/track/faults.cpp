#include "games/rc/track/faults.h"

#include <utility>

#include "engine/core/text.h"
#include "games/rc/track/pieces.h"
#include "games/rc/track/race_track.h"

namespace yard::rc {
namespace {

using enum TrackFault::Kind;

constexpr float least_inner_radius_m = 0.2f;
constexpr float steepest_sine = 0.62f;
constexpr float kink_cosine = 0.985f;
constexpr float floor_within_m = 0.3f;
constexpr float step_m = 0.08f;  ///< The most that two surfaces that meet may differ by.
constexpr float headroom_m = 0.9f;

/// Whether the top of some solid is at about that place.
bool has_floor(std::span<const Solid> solids, Vec3 place) {
    return std::ranges::any_of(solids, [&](const Solid& solid) {
        const Vec3 offset = place - solid.pose.position;
        if (glm::dot(offset, offset) > glm::dot(solid.size, solid.size) + 1) return false;
        const Vec3 beyond = glm::abs(solid.pose.to_local(place)) - solid.size / 2.0f;
        return std::max({beyond.x, beyond.y, beyond.z}) < floor_within_m;
    });
}

class FaultFinder {
public:
    FaultFinder(const Track& track, const TrackLayout& layout) : track_(track), layout_(layout) {}

    std::vector<TrackFault> find(const Bounds& bounds, std::span<const Solid> solids, std::span<const Lane> lanes) && {
        const Strand& lap = layout_.strands.front();
        if (!track_.is_closed) note(Open, layout_.sections[lap.last()]);
        for (std::uint32_t index = 0; index < layout_.sections.size(); ++index) {
            const Section& section = layout_.sections[index];
            if (section.is_last) continue;
            check_shape(index, bounds);
            if (lanes[index].is_blocked) note(Blocked, section);
            if (index % 2 == 0) check_crossings(section);
            if (index % 4 == 0 && section.ground == Section::Ground::Floor && section.centre.y > floor_within_m &&
                !has_floor(solids, section.centre))
                note(NoFloor, section);
        }
        for (const Strand& strand : layout_.strands) {
            for (std::size_t piece = 0; piece + 1 < strand.point_sections.size(); ++piece) check_piece(strand, piece);
        }
        return std::move(faults_);
    }

private:
    void note(TrackFault::Kind kind, const Section& section) {
        const bool is_known = std::ranges::any_of(faults_, [&](const TrackFault& fault) {
            return fault.kind == kind && fault.strand == section.strand && fault.piece == section.piece;
        });
        if (!is_known) faults_.push_back({kind, section.strand, section.piece, section.centre});
    }

    void check_shape(std::uint32_t index, const Bounds& bounds) {
        const Section& section = layout_.sections[index];
        for (const float side : Section::sides) {
            Vec3 edge = section.at(side * section.half_width_m);
            edge.y = std::max(edge.y, 0.0f);
            if (edge != glm::clamp(edge, bounds.min, bounds.max)) note(Outside, section);
        }
        if (is_rigid(section.kind)) return;
        const float inner_m =
            section.ground == Section::Ground::Track ? section.half_width_m + least_inner_radius_m : 1;
        if (std::abs(layout_.curvature(index)) * inner_m > 1) note(TooTight, section);
        if (std::abs(section.ahead.y) > steepest_sine) note(TooSteep, section);
    }

    void check_crossings(const Section& section) {
        if (section.ground == Section::Ground::Gap) return;
        for (const float share : {-0.8f, 0.0f, 0.8f}) {
            const Vec3 place = section.at(share * section.half_width_m);
            for (const std::uint32_t index : layout_.grid.near(place)) {
                const Section& other = layout_.sections[index];
                if (other.ground != Section::Ground::Track || !layout_.are_apart(section, other)) continue;
                const std::optional<SurfacePoint> point = layout_.locate(index, place);
                if (!point || std::abs(point->across_m) > point->half_width_m) continue;
                const float apart_m = std::abs(point->height_m);
                const bool meets = section.is_open[0] || section.is_open[1] || other.is_open[0] || other.is_open[1];
                if (apart_m > step_m && apart_m < headroom_m) note(meets ? UnevenJunction : LowCrossing, section);
            }
        }
    }

    /// What joins a rigid piece takes its heading, unless that is rigid too or is the lap that a shortcut meets.
    [[nodiscard]] bool is_kink(const Section& section, std::uint32_t joined) const {
        const Section& other = layout_.sections[joined];
        return is_rigid(section.kind) && (other.strand != section.strand || is_rigid(other.kind)) &&
               glm::dot(on_ground(other.ahead), on_ground(section.ahead)) < kink_cosine;
    }

    void check_piece(const Strand& strand, std::size_t piece) {
        const std::uint32_t first = strand.point_sections[piece];
        const std::uint32_t end = strand.point_sections[piece + 1];
        const Section& start = layout_.sections[first];
        if (start.kind == Piece::Kind::Jump &&
            !JumpShape(start.centre, layout_.sections[end].centre).range_m(JumpShape::least_speed_mps))
            note(HighLanding, start);
        const Section& inner = layout_.sections[first + 1];
        if (is_kink(inner, layout_.before(layout_.before(first))) ||
            is_kink(inner, layout_.after(layout_.after(end - 1))))
            note(Kinked, start);
        const bool is_left_out = std::ranges::any_of(track_.shortcuts, [&](const Shortcut& shortcut) {
            return piece > shortcut.from && piece < track_.end_of(shortcut);
        });
        if (start.strand == 0 && is_left_out && track_.points[piece].is_checkpoint) note(MissedCheckpoint, start);
    }

    const Track& track_;
    const TrackLayout& layout_;
    std::vector<TrackFault> faults_;
};

}  // namespace

std::string_view TrackFault::advice() const {
    constexpr std::array<std::string_view, 11> sentences{
        "The track is not a lap yet. Close the loop.",
        "The track goes outside the venue. Move it in.",
        "This corner is too tight for the track's width. Open it out, or make it narrower.",
        "This slope is too steep. Make it longer or lower.",
        "A jump or a loop is straight, and this one does not line up with what it joins. Put a piece of track between "
        "them.",
        "Something stands across the whole track. Move the track clear of it.",
        "This stretch of open floor is in mid-air. Lower it, or make it track.",
        "One part of the track crosses too low over another. Raise it to a metre, or let them cross level.",
        "Two parts of the track meet at different heights. Make both level there.",
        "This jump lands too high for a car to reach. Lower its far end.",
        "A shortcut goes round this checkpoint. Move the checkpoint."};
    return sentences[std::to_underlying(kind)];
}

std::string field_of_piece(std::size_t strand, std::size_t piece) {
    if (strand == 0) return printed("points[%zu]", piece);
    return printed("shortcuts[%zu]", strand - 1) + (piece > 0 ? printed(".points[%zu]", piece - 1) : "");
}

std::vector<TrackFault> faults_in(const Track& track, const VenuePlan& plan, const TrackLayout& layout,
                                  std::span<const Solid> solids, std::span<const Lane> lanes) {
    return FaultFinder(track, layout).find(plan.bounds, solids, lanes);
}

std::vector<TrackFault> faults_in(const Track& track, const VenuePlan& plan) {
    const TrackLayout layout(track);
    const Furnishings furnishings(track, plan);
    return faults_in(track, plan, layout, furnishings.solids, free_lanes(layout, furnishings.solids));
}

}  // namespace yard::rc
