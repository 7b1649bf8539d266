// artwork.h: lines and lettering, painted into a texture. Lengths are in millimetres, from its top left corner.
#pragma once

#include <string_view>

#include "engine/geometry/mesh.h"
#include "engine/geometry/outline.h"

namespace yard::pc::machine {

/// From one letter to the next, in heights. A letter itself is 0.6 wide.
inline constexpr float letter_pitch = 0.92f;

/// The strokes of Artwork::text, which are drawn a sixth of their height wide.
[[nodiscard]] std::vector<Outline> lettering(std::string_view words, Vec2 corner, float height);

class Artwork {
public:
    Artwork(Vec2 size, Colour background);

    /// A rectangle, to the nearest texel.
    void fill(Colour colour, Vec2 from, Vec2 to);
    /// With round ends, so from a point to itself it is a dot.
    void line(Colour colour, Vec2 from, Vec2 to, float width);
    void path(Colour colour, const Outline& points, float width);
    /// From its top left corner. It has capitals, digits, , - . / : ; and ^ for degrees. Anything else is a space.
    void text(Colour colour, std::string_view words, Vec2 corner, float height);

    [[nodiscard]] std::shared_ptr<const Texture> texture() const { return texture_; }

private:
    std::shared_ptr<Texture> texture_ = std::make_shared<Texture>();
};

}  // namespace yard::pc::machine
