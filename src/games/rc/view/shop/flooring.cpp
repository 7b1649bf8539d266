#include "games/rc/view/shop/flooring.h"

#include "engine/core/random.h"
#include "engine/geometry/modeller.h"

namespace yard::rc {
namespace {

std::array<std::uint8_t, 4> grey(float share) {
    const auto level = static_cast<std::uint8_t>(255 * share);
    return {level, level, level, 0};
}

}  // namespace

Flooring boards() {
    constexpr int rows = 16;
    constexpr glm::ivec2 size{256, 512};
    constexpr int row_texels = size.y / rows;
    constexpr int board_texels = size.x / 2;
    auto texture = std::make_shared<Texture>(size);
    for (int y = 0; y < size.y; ++y) {
        Random row(y / row_texels);
        const auto stagger = static_cast<int>(row.below(size.x));
        const std::array tones{row.between(0.8f, 1), row.between(0.8f, 1)};
        const float grain = Random(y).between(0.94f, 1);
        for (int x = stagger; x < stagger + size.x; ++x) {
            const bool is_joint = y % row_texels == 0 || x % board_texels == 0;
            texture->texels.push_back(grey(is_joint ? 0.58f : tones[x / board_texels % 2] * grain));
        }
    }
    return {texture, {2.4f, 2}};
}

Flooring tiles(float side_m, float dark_share) {
    constexpr int side = 128;
    auto texture = std::make_shared<Texture>(glm::ivec2(2 * side));
    for (int y = 0; y < 2 * side; ++y) {
        for (int x = 0; x < 2 * side; ++x) {
            const float share = x / side == y / side ? 1 : dark_share;
            texture->texels.push_back(grey(x % side < 2 || y % side < 2 ? 0.7f * dark_share : share));
        }
    }
    return {texture, Vec2(2 * side_m)};
}

Node floor_of(const Flooring& flooring, const Material& material, Vec2 from, Vec2 to, float height_m) {
    Modeller model;
    model.patch(material, {from, {to.x, from.y}, to, {from.x, to.y}}).at(0, height_m, 0);
    return {.mesh = model.finish(flooring.texture, x_axis * flooring.size_m.x, z_axis * flooring.size_m.y),
            .casts_shadow = false};
}

}  // namespace yard::rc
