// cutaway.h: makes the selected part stand out: what hides any of it fades away, and the rest turn pale.
#pragma once

#include "engine/exhibit/explode_plan.h"

namespace yard::exhibit {

class Cutaway {
public:
    struct LineOfSight {
        int part = -1;  ///< With -1, every part fades back in.
        Vec3 eye{0};
        float explode = 0;
    };

    explicit Cutaway(std::size_t part_count) : parts_(part_count) {}

    /// Scanning a whole model is slow, so it is done again only once the line of sight has changed enough.
    void aim(const LineOfSight& sight, const ExhibitModel& model, const ExplodePlan& plan);
    /// Returns whether anything has changed.
    bool fade(float elapsed_s);
    [[nodiscard]] float opacity_of(std::size_t part) const { return parts_[part].opacity; }
    [[nodiscard]] float paleness_of(std::size_t part) const { return parts_[part].paleness; }
    /// That of the palest part.
    [[nodiscard]] float paleness() const { return std::ranges::max(parts_, {}, &Part::paleness).paleness; }

private:
    struct Part {
        bool is_in_the_way = false;
        bool is_background = false;
        float opacity = 1;
        float paleness = 0;
    };

    std::vector<Part> parts_;
    LineOfSight sight_;
};

}  // namespace yard::exhibit
