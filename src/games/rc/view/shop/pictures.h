// pictures.h: the artwork on the shop's boxes, books and posters.
#pragma once

#include "engine/core/random.h"
#include "games/rc/view/shop/decal_painter.h"

namespace yard::rc {

/// Reaches about 1 from the origin, and is up to three coats thick. The subjects repeat.
void paint_picture(DecalPainter paint, std::size_t subject);
[[nodiscard]] std::size_t any_subject(Random& random);
/// One word that goes with the picture.
[[nodiscard]] std::string_view picture_title(std::size_t subject);

/// Neon words and a neon rim, on a dark board. The words are 1 high.
void paint_sign(DecalPainter paint, std::string_view words, Colour colour);

/// A toy town from above, with a road along x through its middle. It is four coats thick.
void paint_town(DecalPainter paint, Vec2 size);

}  // namespace yard::rc
