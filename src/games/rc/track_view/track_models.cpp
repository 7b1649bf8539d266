#include "games/rc/track_view/track_models.h"

#include <utility>

#include "engine/core/angles.h"
#include "engine/core/bytes.h"
#include "games/rc/track_view/clearance.h"
#include "games/rc/track_view/deck.h"

namespace yard::rc {
namespace {

constexpr float lamps_apart_m = 7.5f;
constexpr float loop_lamps_apart_m = 5.5f;
constexpr float supports_apart_m = 3.5f;
constexpr float boards_apart_m = 2.2f;
constexpr float dashes_apart_m = 1;
constexpr float arrows_apart_m = 3;
constexpr float sharp_radius_m = 7.5f;
constexpr float floor_brightness = 2;  ///< Of its lamps, since it does not glow as toy track does.
constexpr float over_paint_m = deck_lift_m + 0.0045f;

/// With the first of the next piece.
std::span<const Section> sections_of(const TrackLayout& layout, std::size_t strand, std::size_t piece) {
    const std::vector<std::uint32_t>& points = layout.strands[strand].point_sections;
    return std::span(layout.sections).subspan(points[piece], points[piece + 1] + 1 - points[piece]);
}

Quat level_along(Vec3 direction) { return facing(heading_along(direction)); }

bool is_open(const Section& section) { return section.is_open[0] || section.is_open[1]; }

/// Places the fittings of one piece.
class Fitter {
public:
    Fitter(const TrackLayout& layout, std::span<const Section> sections, std::span<const Solid> solids,
           const FittingModels& models, const TrackStyle& style)
        : layout_(layout), sections_(sections), clearance_(layout, solids, sections), models_(models), style_(style) {}

    std::vector<Node> fit() && {
        each_spaced(sections_.front().kind == Piece::Kind::Loop ? loop_lamps_apart_m : lamps_apart_m,
                    &Fitter::add_lamp);
        each_spaced(supports_apart_m, &Fitter::add_support);
        each_spaced(boards_apart_m, &Fitter::add_corner_board);
        each_spaced(arrows_apart_m, &Fitter::add_arrow);
        if (sections_.front().ground == Section::Ground::Floor) each_spaced(dashes_apart_m, &Fitter::add_dashes);
        for (const Section& section : sections_.first(sections_.size() - 1)) {
            add_rail_ends(section);
            add_gate(section);
            const bool is_lip =
                section.ground == Section::Ground::Track && after(section).ground == Section::Ground::Gap;
            if (is_lip) add_support(section);
        }
        return std::move(nodes_);
    }

private:
    [[nodiscard]] std::uint32_t index_of(const Section& section) const { return &section - layout_.sections.data(); }
    [[nodiscard]] const Section& after(const Section& section) const { return layout_.sections[index_of(section) + 1]; }

    /// At the middles of equal parts of the piece, so that an edit elsewhere moves none.
    void each_spaced(float apart_m, void (Fitter::*add)(const Section&)) {
        const float start_m = sections_.front().distance_m;
        const float length_m = sections_.back().distance_m - start_m;
        const int count = std::max(static_cast<int>(std::round(length_m / apart_m)), 1);
        spacing_m_ = length_m / static_cast<float>(count);
        for (int part = 0; part < count; ++part) {
            const float along_m = start_m + spacing_m_ * (static_cast<float>(part) + 0.5f);
            (this->*add)(*std::prev(std::ranges::upper_bound(sections_, along_m + 0.01f, {}, &Section::distance_m)));
        }
    }

    Node& add(const MeshHandle& mesh, const Pose& pose, bool casts_shadow = false) {
        return nodes_.emplace_back(Node{.mesh = mesh, .pose = pose, .casts_shadow = casts_shadow});
    }

    /// Where a pole can stand beside the section: clipped to toy track, or on the ground well clear of open floor.
    [[nodiscard]] std::optional<Vec3> place_beside(const Section& section, float side, float height_m) const {
        const bool is_below_bank = side * section.left.y < -0.15f;  // It would lean over the cars there.
        if (section.ground == Section::Ground::Gap || section.up.y < 0.65f || is_below_bank) return std::nullopt;
        const bool is_floor = section.ground == Section::Ground::Floor;
        Vec3 foot = section.at(side * (section.half_width_m + (is_floor ? 1.2f : Section::rail_size.x + 0.14f)));
        foot.y = std::max(foot.y, 0.0f);
        if (is_floor) {
            const auto footing = clearance_.footing_under(foot + y_axis * 0.5f);
            if (!footing || footing->place.y < foot.y - 0.5f) return std::nullopt;
            foot = footing->place;
        }
        if (clearance_.meets_solid(foot, height_m) || clearance_.meets_track(foot, height_m, section))
            return std::nullopt;
        return foot;
    }

    [[nodiscard]] bool is_near_gate(const Section& section) const {
        return std::ranges::any_of(layout_.checkpoints, [&](std::uint32_t gate) {
            return glm::distance(layout_.sections[gate].centre, section.centre) < 3;
        });
    }

    /// The light is there even where its post cannot be.
    void add_lamp(const Section& section) {
        if (style_.darkness <= 0) return;
        // Where they crowd, on a short piece or at a junction, each is dimmer.
        const bool is_shared = section.strand > 0 && is_open(section);
        const float share = is_shared ? 0.3f : spacing_m_ / lamps_apart_m;
        const bool is_floor = section.ground == Section::Ground::Floor;
        add(models_.lamplight, section.pose()).brightness = is_floor ? floor_brightness * share : share;
        if (is_rigid(section.kind) || is_near_gate(section)) return;
        const float curvature = layout_.curvature(index_of(section));
        const float outside = curvature > 0.01f ? -1 : 1;
        for (const float side : {outside, -outside}) {
            // Cars cut the corners of open floor.
            if (is_floor && side * curvature > 0.01f) continue;
            const std::optional<Vec3> foot = place_beside(section, side, FittingModels::lamp_height_m);
            if (!foot) continue;
            add(models_.lamp_post, {*foot, level_along(section.ahead * -side)});
            return;
        }
    }

    void add_support(const Section& section) {
        if (section.ground != Section::Ground::Track || section.up.y < -0.3f) return;
        int columns = 0;
        for (const float side : Section::sides) {
            const Vec3 top = section.at(side * section.half_width_m, -Section::thickness_m);
            const auto footing = clearance_.footing_under(top);
            if (!footing || footing->normal.y < 0.9f) continue;
            const float height_m = top.y - footing->place.y + 0.05f;
            if (height_m < FittingModels::column_m || clearance_.meets_track(footing->place, height_m - 0.3f, section))
                continue;
            add(models_.column, {footing->place + y_axis * (height_m / 2)}, true).stretch.y =
                (height_m - FittingModels::column_m) / 2;
            ++columns;
        }
        if (columns == 0) return;
        add(models_.beam, section.pose() * Pose{y_axis * (-Section::thickness_m - 0.05f)}).stretch.x =
            section.half_width_m;
    }

    /// On the outside of the bend, and turned toward those who are coming up to it.
    void add_corner_board(const Section& section) {
        const float curvature = layout_.curvature(index_of(section));
        if (is_rigid(section.kind) || std::abs(curvature) * sharp_radius_m < 1) return;
        const float side = curvature > 0 ? -1 : 1;
        if (const std::optional<Vec3> foot = place_beside(section, side, FittingModels::board_height_m)) {
            add(models_.corner_boards[curvature > 0 ? 0 : 1],
                {*foot + section.left * (side * 0.2f), level_along(section.ahead + section.left * side)});
        }
    }

    void mark_floor(const MeshHandle& mesh, const Section& section, float across_m, Colour colour) {
        constexpr float within_m = 0.45f;
        const auto footing = clearance_.footing_under(section.at(across_m) + y_axis * within_m);
        if (!footing || footing->place.y < section.centre.y - within_m || footing->normal.y < 0.5f) return;
        const Quat tilt = glm::normalize(Quat(1 + footing->normal.y, glm::cross(y_axis, footing->normal)));
        add(mesh, {footing->place + y_axis * over_paint_m, tilt * level_along(section.ahead)}).tint = colour;
    }

    [[nodiscard]] Colour colour_of(const Section& section) const {
        return section.strand > 0 ? style_.shortcut : style_.track;
    }

    void add_dashes(const Section& section) {
        is_pale_dash_ = !is_pale_dash_;
        for (std::size_t side = 0; side < Section::sides.size(); ++side) {
            const float across_m = Section::sides[side] * section.half_width_m;
            const bool is_crowded = across_m * layout_.curvature(index_of(section)) > 0.25f;
            if (section.is_open[side] || (is_crowded && !is_pale_dash_)) continue;
            mark_floor(models_.dash, section, across_m, is_pale_dash_ ? style_.marking : colour_of(section));
        }
    }

    [[nodiscard]] bool is_in_first_half(const Section& section) const {
        return 2 * section.distance_m < layout_.sections[layout_.strands[section.strand].last()].distance_m;
    }

    /// On open floor, and on the lap where a shortcut leaves it.
    void add_arrow(const Section& section) {
        if (section.strand == 0 && section.distance_m < TrackLayout::finish_line_m + 1) return;
        if (section.ground == Section::Ground::Floor) {
            mark_floor(models_.arrow, section, 0, colour_of(section));
        } else if (section.strand > 0 && is_open(section) && is_in_first_half(section)) {
            add(models_.arrow, section.pose() * Pose{y_axis * over_paint_m}).tint = style_.shortcut;
        }
    }

    void add_rail_ends(const Section& section) {
        const std::uint32_t index = index_of(section);
        const Section& next = after(section);
        const bool is_joined = section.strand == 0 && layout_.is_closed;
        const bool is_first = section.distance_m == 0 && !is_joined;
        const Section& following = next.is_last && is_joined ? layout_.sections.front() : next;
        for (std::size_t side = 0; side < Section::sides.size(); ++side) {
            if (!section.has_rail[side]) continue;
            const auto add_end = [&](const Section& end) {
                const float across_m = Section::sides[side] * (end.half_width_m + Section::rail_size.x / 2);
                add(models_.rail_end, end.pose() * Pose{x_axis * across_m});
            };
            if (is_first || !layout_.sections[layout_.before(index)].has_rail[side]) add_end(section);
            if (following.is_last || !following.has_rail[side]) add_end(next);
        }
    }

    /// Whether it is the first of a shortcut that is clear of the lap, with room for an arch.
    [[nodiscard]] bool is_shortcut_mouth(const Section& section) const {
        constexpr std::uint32_t room = 3;
        const std::uint32_t index = index_of(section);
        const std::uint32_t first = layout_.strands[section.strand].first();
        if (section.strand == 0 || index <= first + room) return false;
        const auto so_far = std::span(layout_.sections).subspan(first + 1, index - first);
        return std::ranges::find_if_not(so_far, is_open) == so_far.end() - room;
    }

    void add_gate(const Section& section) {
        const std::uint32_t index = index_of(section);
        const auto span_with = [&](const MeshHandle& mesh, float margin_m) {
            const bool is_floor = section.ground == Section::Ground::Floor;
            add(mesh, section.pose(), true).scale =
                (section.half_width_m + (is_floor ? 0.6f : margin_m)) / FittingModels::half_width_m;
        };
        // The smaller it is scaled, the nearer its feet would come to the rails.
        const float margin_m = std::max(FittingModels::half_width_m - section.half_width_m, 0.0f) / 5;
        if (index == layout_.checkpoints.back()) {
            span_with(models_.gantry, margin_m);
            add(models_.finish_line, section.pose() * Pose{y_axis * over_paint_m}).scale =
                section.half_width_m / FittingModels::half_width_m;
        } else if (layout_.is_closed && std::ranges::contains(layout_.checkpoints, index)) {
            span_with(models_.checkpoint, margin_m);
        } else if (is_shortcut_mouth(section)) {
            span_with(models_.shortcut_sign, margin_m);
        }
    }

    const TrackLayout& layout_;
    std::span<const Section> sections_;
    Clearance clearance_;
    const FittingModels& models_;
    const TrackStyle& style_;
    float spacing_m_ = 0;  ///< Of the fittings that are being placed.
    bool is_pale_dash_ = false;
    std::vector<Node> nodes_;
};

}  // namespace

Node TrackModels::deck_of(const TrackLayout& layout, std::size_t strand, std::size_t piece) const {
    return {.mesh = model_of_deck(sections_of(layout, strand, piece), style_)};
}

std::uint64_t TrackModels::deck_hash(const TrackLayout& layout, std::size_t strand, std::size_t piece) {
    std::vector<float> facts;
    for (const Section& section : sections_of(layout, strand, piece)) {
        const bool is_on_grid = section.distance_m < TrackLayout::finish_line_m;
        std::uint32_t flags = std::to_underlying(section.surface) << 5U | std::to_underlying(section.kind) << 2U |
                              std::to_underlying(section.ground);
        for (const bool flag : {section.has_rail[0], section.has_rail[1], section.is_open[0], section.is_open[1],
                                section.strand > 0, is_on_grid})
            flags = flags << 1U | (flag ? 1 : 0);
        facts.insert(facts.end(), {section.centre.x, section.centre.y, section.centre.z, section.left.x, section.left.y,
                                   section.left.z, section.up.y, section.half_width_m, static_cast<float>(flags)});
    }
    return hash_bytes({reinterpret_cast<const char*>(facts.data()), facts.size() * sizeof(float)});
}

std::vector<Node> TrackModels::fittings_of(const TrackLayout& layout, std::size_t strand, std::size_t piece,
                                           std::span<const Solid> solids) const {
    return Fitter(layout, sections_of(layout, strand, piece), solids, fittings_, style_).fit();
}

Node TrackModels::grid_bay(const Pose& start) const {
    return {.mesh = fittings_.grid_bay, .pose = start * Pose{y_axis * deck_lift_m}, .casts_shadow = false};
}

}  // namespace yard::rc
