#include "games/park/solver/solver.h"

#include <array>

#include "engine/core/portable.h"
#include "engine/core/text.h"
#include "games/park/sim/handling.h"
#include "games/park/solver/curves.h"
#include "games/park/solver/path_follower.h"
#include "games/park/solver/search.h"

namespace yard::park {
namespace {

/// How far the search may stray outside the rectangle that holds the spawn and the bay.
constexpr float detour_m = 50;

struct Pass {
    float margin_m;
    float lock_share;  ///< What is left of full lock is for correcting.
    int max_expansions;
    bool pushes_props = false;
};

/// In order of decreasing safety margin.
constexpr std::array passes{Pass{0.22f, 0.9f, 120'000}, Pass{0.08f, 0.95f, 200'000}, Pass{0.025f, 0.98f, 280'000},
                            Pass{0.08f, 0.95f, 200'000, true}};

class Solver {
public:
    Solver(const Course& course, std::int64_t budget)
        : course_(&course),
          budget_(budget),
          car_(rect_of(course.map.spawn_footprint().pose_at(0), course.car_size)),
          bay_(rect_of(course.map.target.pose_at(0), {course.map.target.width, 0, course.map.target.length})),
          // Where the middle of a parked car can be, at any skew.
          goal_{bay_.centre, bay_.nose, glm::max(bay_.half - car_.half, 0.0f)},
          middle_((car_.centre + bay_.centre) / 2.0f),
          extent_(glm::abs(car_.centre - middle_) + detour_m),
          walls_(surroundings_of(walls_of(course))),
          props_(surroundings_of(props_of(course))),
          everything_(surroundings_of(walls_.obstacles(), props_.obstacles())) {}

    std::expected<Replay, NoSolution> run() {
        if (course_->map.target.overlaps(course_->map.spawn_footprint())) {
            if (Replay standing = drive_along(*course_, {}, 1, budget_); standing.outcome.won) return standing;
        }
        const Reachability among_walls = reach_among(walls_);
        if (!among_walls.touches(goal_)) return std::unexpected(blocked(among_walls.blockage_before(goal_)));
        const Reachability among_everything = props_.obstacles().empty() ? among_walls : reach_among(everything_);
        for (const Pass& pass : passes) {
            const Reachability& reach = pass.pushes_props ? among_walls : among_everything;
            if (pass.pushes_props ? !props_.obstacles().empty() : reach.touches(goal_)) attempt(pass, reach);
            if (is_finished()) break;
        }
        if (best_) return *best_;
        if (budget_.is_spent()) {
            return std::unexpected(
                NoSolution{"No way to park was found within the solver's budget of work. There may still be one."});
        }
        return std::unexpected(NoSolution{ran_out_of_time_
                                              ? "No way to park was found that fits in the time limit."
                                              : "No way to park was found, though nothing shows that there is none."});
    }

private:
    [[nodiscard]] bool is_finished() const { return budget_.is_spent() || (best_ && best_->outcome.faults == 0); }

    /// What the car starts inside is left out, for it has to drive out of that somehow.
    [[nodiscard]] ClearanceGrid surroundings_of(std::vector<OrientedRect> things,
                                                const std::vector<OrientedRect>& more = {}) const {
        things.insert(things.end(), more.begin(), more.end());
        std::erase_if(things, [this](const OrientedRect& thing) { return gap_between(car_, thing) < -0.02f; });
        return {std::move(things), middle_, extent_};
    }

    [[nodiscard]] Reachability reach_among(const ClearanceGrid& surroundings) {
        return {surroundings.obstacles(), car_.half.x, car_.centre, middle_, extent_, budget_};
    }

    static NoSolution blocked(std::optional<Vec2> place) {
        if (!place) return {printed("No way to park was found. A detour of over %g m was not tried.", detour_m)};
        return {printed("The bay cannot be reached: the way is blocked near x %.1f, z %.1f.", place->x, place->y),
                place};
    }

    void attempt(const Pass& pass, const Reachability& reach) {
        const float wheelbase_m = course_->drive.wheelbase_m;
        const AxlePose spawn{car_.centre - car_.nose * (wheelbase_m / 2), car_.nose};
        PlanningSpace space{.surroundings = pass.pushes_props ? &walls_ : &everything_,
                            .budget = &budget_,
                            .half_size = car_.half,
                            .half_wheelbase_m = wheelbase_m / 2,
                            .radius_m = wheelbase_m / portable::tan(radians(full_lock_degrees)) / pass.lock_share};
        space.margin_m = std::min(pass.margin_m, space.clearance_at(spawn) - 0.005f);
        std::optional<Path> path =
            find_path({space, &reach, spawn, bay_, pass.max_expansions, pass.pushes_props ? &props_ : nullptr});
        if (!path) return;
        // A shortcut could go through more props than the search chose to.
        if (!pass.pushes_props) path = smoothed(std::move(*path), space);
        for (const float pace : {1.0f, 0.75f, 0.5f, 0.3f}) {
            Replay run = drive_along(*course_, *path, pace, budget_);
            ran_out_of_time_ =
                ran_out_of_time_ || run.outcome.steps > 1U * course_->map.time_limit_s * steps_per_second;
            if (run.outcome.won && (!best_ || is_better(run.outcome, best_->outcome))) best_ = std::move(run);
            if (is_finished()) return;
        }
    }

    static bool is_better(const Replay::Outcome& a, const Replay::Outcome& b) {
        return a.faults != b.faults ? a.faults < b.faults : a.score > b.score;
    }

    const Course* course_;
    Budget budget_;
    OrientedRect car_;
    OrientedRect bay_;
    OrientedRect goal_;
    Vec2 middle_;
    Vec2 extent_;
    ClearanceGrid walls_;
    ClearanceGrid props_;
    ClearanceGrid everything_;
    std::optional<Replay> best_;
    bool ran_out_of_time_ = false;
};

}  // namespace

std::expected<Replay, NoSolution> solve(const Course& course, std::int64_t budget) {
    return Solver(course, budget).run();
}

}  // namespace yard::park
