// lettering.h: block capitals for signs and liveries.
#pragma once

#include <string_view>

#include "geometry/modeller.h"

namespace yard::models {

/// One flat line of text, centred on the origin and facing +Z. It has only the letters that the kit writes;
/// any other character leaves a space, but for '^', which is an arrow.
Shape& add_lettering(Modeller& model, const Material& material, std::string_view text, float height);

}  // namespace yard::models
