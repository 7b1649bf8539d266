// toy_colour.h: the colours that everything in the shop is painted in.
#pragma once

#include <array>

#include "engine/core/colour.h"

namespace yard::rc::toy_colour {

inline constexpr Colour red = 0xe8453c, orange = 0xff8a24, yellow = 0xffcb2e, green = 0x43b95c, teal = 0x1fb8b0,
                        blue = 0x2f86eb, purple = 0x8b5fd6, pink = 0xf56fa8, white = 0xf8f5ec, wood = 0xdfae6e;
inline constexpr std::array rainbow{red, orange, yellow, green, teal, blue, purple, pink};

}  // namespace yard::rc::toy_colour
