#include "games/rc/track/banking.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

constexpr float wall_degrees = 78;
constexpr int blur_sections = 7;  ///< On either side, twice over.
constexpr float levelling_m = 7;

Vec3 unit_or(Vec3 vector, Vec3 fallback) { return glm::length(vector) > 1e-5f ? glm::normalize(vector) : fallback; }

std::vector<float> blurred(std::vector<float> values) {
    const int last = static_cast<int>(values.size()) - 1;
    for (int pass = 0; pass < 2; ++pass) {
        const std::vector<float> before = values;
        for (int index = 0; index <= last; ++index) {
            float sum = 0;
            for (int other = index - blur_sections; other <= index + blur_sections; ++other)
                sum += before[std::clamp(other, 0, last)];
            values[index] = sum / (2 * blur_sections + 1);
        }
    }
    return values;
}

bool must_be_level(const Section& section, bool is_closed) {
    if (section.kind == Piece::Kind::Floor || is_rigid(section.kind)) return true;
    if (section.is_open[0] || section.is_open[1]) return true;
    if (section.strand > 0) return section.distance_m == 0 || section.is_last;
    return section.distance_m < TrackLayout::finish_line_m || (section.is_last && is_closed);
}

/// The share of its bank that each section may have.
std::vector<float> freedom_of(std::span<const Section> strand, bool is_closed) {
    std::vector<float> clear_m(strand.size(), levelling_m);
    for (const bool is_forward : {true, false}) {
        std::optional<float> level_at_m;
        for (std::size_t step = 0; step < strand.size(); ++step) {
            const std::size_t index = is_forward ? step : strand.size() - 1 - step;
            if (must_be_level(strand[index], is_closed)) level_at_m = strand[index].distance_m;
            if (level_at_m) clear_m[index] = std::min(clear_m[index], std::abs(strand[index].distance_m - *level_at_m));
        }
    }
    for (float& share : clear_m) share = glm::smoothstep(0.0f, levelling_m, share);
    return clear_m;
}

/// Half widths. A bank that rose and fell with every change of width would throw a car off.
std::vector<float> widest_nearby(std::span<const Section> strand) {
    constexpr std::size_t reach = blur_sections;
    std::vector<float> widest;
    for (std::size_t index = 0; index < strand.size(); ++index) {
        const std::size_t first = std::max(index, reach) - reach;
        const auto nearby = strand.subspan(first, std::min(index + reach + 1, strand.size()) - first);
        widest.push_back(std::ranges::max_element(nearby, {}, &Section::half_width_m)->half_width_m);
    }
    return widest;
}

void bank_strand(std::span<Section> strand, std::span<const float> wanted, bool is_closed) {
    std::vector<float> sizes;
    for (const float angle : wanted) sizes.push_back(std::abs(angle));
    // The lift is blurred apart from the angle, or the track would have a crease where one bank gives way to another.
    const std::vector<float> lifts = blurred(sizes);
    const std::vector<float> angles = blurred({wanted.begin(), wanted.end()});
    const std::vector<float> reaches = blurred(widest_nearby(strand));
    const std::vector<float> freedom = freedom_of(strand, is_closed);
    for (std::size_t index = 0; index < strand.size(); ++index) {
        if (lifts[index] > 0) strand[index].centre.y += reaches[index] * portable::sin(lifts[index] * freedom[index]);
        if (strand[index].kind != Piece::Kind::Loop) strand[index].up = y_axis;
    }
    orient(strand);
    for (std::size_t index = 0; index < strand.size(); ++index) {
        Section& section = strand[index];
        const float angle = angles[index] * freedom[index];
        if (angle == 0) continue;
        section.up = section.up * portable::cos(angle) + section.left * portable::sin(angle);
        section.left = glm::cross(section.up, section.ahead);
    }
}

}  // namespace

void orient(std::span<Section> strand) {
    for (std::size_t index = 0; index < strand.size(); ++index) {
        Section& section = strand[index];
        if (index > 0) {
            const Section& before = strand[index - 1];
            const Vec3 in = section.centre - before.centre;
            section.distance_m = before.distance_m + std::max(glm::length(in), 1e-3f);
            if (!section.is_last) {
                const Vec3 out = strand[index + 1].centre - section.centre;
                section.ahead = unit_or(in * glm::dot(out, out) + out * glm::dot(in, in), before.ahead);
            }
        }
        section.left = unit_or(glm::cross(section.up, section.ahead), x_axis);
        section.up = glm::cross(section.ahead, section.left);
    }
}

float bank_of(const Piece& piece, const PieceEnd& from, const PieceEnd& to) {
    if (is_rigid(piece.kind) || piece.kind == Piece::Kind::Floor) return 0;
    const float chord = heading_along(to.position - from.position);
    const float turn = wrapped(chord - from.heading) + wrapped(to.heading - chord);
    // A straight one leans left, and rounding must not decide that.
    return radians(piece.kind == Piece::Kind::Wall ? wall_degrees : piece.bank_degrees) *
           (turn < -0.02f ? -1.0f : 1.0f);
}

void bank(TrackLayout& layout, std::span<const float> wanted) {
    for (const Strand& strand : layout.strands) {
        const std::size_t count = strand.last() + 1 - strand.first();
        bank_strand(std::span(layout.sections).subspan(strand.first(), count), wanted.subspan(strand.first(), count),
                    layout.is_closed);
    }
}

}  // namespace yard::rc
