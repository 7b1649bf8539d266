// fixed_step.h: turns frames of any length into simulation steps of one length.
#pragma once

#include <algorithm>

namespace yard {

class FixedStep {
public:
    explicit constexpr FixedStep(int steps_per_second) : steps_per_second_(steps_per_second) {}

    /// How many steps are due after this much more real time. The remainder carries over.
    constexpr int advance(double elapsed_s) {
        owed_steps_ += std::max(elapsed_s, 0.0) * steps_per_second_;
        // Rounding must not turn a frame of exactly two steps into one step now and three next time.
        const int due = static_cast<int>(owed_steps_ + 1e-6);
        owed_steps_ -= due;
        return due;
    }

    /// How far real time is into the next step, 0 to 1: where to draw between the last two states.
    [[nodiscard]] constexpr float blend() const { return static_cast<float>(std::max(owed_steps_, 0.0)); }

    constexpr void reset() { owed_steps_ = 0; }

private:
    int steps_per_second_;
    double owed_steps_ = 0;
};

}  // namespace yard
