// A hybrid A* search: it lays short pieces from the end, and from each tries Dubins paths to the start. The grid of
// clearances is coarse, so the track's own checks have the last word on each way that it finds.
#include "games/rc/editor/closing.h"

#include <queue>

#include "engine/core/angles.h"
#include "engine/core/numerals.h"
#include "games/rc/editor/clearance.h"
#include "games/rc/editor/commands.h"
#include "games/rc/editor/dubins.h"
#include "games/rc/editor/palette.h"
#include "games/rc/track/pieces.h"

namespace yard::rc::editor {
namespace {

constexpr int most_expansions = 1200;
constexpr int most_full_checks = 60;
constexpr int most_pieces_taken_back = 6;

constexpr float widest_join_m = 4;
constexpr float shortest_join_piece_m = 2.5f;
constexpr float longest_join_piece_m = 24;
constexpr float steepest_join = 0.34f;
constexpr float flat_out_radius_m = 6;
constexpr float tightest_radius_m = 3.2f;
constexpr float climb_m = 1.25f;
/// Above 1 the search is quicker, and its way a little longer than the best.
constexpr float greed = 1.8f;

// What these cost, as metres of plain track.
constexpr float piece_cost_m = 1;
constexpr float tight_turn_cost_m = 1.5f;
constexpr float level_crossing_cost_m = 1.5f;
constexpr float grazing_cost_m = 8;
constexpr float climbing_cost_m = 2;

constexpr std::array<DubinsPath::Leg, 4> moves{
    {{6, 0}, {6, radians(30)}, {6, radians(60)}, {tightest_radius_m * radians(75), radians(75)}}};

using Way = std::vector<Waypoint>;

Waypoint turned_about(const Waypoint& point) { return {point.position, point.heading + pi}; }

/// The path's points after `from`, rising evenly to `to`, which is the last.
Way way_along(const DubinsPath& path, const Waypoint& from, const Waypoint& to) {
    Way way;
    Waypoint point = from;
    float along_m = 0;
    float last_m = 0;
    for (const auto& [length_m, turn] : path.legs) {
        const float pieces = std::ceil(std::max(length_m / longest_join_piece_m, std::abs(turn) / radians(91)));
        for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
            point = point.advanced(length_m / pieces, turn / pieces);
            along_m += length_m / pieces;
            point.position.y = glm::mix(from.position.y, to.position.y, along_m / path.length_m());
            if (std::min(along_m - last_m, path.length_m() - along_m) < shortest_join_piece_m) continue;
            way.push_back(point);
            last_m = along_m;
        }
    }
    way.push_back(to);
    return way;
}

class JoinSearch {
public:
    /// A search finds its way out of a tight place far more easily than into one, so it can go from either end.
    JoinSearch(const Document& document, bool is_backward)
        : document_(document),
          is_backward_(is_backward),
          clearance_(document.plan().bounds, document.analysis().solids),
          open_(document.track()),
          piece_{.width_m = std::min(next_piece(open_).width_m, widest_join_m)} {
        clearance_.add_track(document.analysis().layout);
        // Or the join would bend the pieces that are there.
        const std::vector<float> headings = headings_of(open_);
        open_.points.front().heading_degrees = headings.front() / radians(1);
        open_.points.back().heading_degrees = headings.back() / radians(1);
        const Waypoint start{open_.points.front().position, headings.front()};
        const Waypoint end{open_.points.back().position, headings.back()};
        goal_ = is_backward ? turned_about(end) : start;
        push({.way = {is_backward ? turned_about(start) : end}});
    }

    std::optional<Track> run() {
        if (std::optional<Track> met = joined_where_it_ends()) return met;
        for (int expansions = 0, checks = 0;
             !queue_.empty() && expansions < most_expansions && checks < most_full_checks;) {
            const std::size_t index = queue_.top().second;
            queue_.pop();
            if (nodes_[index].is_home) {
                ++checks;
                if (std::optional<Track> track = checked(track_through(index))) return track;
            } else if (visited_.insert(key_of(nodes_[index].way.back())).second) {
                ++expansions;
                try_ways_home(index);
                try_moves(index);
            }
        }
        return std::nullopt;
    }

    /// After a run that failed: whether it had tried every way.
    [[nodiscard]] bool is_exhausted() const { return queue_.empty(); }

private:
    struct Node {
        Way way;  ///< From its parent's last point.
        std::size_t parent = 0;
        float cost_m = 0;
        bool is_home = false;
    };

    [[nodiscard]] static std::uint32_t key_of(const Waypoint& point) {
        const glm::uvec3 cell(point.position / Vec3(2.5f, climb_m, 2.5f) + Vec3(64, 0.5f, 64));
        const auto bearing = static_cast<std::uint32_t>(std::lround(wrapped(point.heading, pi) / radians(30))) % 12;
        return ((cell.x * 128 + cell.z) * 16 + cell.y) * 12 + bearing;
    }

    void push(Node node) {
        const Waypoint& at = node.way.back();
        const float left_m = node.is_home ? 0
                                          : dubins_paths(at, goal_, tightest_radius_m).front().length_m() +
                                                climbing_cost_m * std::abs(at.position.y - goal_.position.y);
        queue_.emplace(node.cost_m + greed * left_m, nodes_.size());
        nodes_.push_back(std::move(node));
    }

    void try_way(std::size_t parent, Way way, bool is_home) {
        float cost_m = nodes_[parent].cost_m;
        for (Waypoint from = nodes_[parent].way.back(); const Waypoint& to : way) {
            const std::optional<float> more_m = cost_between(std::exchange(from, to), to);
            if (!more_m) return;
            cost_m += *more_m;
        }
        push({std::move(way), parent, cost_m, is_home});
    }

    void try_ways_home(std::size_t index) {
        const Waypoint from = nodes_[index].way.back();
        if (glm::distance(from.position, goal_.position) < longest_join_piece_m) try_way(index, {goal_}, true);
        for (const float radius_m : {9.0f, flat_out_radius_m, tightest_radius_m}) {
            const std::vector<DubinsPath> paths = dubins_paths(from, goal_, radius_m);
            for (const DubinsPath& path : std::span(paths).first(2)) try_way(index, way_along(path, from, goal_), true);
        }
    }

    void try_moves(std::size_t index) {
        const Waypoint from = nodes_[index].way.back();
        for (const auto& [length_m, turn] : moves) {
            for (const float side : std::span(Section::sides).first(turn == 0 ? 1 : 2)) {
                Waypoint to = from.advanced(length_m, side * turn);
                for (const float rise_m : {0.0f, climb_m, -std::min(climb_m, from.position.y)}) {
                    to.position.y = from.position.y + rise_m;
                    if (!visited_.contains(key_of(to))) try_way(index, {to}, false);
                    if (rise_m > 0 && from.position.y == 0) break;
                }
            }
        }
    }

    /// Nothing if a piece cannot be laid there.
    std::optional<float> cost_between(const Waypoint& from, const Waypoint& to) {
        const float run_m = glm::distance(on_ground(from.position), on_ground(to.position));
        const float rise_m = std::abs(to.position.y - from.position.y);
        if (run_m < shortest_join_piece_m - 0.4f || rise_m > steepest_join * run_m) return std::nullopt;
        sections_.clear();
        lay_piece(sections_, piece_, {from.position, from.heading}, {to.position, to.heading});
        sections_.push_back({to.position});
        float cost_m = piece_cost_m + climbing_cost_m * rise_m;
        Vec2 way = on_ground(facing(from.heading) * z_axis);
        for (std::size_t index = 0; index + 1 < sections_.size(); ++index) {
            const Vec2 step = on_ground(sections_[index + 1].centre - sections_[index].centre);
            const float step_m = glm::length(step);
            const float curvature = glm::distance(step / step_m, way) / step_m;
            way = step / step_m;
            const std::optional<float> room_m = cost_across(sections_[index].centre, Vec3(way.y, 0, -way.x));
            if (!room_m || !(curvature < 1.15f / tightest_radius_m)) return std::nullopt;
            cost_m += step_m * (1 + *room_m + tight_turn_cost_m * std::max(curvature * flat_out_radius_m - 1, 0.0f));
        }
        return cost_m;
    }

    /// For each metre of track there.
    [[nodiscard]] std::optional<float> cost_across(Vec3 centre, Vec3 left) const {
        float cost_m = 0;
        for (const float share : {0.0f, -0.35f, 0.35f, -0.7f, 0.7f, -1.0f, 1.0f}) {
            const Vec3 place = centre + left * (share * piece_.width_m / 2);
            const Clearance::Crossing crossing = clearance_.crossing(place);
            if (clearance_.is_outside(place)) return std::nullopt;
            if (crossing == Clearance::Crossing::Level) cost_m += level_crossing_cost_m;
            if (crossing != Clearance::Crossing::Blocked && !clearance_.is_solid(place)) continue;
            if (std::abs(share) < 0.5f) return std::nullopt;
            cost_m += grazing_cost_m;
        }
        return cost_m;
    }

    [[nodiscard]] Track track_through(std::size_t index) const {
        Way way;
        for (; index > 0; index = nodes_[index].parent)
            way.insert(way.begin(), nodes_[index].way.begin(), nodes_[index].way.end());
        way.pop_back();
        if (is_backward_) {
            std::ranges::reverse(way);
            std::ranges::transform(way, way.begin(), turned_about);
        }
        Track track = open_;
        track.points.back().piece = piece_;
        for (const Waypoint& point : way) track.points.push_back({point.position, point.heading / radians(1), piece_});
        return track;
    }

    /// If the end has been brought to the start, the last piece goes to the start instead.
    [[nodiscard]] std::optional<Track> joined_where_it_ends() const {
        Track track = open_;
        if (glm::distance(track.points.back().position, track.points.front().position) > 2 * shortest_join_piece_m)
            return std::nullopt;
        track.points.pop_back();
        return checked(std::move(track));
    }

    /// The closed track, if it has only faults that the open one has.
    [[nodiscard]] std::optional<Track> checked(Track track) const {
        track.is_closed = true;
        Edit edit = document_.edit_to(std::move(track), {}, {});
        if (!edit.verdict) return std::nullopt;
        const auto is_known = [&](const TrackFault& fault) {
            return std::ranges::any_of(document_.analysis().faults, [&](const TrackFault& old) {
                return old.kind == fault.kind && old.strand == fault.strand && old.piece == fault.piece;
            });
        };
        if (!std::ranges::all_of(faults_in(edit.content, document_.plan()), is_known)) return std::nullopt;
        return std::move(edit.content);
    }

    const Document& document_;
    bool is_backward_;
    Clearance clearance_;
    Track open_;
    Piece piece_;
    Waypoint goal_;

    std::vector<Node> nodes_;
    using Ranked = std::pair<float, std::size_t>;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> queue_;
    std::unordered_set<std::uint32_t> visited_;
    std::vector<Section> sections_;
};

std::optional<Track> joined(const Document& document) {
    JoinSearch forward(document, false);
    if (std::optional<Track> closed = forward.run(); closed || forward.is_exhausted()) return closed;
    return JoinSearch(document, true).run();
}

}  // namespace

Edit closing(const Document& document) {
    if (document.track().is_closed) return document.refusal("The lap is closed already.");
    Document shortened = document;
    for (int taken = 0; taken <= most_pieces_taken_back; ++taken) {
        if (std::optional<Track> closed = joined(shortened)) {
            const std::string note = taken > 0 ? ", after taking back " + counted(taken, "piece") + " for room" : "";
            return {std::move(*closed), {}, "Closed the loop" + note};
        }
        if (!shortened.apply(deleting(shortened, {last_point(shortened.track())}))) break;
    }
    return document.refusal("No way back to the start was found. Make room behind the start or ahead of the end.");
}

}  // namespace yard::rc::editor
