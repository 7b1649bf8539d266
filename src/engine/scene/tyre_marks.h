// tyre_marks.h: marks that wheels leave on any surface. Only new ones are uploaded, and the oldest fade and give way.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/scene/sprite.h"

namespace yard {

class TyreMarks {
public:
    static constexpr std::uint32_t capacity = 2048;

    void add(const Sprite& mark);
    void clear();

    /// Mark number n, counted from the last clearing, is at n % capacity.
    [[nodiscard]] std::span<const Sprite> ring() const { return ring_; }
    [[nodiscard]] std::uint32_t laid() const { return laid_; }
    [[nodiscard]] std::uint32_t clearings() const { return clearings_; }

private:
    std::vector<Sprite> ring_;
    std::uint32_t laid_ = 0;
    std::uint32_t clearings_ = 0;
};

struct Tread {
    float width_m = 0.2f;
    Colour colour = 0;  ///< Multiplies the surface's.
    float opacity = 0.3f;
};

/// Joins one wheel's points of contact into marks.
class TyreTrack {
public:
    /// Returns whether it laid a mark, which it does every two widths. A jump of over twenty starts a new track.
    bool roll_to(TyreMarks& marks, Vec3 contact, Vec3 normal, const Tread& tread);
    void lift() { from_.reset(); }

private:
    std::optional<Vec3> from_;
};

}  // namespace yard
