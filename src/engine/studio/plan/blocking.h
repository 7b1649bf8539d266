// blocking.h: which parts stand in the way of which, along the model's axes.
#pragma once

#include <array>

#include "engine/exhibit/exhibit_model.h"

namespace yard::studio {

/// Direction 2n is along axis n, and the next is against it.
inline constexpr int direction_count = 6;
[[nodiscard]] constexpr int axis_of(int direction) { return direction / 2; }
[[nodiscard]] constexpr float sign_of(int direction) { return direction % 2 == 0 ? 1 : -1; }

using ByDirection = std::array<float, direction_count>;

/// Found from a coarse picture of each part's depth along each axis, so it takes time in proportion to the triangles.
class Blocking {
public:
    Blocking(std::span<const exhibit::ExhibitModel::Part* const> parts, const Bounds& whole);

    /// The share of the moving part's outline that would run into the other.
    [[nodiscard]] const ByDirection& shares(std::size_t moving, std::size_t other) const {
        return shares_[moving * count_ + other];
    }

private:
    std::size_t count_;
    std::vector<ByDirection> shares_;
};

}  // namespace yard::studio
