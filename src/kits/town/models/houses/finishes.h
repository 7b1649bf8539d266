// finishes.h: the materials of one wing of a house.
#pragma once

#include "kits/palette/palette.h"

namespace yard::models::houses {

inline constexpr Material trim = palette::satin(palette::white);

struct Finishes {
    Material wall;
    Material gable;
    Material roof;
    Material accent;
    bool has_scalloped_tiles;
    bool is_lit = true;  ///< Whether the room behind a window has its light on at night.
};

}  // namespace yard::models::houses
