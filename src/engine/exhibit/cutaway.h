// cutaway.h: takes away whatever stands between the eye and the part that is being looked at.
#pragma once

#include "engine/exhibit/explode_plan.h"

namespace yard::exhibit {

class Cutaway {
public:
    struct Sight {
        int part = -1;  ///< With none, everything comes back.
        Vec3 eye{0};
        float explode = 0;
    };

    explicit Cutaway(std::size_t part_count) : parts_(part_count) {}

    /// Casting rays at a whole model is slow, so it is done again only once the sight has changed enough.
    void aim(const Sight& sight, const Figure& figure, const ExplodePlan& plan);
    /// Returns whether anything has changed.
    bool fade(float elapsed_s);
    [[nodiscard]] float opacity_of(std::size_t part) const { return parts_[part].opacity; }

private:
    struct Part {
        bool is_in_the_way = false;
        float opacity = 1;
    };

    std::vector<Part> parts_;
    Sight sight_;
};

}  // namespace yard::exhibit
