#include "engine/frame/picture_sizes.h"

namespace yard {

std::vector<glm::ivec2> decoded_sizes(std::span<const glm::ivec2> sizes) {
    std::vector<glm::ivec2> decoded(sizes.begin(), sizes.end());
    for (int side = max_decoded_side; side > 0; side /= 2) {
        std::int64_t texels = 0;
        for (glm::ivec2& size : decoded) {
            while (std::max(size.x, size.y) > side) size -= size / 2;
            texels += std::int64_t{size.x} * size.y;
        }
        if (texels <= max_decoded_texels) break;
    }
    return decoded;
}

}  // namespace yard
