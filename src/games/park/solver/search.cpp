#include "games/park/solver/search.h"

#include <array>
#include <deque>
#include <queue>
#include <unordered_set>

#include "games/park/solver/curves.h"

namespace yard::park {
namespace {

/// Every move turns by whole notches, so headings stay on a table and need no trigonometry.
constexpr int notches = 288;
constexpr int full_lock_notches = 2;  ///< In one step of the space's spacing.
constexpr int steps_per_move = 4;
constexpr int notches_per_bin = 4;
constexpr float coarse_cell_m = 0.42f;
constexpr float fine_cell_m = 0.1f;

/// An inflated heuristic finds a good path far sooner than the best one.
constexpr float seconds_per_metre_left = 0.3f;
constexpr float seconds_per_pushing_step = 0.6f;
/// A first way is seldom much worse than the best, so the search goes on only a little.
constexpr int expansions_after_first_way = 12'000;

/// Among a pile of things an expansion is slower, so it uses more of the budget.
constexpr int things_per_expansion = 64;

struct Move {
    std::int8_t gear;  ///< As it will be driven, toward the bay.
    std::int8_t lock;
    std::int8_t steps;
};

struct Node {
    Vec2 axle;
    float seconds;  ///< From here to the bay.
    int toward_bay;
    std::int16_t notch;
    Move move;  ///< That leads from here to the next node.
};

class Searcher {
public:
    explicit Searcher(const SearchProblem& search) : search_(&search), space_(search.space) {
        for (int notch = 0; notch < notches; ++notch) {
            noses_[notch] = driven({{}, search.bay.nose}, 2 * pi * notch / notches, 1).nose;
        }
    }

    std::optional<Path> run() {
        add_goals();
        for (int left = search_->max_expansions; left > 0 && !open_.empty() && open_.top().first < best_seconds_;) {
            if (space_.budget->is_spent()) break;
            const int index = open_.top().second;
            open_.pop();
            if (!closed_.insert(cell_of(nodes_[index])).second) continue;
            space_.budget->charge_expansion();
            left -= static_cast<int>(space_.surroundings->near(nodes_[index].axle).size()) / things_per_expansion;
            if (try_to_finish(index, --left)) left = std::min(left, expansions_after_first_way);
            for (const std::int8_t gear : {1, -1}) {
                for (std::int8_t lock = -full_lock_notches; lock <= full_lock_notches; ++lock)
                    extend(index, {gear, lock, 0});
            }
        }
        return best_;
    }

private:
    [[nodiscard]] AxlePose axle_pose_of(const Node& node) const { return {node.axle, noses_[node.notch]}; }
    [[nodiscard]] float curvature_of(Move move) const { return move.lock / (full_lock_notches * space_.radius_m); }

    [[nodiscard]] Waypoint waypoint_of(const Node& node, Move move) const {
        return {axle_pose_of(node), move.gear * space_.spacing_m(), curvature_of(move),
                space_.clearance_at(axle_pose_of(node))};
    }

    /// One step of the move, forward in time or backward.
    [[nodiscard]] Node stepped(Node node, Move move, int time) const {
        const Vec2 nose = noses_[node.notch];
        node.notch = static_cast<std::int16_t>((node.notch + notches + time * move.gear * move.lock) % notches);
        node.axle += (nose + noses_[node.notch]) * (time * move.gear * space_.spacing_m() / 2);
        return node;
    }

    /// A move that an obstacle cut short is told apart more finely, which is what shuffling into a gap needs.
    [[nodiscard]] std::uint64_t cell_of(const Node& node) const {
        const bool is_fine = node.move.steps < steps_per_move;
        const glm::ivec2 cell = glm::floor((node.axle - search_->bay.centre) / (is_fine ? fine_cell_m : coarse_cell_m));
        const int bin = node.notch / (is_fine ? notches_per_bin / 2 : notches_per_bin);
        const std::uint64_t place = (cell.x + 0x8000LL) * 0x10000 + cell.y + 0x8000;
        return (place * notches + bin) * 4 + (is_fine ? 2 : 0) + (node.move.gear > 0 ? 1 : 0);
    }

    void add(const Node& node) {
        const float metres_left = search_->reach->distance_to(space_.centre_of(axle_pose_of(node)));
        if (metres_left == Reachability::never || closed_.contains(cell_of(node))) return;
        open_.emplace(node.seconds + metres_left * seconds_per_metre_left, nodes_.size());
        nodes_.push_back(node);
    }

    /// Goal poses all over the bay. Those that are off centre or askew cost a little, so a tidy one wins if it can.
    void add_goals() {
        const OrientedRect& bay = search_->bay;
        for (const int notch : {0, 3, -3, 6, -6}) {
            const Vec2 nose = noses_[(notch + notches) % notches];
            const Vec2 skew = glm::abs(Vec2(glm::dot(nose, left_of(bay.nose)), glm::dot(nose, bay.nose)));
            const Vec2 play = bay.half - skew * space_.half_size.y - Vec2(skew.y, skew.x) * space_.half_size.x;
            if (notch != 0 && std::min(play.x, play.y) < 0.05f) continue;
            for (int place = 0; place < 49; ++place) {
                const Vec2 share = Vec2(glm::ivec2(place % 7, place / 7) - 3) / 3.0f;
                const Vec2 offset = share * glm::max(play - 0.05f, 0.0f);
                const Vec2 centre = bay.centre + left_of(bay.nose) * offset.x + bay.nose * offset.y;
                const Node goal{.axle = centre - nose * space_.half_wheelbase_m,
                                .seconds = 1.5f * glm::length(share) + 0.3f * std::abs(notch),
                                .toward_bay = -1,
                                .notch = static_cast<std::int16_t>((notch + notches) % notches)};
                if (space_.clearance_at(axle_pose_of(goal)) >= space_.margin_m) add(goal);
            }
        }
    }

    [[nodiscard]] float toll_at(AxlePose pose) const {
        PlanningSpace props = space_;
        props.surroundings = search_->pushable;
        return props.surroundings != nullptr && props.clearance_at(pose) < 0 ? seconds_per_pushing_step : 0;
    }

    /// Adds the node from which this move, or as much of it as there is room for, would lead to the given one.
    void extend(int index, Move move) {
        Node node = nodes_[index];
        Waypoint later{.travel_m = static_cast<float>(node.move.gear), .curvature = curvature_of(node.move)};
        for (; move.steps < steps_per_move; ++move.steps) {
            const Node earlier = stepped(node, move, -1);
            const Waypoint point = waypoint_of(earlier, move);
            if (point.clearance_m < space_.margin_m) break;
            node = earlier;
            node.seconds += seconds_for(later, point) + toll_at(point.pose);
            later = point;
        }
        node.toward_bay = index;
        node.move = move;
        if (move.steps > 0) add(node);
    }

    /// Curves are costly, so they are tried more often the nearer the spawn is.
    bool try_to_finish(int index, int turn) {
        const Node& node = nodes_[index];
        const float metres_left = search_->reach->distance_to(space_.centre_of(axle_pose_of(node)));
        if (turn % (1 + static_cast<int>(metres_left * metres_left / 40)) != 0) return false;
        const Waypoint spawn{.pose = search_->spawn, .clearance_m = space_.clearance_at(search_->spawn)};
        std::optional<Path> path = join(spawn, axle_pose_of(node), space_, best_seconds_ - node.seconds);
        if (!path) return false;

        float seconds = seconds_for(*path) + node.seconds + seconds_for(path->back(), waypoint_of(node, node.move));
        for (const Waypoint& point : *path) seconds += toll_at(point.pose);
        if (seconds >= best_seconds_) return false;
        for (int at = index; nodes_[at].toward_bay >= 0; at = nodes_[at].toward_bay) {
            Node current = nodes_[at];
            for (int step = 0; step < current.move.steps; ++step) {
                current = stepped(current, current.move, 1);
                path->push_back(waypoint_of(current, current.move));
            }
        }
        best_seconds_ = seconds;
        best_ = std::move(path);
        return true;
    }

    using Entry = std::pair<float, int>;

    const SearchProblem* search_;
    PlanningSpace space_;
    std::array<Vec2, notches> noses_;
    std::deque<Node> nodes_;
    std::priority_queue<Entry, std::deque<Entry>, std::greater<>> open_;
    std::unordered_set<std::uint64_t> closed_;  ///< Never iterated, so its order cannot matter.
    std::optional<Path> best_;
    float best_seconds_ = Reachability::never;
};

}  // namespace

std::optional<Path> find_path(const SearchProblem& search) { return Searcher(search).run(); }

}  // namespace yard::park
