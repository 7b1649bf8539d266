// surface_programs.h: the surface shader, whole and in the forms that leave out what a draw does not need.
//
// The whole one can draw anything, so it draws the first frame, and stands in for any other until that is compiled.
#pragma once

#include <forward_list>

#include "engine/frame/frame_plan.h"
#include "engine/render/program.h"

namespace yard::gl {

class SurfacePrograms {
public:
    /// No form has a feature that `whole_features` lacks.
    SurfacePrograms(std::string defines, Features whole_features)
        : defines_(std::move(defines)), whole_features_(whole_features) {}

    void begin_frame(const FramePlan& plan);
    [[nodiscard]] Program& whole(Quality quality) { return add(quality != Quality::Low, whole_features_); }
    /// The best that is ready. If there could be a better, at most one in each frame starts compiling.
    [[nodiscard]] Program& best_for(Quality quality, Features features);

private:
    struct Variant {
        Variant(bool is_fine, Features features, const std::string& defines);

        bool is_fine;
        Features features;
        Program program;
        int frames_to_wait = 0;
        std::optional<bool> is_linked;
    };

    [[nodiscard]] Variant* find(bool is_fine, Features features);
    Program& add(bool is_fine, Features features);

    std::string defines_;
    Features whole_features_;
    std::forward_list<Variant> variants_;
    bool may_start_ = false;
    bool must_wait_ = true;
};

}  // namespace yard::gl
