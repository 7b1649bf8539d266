// airflow.h: streaks of air through a case fan, just after it is picked up or turned round.
#pragma once

#include "engine/scene/sprite.h"
#include "games/pc/sim/bench_view_state.h"

namespace yard::pc {

class Airflow {
public:
    explicit Airflow(const BenchViewState& state);

    /// Returns whether anything has changed. With reduced motion there are none.
    bool advance(const BenchViewState& state, float elapsed_s, bool reduced_motion);
    /// The fan's frame draws air in from its own +Z.
    void add(Part fan, const Pose& frame, std::vector<Sprite>& sprites) const;

private:
    struct Stream {
        bool is_reversed = false;
        bool is_held = false;
        float left_s = 0;
    };

    std::array<Stream, 2> streams_;  ///< The front fan's, and the rear's.
};

}  // namespace yard::pc
