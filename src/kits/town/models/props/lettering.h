// lettering.h: block capitals for signs and liveries.
#pragma once

#include <string_view>

#include "engine/geometry/modeller.h"

namespace yard::models {

/// One flat line of text, centred on the origin and facing +Z. It has every capital but Q, and '^' for an
/// arrow; any other character leaves a space.
Shape& add_lettering(Modeller& model, const Material& material, std::string_view text, float height);

}  // namespace yard::models
