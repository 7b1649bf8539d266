#include "kits/palette/shades.h"

#include "engine/core/random.h"

namespace yard::palette {

Material shaded(const Material& material, float brightness) {
    Colour colour = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const float channel = (material.colour >> shift) & 0xffU;
        colour |= static_cast<Colour>(std::min(channel * brightness, 255.0f)) << shift;
    }
    return material.coloured(colour);
}

Material weathered(const Material& material, float spread, int seed) {
    return shaded(material, Random(seed).between(1 - spread, 1 + spread));
}

}  // namespace yard::palette
