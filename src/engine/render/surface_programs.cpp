#include "engine/render/surface_programs.h"

#include <utility>

#include "engine/core/text.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

/// Using a program waits for it, so the browser is first given this long to compile it in the background.
constexpr int frames_to_compile = 12;

}  // namespace

SurfacePrograms::Variant::Variant(bool is_fine, Features features, const std::string& defines)
    : is_fine(is_fine),
      features(features),
      program(shaders::mesh_vert, shaders::surface_frag,
              defines + printed("#define FEATURES %uu\n", features) + (is_fine ? "#define FINE\n" : "")) {}

void SurfacePrograms::begin_frame(const FramePlan& plan) {
    must_wait_ = !plan.is_refined_at_once;
    may_start_ = !plan.index.is_new_scene();
    for (Variant& variant : variants_)
        variant.frames_to_wait = must_wait_ ? std::max(variant.frames_to_wait - 1, 0) : 0;
}

Program& SurfacePrograms::best_for(Quality quality, Features features) {
    const bool is_fine = quality != Quality::Low;
    features &= whole_features_;
    if (Variant* found = find(is_fine, features)) {
        if (found->frames_to_wait == 0 && !found->is_linked) {
            found->program.start_compiling();
            found->is_linked = found->program.check().has_value();
        }
        return found->is_linked.value_or(false) ? found->program : whole(quality);
    }
    if (!must_wait_) return add(is_fine, features);
    if (std::exchange(may_start_, false)) {
        add(is_fine, features).start_compiling();
        variants_.front().frames_to_wait = frames_to_compile;
    }
    return whole(quality);
}

SurfacePrograms::Variant* SurfacePrograms::find(bool is_fine, Features features) {
    for (Variant& variant : variants_) {
        if (variant.is_fine == is_fine && variant.features == features) return &variant;
    }
    return nullptr;
}

Program& SurfacePrograms::add(bool is_fine, Features features) {
    Variant* found = find(is_fine, features);
    return found != nullptr ? found->program : variants_.emplace_front(is_fine, features, defines_).program;
}

}  // namespace yard::gl
