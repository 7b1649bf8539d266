#include "games/rc/track/pieces.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

constexpr float widening_m = 3;
constexpr float boost_pad_m = 3;
constexpr float loop_radius_m = 3;
constexpr float loop_spacing_m = 0.3f;

Vec2 direction_of(float heading) { return {portable::sin(heading), portable::cos(heading)}; }

int steps_in(float length_m, float spacing_m = Section::spacing_m) {
    return std::max(static_cast<int>(std::ceil(length_m / spacing_m)), 1);
}

template <class Value>
Value bezier(const std::array<Value, 4>& control, float share) {
    const float rest = 1 - share;
    return control[0] * (rest * rest * rest) + control[1] * (3 * rest * rest * share) +
           control[2] * (3 * rest * share * share) + control[3] * (share * share * share);
}

/// Exactly level between ends that are.
float height_between(const PieceEnd& from, const PieceEnd& to, float length_m, float share) {
    const float rise_m = to.position.y - from.position.y;
    return from.position.y +
           bezier(std::array{0.0f, from.slope * length_m / 3, rise_m - to.slope * length_m / 3, rise_m}, share);
}

/// Lays one piece, a section at a time.
class PieceLayer {
public:
    PieceLayer(std::vector<Section>& sections, const Piece& piece) : sections_(sections), piece_(piece) {}

    /// With handles that make a circular arc of it, if its ends allow one.
    void curve(const PieceEnd& from, const PieceEnd& to) {
        const Vec2 start = on_ground(from.position);
        const Vec2 end = on_ground(to.position);
        const float chord_m = glm::distance(start, end);
        const auto handle = [&](float heading) {
            const Vec2 way = direction_of(heading);
            return way * (chord_m / (1.5f * (1 + std::max(glm::dot(way, end - start) / chord_m, 0.0f))));
        };
        const std::array control{start, start + handle(from.heading), end - handle(to.heading), end};
        float length_m = chord_m / 2;
        for (std::size_t leg = 0; leg < 3; ++leg) length_m += glm::distance(control[leg], control[leg + 1]) / 2;
        for (int step = 0, steps = steps_in(length_m); step < steps; ++step) {
            const float share = static_cast<float>(step) / steps;
            add(at_height(bezier(control, share), height_between(from, to, length_m, share)));
        }
    }

    void jump(const PieceEnd& from, const PieceEnd& to) {
        const JumpShape shape(from.position, to.position);
        const Vec3 way = at_height(direction_of(from.heading), 0);
        const Vec3 landing =
            at_height(on_ground(from.position + way * (JumpShape::kicker_m + shape.gap_m)), to.position.y);
        const PieceEnd lip{from.position + way * JumpShape::kicker_m + y_axis * (shape.slope * JumpShape::kicker_m / 2),
                           from.heading, shape.slope};
        curve(from, lip);
        const std::size_t gap = sections_.size();
        curve(lip, {landing, from.heading});
        for (Section& section : std::span(sections_).subspan(gap)) {
            section.ground = Section::Ground::Gap;
            section.has_rail = {};
        }
        curve({landing, from.heading}, to);
    }

    /// A helix whose axis is skewed, so that a car that is driven straight ahead follows it round.
    void loop(const PieceEnd& from, const PieceEnd& to) {
        const float shift_m = loop_shift_m(piece_);
        const float round_m = 2 * pi * loop_radius_m;
        const float skew = portable::asin(shift_m / round_m);
        const Quat skewed = facing(from.heading - skew);
        // Along its axis, which takes it a little forward as well as aside.
        const Vec3 travel = skewed * x_axis * (shift_m / portable::cos(skew));
        const Vec3 entry = (from.position + to.position - travel) / 2.0f;
        curve(from, {entry, from.heading});
        for (int step = 0, steps = steps_in(round_m, loop_spacing_m); step < steps; ++step) {
            const float share = static_cast<float>(step) / steps;
            const auto [sine, cosine] = portable::sin_cos_degrees(360.0 * share);
            const Vec3 inward = skewed * Vec3(0, cosine, -sine);
            add(entry + travel * share + (y_axis - inward) * loop_radius_m).up = inward;
        }
        curve({entry + travel, from.heading}, to);
    }

private:
    Section& add(Vec3 centre) {
        const bool is_floor = piece_.kind == Piece::Kind::Floor;
        const bool has_rails = !is_floor && piece_.has_rails;
        return sections_.emplace_back(Section{.centre = centre,
                                              .ground = is_floor ? Section::Ground::Floor : Section::Ground::Track,
                                              .surface = piece_.surface,
                                              .kind = piece_.kind,
                                              .has_rail = {has_rails, has_rails}});
    }

    std::vector<Section>& sections_;
    const Piece& piece_;
};

}  // namespace

void lay_piece(std::vector<Section>& sections, const Piece& piece, const PieceEnd& from, const PieceEnd& to) {
    const std::size_t first = sections.size();
    PieceLayer layer(sections, piece);
    switch (piece.kind) {
        case Piece::Kind::Jump: layer.jump(from, to); break;
        case Piece::Kind::Loop: layer.loop(from, to); break;
        default: layer.curve(from, to);
    }
    const float length_m = static_cast<float>(sections.size() - first) * Section::spacing_m;
    for (float along_m = 0; Section & section : std::span(sections).subspan(first)) {
        const float width_m =
            std::min(glm::mix(from.width_m, piece.width_m, glm::smoothstep(0.0f, widening_m, along_m)),
                     glm::mix(to.width_m, piece.width_m, glm::smoothstep(0.0f, widening_m, length_m - along_m)));
        section.half_width_m = width_m / 2;
        along_m += Section::spacing_m;
        if (piece.kind == Piece::Kind::Boost && std::abs(2 * along_m - Section::spacing_m - length_m) < boost_pad_m)
            section.surface = Surface::Boost;
    }
}

float rigid_heading(const Piece& piece, Vec3 from, Vec3 to) {
    const float aside_m = piece.kind == Piece::Kind::Loop ? loop_shift_m(piece) : 0;
    return heading_along(to - from) - portable::asin(aside_m / glm::distance(on_ground(from), on_ground(to)));
}

JumpShape::JumpShape(Vec3 from, Vec3 to) {
    constexpr float flown_share = 0.75f;  // Of what lies beyond the lip, at the buggy's top speed.
    const float beyond_m = glm::distance(on_ground(from), on_ground(to)) - kicker_m;
    const auto set_slope = [&](float tried) {
        slope = tried;
        drop_m = from.y + slope * kicker_m / 2 - to.y;
    };
    Vec2 slopes(0.08f, 0.45f);
    for (int halving = 0; halving < 12; ++halving) {
        set_slope((slopes[0] + slopes[1]) / 2);
        const bool is_short = !range_m(least_speed_mps) || range_m(chassis::top_speed_mps) < flown_share * beyond_m;
        slopes[is_short ? 0 : 1] = slope;
    }
    set_slope(slopes[1]);
    gap_m = std::clamp(0.92f * range_m(least_speed_mps).value_or(0), 1.0f, beyond_m - 4);
}

std::optional<float> JumpShape::range_m(float speed_mps) const {
    const float level_mps = speed_mps / std::sqrt(1 + slope * slope);
    const float rising_mps = level_mps * slope;
    const float landing_squared = rising_mps * rising_mps + 2 * gravity_mps2 * drop_m;
    if (landing_squared < 0) return std::nullopt;
    return level_mps * (rising_mps + std::sqrt(landing_squared)) / gravity_mps2;
}

}  // namespace yard::rc
