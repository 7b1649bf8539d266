// progressive_renderer.h: draws a model from a file in an exhibit's room, plainly at first, as a Progression says.
//
// It draws one view. It has no ambient pass and makes no levels of detail, since neither would find any work there.
#pragma once

#include "engine/render/renderer.h"

namespace yard::gl {

/// On the context that is current.
[[nodiscard]] std::unique_ptr<Renderer> make_progressive_renderer(const std::string& canvas_selector,
                                                                  bool has_float_targets);

}  // namespace yard::gl
