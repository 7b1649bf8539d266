#include "games/rc/rivals/route.h"

#include "games/rc/track/pieces.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc {
namespace {

constexpr float line_margin_m = 0.15f;
constexpr float swerve = 0.3f;  ///< Metres aside for each one ahead.
constexpr int smoothing_passes = 30;
/// A wide line is longer, so one that is gentle enough for full speed is drawn this much tighter at each pass.
constexpr float tautness = 0.04f;
constexpr float flat_out_curvature = 0.16f;
constexpr float held_mps2 = 45;  ///< The most that it trusts toy track to hold it down with.
constexpr float unlimited_mps = 20;

std::vector<std::uint32_t> sections_along(const TrackLayout& layout, ShortcutSet shortcuts) {
    std::vector<std::uint32_t> path;
    std::uint32_t section = 0;
    do {
        for (std::size_t strand = 1; strand < layout.strands.size(); ++strand) {
            const std::uint32_t first = layout.strands[strand].first();
            if ((shortcuts >> (strand - 1) & 1U) != 0 && layout.section_at(layout.sections[first].lap_m) == section)
                section = first;
        }
        path.push_back(section);
        section = layout.after(section);
    } while (section != 0);
    return path;
}

std::vector<Lane> lanes_between_toys(const TrackLayout& layout, const Venue& venue) {
    std::vector<Solid> toys;
    for (const LooseThing& toy : venue.loose) toys.push_back({toy.size, toy.pose});
    return free_lanes(layout, toys);
}

Surface surface_at(const Section& section, const VenueWorld& world) {
    if (section.ground != Section::Ground::Floor) return section.surface;
    const std::optional<Ground> ground = world.ground_under(section.at(0, 0.4f), 0.8f);
    return ground ? ground->surface : Surface::Plain;
}

float bend_through(const Route::Node& before, const Route::Node& node, const Route::Node& after, Vec3 toward) {
    const Vec3 in = node.position() - before.position();
    const Vec3 out = after.position() - node.position();
    const float in_m = std::max(glm::length(in), 0.05f);
    const float out_m = std::max(glm::length(out), 0.05f);
    return 2 * glm::dot(out / out_m - in / in_m, toward) / (in_m + out_m);
}

/// Within the surface, so a wall or a loop that needs no steering counts as straight.
float curvature_through(const Route::Node& before, const Route::Node& node, const Route::Node& after) {
    return bend_through(before, node, after, node.section->left);
}

/// How sharply the line falls away from the surface's own plane. It is negative in a dip.
float crest_through(const Route::Node& before, const Route::Node& node, const Route::Node& after) {
    return bend_through(before, node, after, -node.section->up);
}

/// A jump or a loop is taken down its middle.
Lane line_lane(const Route::Node& node) {
    if (is_rigid(node.section->kind)) return {node.lane.clamped(0), node.lane.clamped(0)};
    return {std::min(node.lane.right_m + line_margin_m, node.lane.middle_m()),
            std::max(node.lane.left_m - line_margin_m, node.lane.middle_m())};
}

}  // namespace

Route::Route(const TrackCircuit& circuit, const VenueWorld& world, ShortcutSet shortcuts) : layout_(&circuit.layout()) {
    const std::vector<Lane> between_toys = lanes_between_toys(*layout_, world.venue());
    const std::vector<std::uint32_t> path = sections_along(*layout_, shortcuts);
    for (std::size_t step = 0; step + 1 < path.size(); step += 2) {
        Lane lane = circuit.lanes()[path[step]];
        for (const Lane& other :
             {circuit.lanes()[path[step + 1]], between_toys[path[step]], between_toys[path[step + 1]]}) {
            const Lane both{std::max(lane.right_m, other.right_m), std::min(lane.left_m, other.left_m)};
            if (both.right_m <= both.left_m) lane = both;
        }
        const Section& section = layout_->sections[path[step]];
        nodes_.push_back({&section, lane, surface_at(section, world)});
    }
    narrow_toward_obstacles();
    for (Node& node : nodes_) node.across_m = line_lane(node).clamped(0);
    for (const std::size_t stride : {4, 2, 1}) smooth(stride);
    for (std::size_t index = 0; Node & node : nodes_) {
        node.curvature = curvature_through((*this)[index + size() - 1], node, (*this)[index + 1]);
        node.length_m = glm::distance(node.position(), (*this)[++index].position());
    }
}

/// So that a car that keeps within each node's lane has time to reach the next.
void Route::narrow_toward_obstacles() {
    const auto lead_into = [](Lane& lane, const Lane& next) {
        lane = {lane.clamped(next.right_m - swerve), lane.clamped(next.left_m + swerve)};
    };
    for (std::size_t index = 2 * size(); index-- > 0;) lead_into(nodes_[index % size()].lane, (*this)[index + 1].lane);
}

/// Moves each node across until it bends as its neighbours do, which spreads every corner over all the room there is.
void Route::smooth(std::size_t stride) {
    const std::size_t count = size();
    if (count < 6 * stride) return;
    for (int pass = 0; pass < smoothing_passes; ++pass) {
        for (std::size_t index = 0; index < count; ++index) {
            Node& node = nodes_[index];
            const Node& before = (*this)[index + count - stride];
            const Node& after = (*this)[index + stride];
            float wanted = (curvature_through((*this)[index + count - 2 * stride], before, node) +
                            curvature_through(node, after, (*this)[index + 2 * stride])) /
                           2;
            if (std::abs(wanted) < flat_out_curvature) wanted *= 1 - tautness;
            const float spans =
                glm::distance(before.position(), node.position()) * glm::distance(node.position(), after.position());
            node.across_m =
                line_lane(node).clamped(node.across_m + (curvature_through(before, node, after) - wanted) * spans / 3);
        }
    }
}

/// It must come down with room to spare before the end of the piece.
float Route::jump_limit_mps(const Section& lip) const {
    constexpr float spare_m = 1.5f;
    const std::vector<std::uint32_t>& points = layout_->strands[lip.strand].point_sections;
    const Vec3 end = layout_->sections[points[lip.piece + 1]].centre;
    const JumpShape shape(layout_->sections[points[lip.piece]].centre, end);
    float speed_mps = unlimited_mps;
    while (speed_mps > JumpShape::least_speed_mps + 1 &&
           shape.range_m(speed_mps) > glm::distance(on_ground(lip.centre), on_ground(end)) - spare_m)
        speed_mps -= 0.25f;
    return speed_mps;
}

std::vector<float> Route::speed_limits(const Handling& car, float daring) const {
    std::vector<float> limits;
    for (std::size_t index = 0; const Node& node : nodes_) {
        const Handling here = car.on(node.surface);
        const float bend =
            (std::abs((*this)[index + size() - 1].curvature + 2 * node.curvature + (*this)[index + 1].curvature)) / 4;
        const float curvature = std::max(bend, 0.01f) / daring;
        limits.push_back(std::min(std::sqrt(here.cornering_mps2 / curvature), here.max_turn_rate / curvature));
        const float crest = crest_through((*this)[index + size() - 1], node, (*this)[index + 1]);
        if (crest > 0 && node.section->kind != Piece::Kind::Jump)
            limits.back() = std::min(limits.back(), std::sqrt(held_mps2 / crest));
        const bool is_before_gap = (*this)[++index].section->ground == Section::Ground::Gap;
        if (is_before_gap && node.section->ground != Section::Ground::Gap)
            limits.back() = jump_limit_mps(*node.section);
    }
    for (std::size_t index = 2 * size(); index-- > 0;) {
        const Node& node = (*this)[index];
        const float next_mps = limits[(index + 1) % size()];
        // A jump is mostly flown, and the brakes do nothing in the air.
        const float braking_mps2 =
            car.on(node.surface).braking_mps2 * daring * (node.section->kind == Piece::Kind::Jump ? 0.25f : 0.9f);
        float& limit = limits[index % size()];
        limit = std::min(limit, std::sqrt(next_mps * next_mps + 2 * braking_mps2 * node.length_m));
        if (node.section->ground == Section::Ground::Gap) limit = std::max(limit, JumpShape::least_speed_mps + 1);
    }
    return limits;
}

float Route::seconds_for(const Handling& car) const {
    const std::vector<float> limits = speed_limits(car, 1);
    float speed_mps = car.top_speed_mps;
    float seconds = 0;
    for (std::size_t index = 0; const Node& node : nodes_) {
        const Handling here = car.on(node.surface);
        const float step = node.length_m / speed_mps;
        seconds += step;
        speed_mps += std::clamp(here.top_speed_mps - speed_mps, -here.coasting_mps2 * step, here.drive_mps2 * step);
        speed_mps = std::max(std::min(speed_mps, limits[index++]), 1.0f);
    }
    return seconds;
}

const Route& RouteBook::by(ShortcutSet shortcuts, const VenueWorld& world) {
    static_assert(std::tuple_size_v<decltype(routes_)> == 1U << track_limits::shortcuts);
    std::unique_ptr<Route>& route = routes_[shortcuts];
    if (!route) route = std::make_unique<Route>(*circuit_, world, shortcuts);
    return *route;
}

ShortcutSet RouteBook::quickest_for(const Handling& car, const VenueWorld& world) {
    const TrackLayout& layout = circuit_->layout();
    ShortcutSet quickest = 0;
    for (std::size_t strand = 1; strand < layout.strands.size(); ++strand) {
        const Strand& way = layout.strands[strand];
        const ShortcutSet shortcut = 1U << (strand - 1);
        const bool is_blocked =
            std::ranges::any_of(circuit_->lanes().subspan(way.first(), way.last() - way.first()), &Lane::is_blocked);
        if (!is_blocked && by(shortcut, world).seconds_for(car) < by(0, world).seconds_for(car)) quickest |= shortcut;
    }
    return quickest;
}

}  // namespace yard::rc
