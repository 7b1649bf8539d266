#include "kits/town/models/looks/finishes.h"

#include <utility>

#include "engine/core/random.h"
#include "kits/palette/palette.h"
#include "kits/palette/shades.h"

namespace yard::models::looks {
namespace {

constexpr int bond_texels = 256;
constexpr int block_texels = 64;
constexpr int course_texels = 32;

struct FinishSpec {
    Colour colour;
    std::uint8_t roughness = 55;  ///< In hundredths, as the next two are.
    std::uint8_t mottle = 0;
    std::uint8_t variation = 0;  ///< Of brightness, between copies.
    std::uint8_t blocks_in_10_m = 0;
    std::uint8_t courses_in_10_m = 0;
    bool is_upright = false;  ///< Its courses run up a wall, and along Z on a top.
    Shading shading = Shading::Plain;
};

constexpr Colour own = 0xffffff;
constexpr auto finishes = std::to_array<FinishSpec>({
    {own},                                                  // Paint
    {0xbcb8c4},                                             // DarkPaint
    {own, 80},                                              // Striped
    {own, 95, 40},                                          // Matt
    {own, 100, 100},                                        // Earth
    {0xece6e4, 95, 25, 0, 0, 0, false, Shading::Drifted},   // Drifts
    {own, 40, 0, 0, 0, 0, false, Shading::Water},           // Sea
    {own, 20, 0, 0, 0, 0, false, Shading::Water},           // StillWater
    {own, 15, 70},                                          // Frozen
    {own, 90, 30, 0, 6, 10},                                // Flagstones
    {own, 85, 40, 0, 14, 22},                               // Setts
    {own, 90, 30, 0, 8},                                    // Kerbstones
    {own, 95, 35, 0, 17, 40},                               // Brickwork
    {own, 95, 60, 12, 12, 34},                              // Rubble
    {own, 85, 30, 0, 2, 24, true},                          // Boards
    {own, 50, 15, 0, 0, 28, true},                          // Ribs
    {own, 50, 0, 0, 0, 26},                                 // Slats
    {own, 60, 30, 0, 0, 9, true},                           // Seams
    {own, 80, 0, 14, 0, 0, false, Shading::Foliage},        // Petal
    {0xf0f0e0, 85, 50, 11, 0, 0, false, Shading::Foliage},  // Foliage
    {palette::white},                                       // White
    {palette::charcoal},                                    // Dark
    {palette::red, 80},                                     // Red
    {palette::orange},                                      // Orange
    {0xf7a8c4},                                             // Pink
    {0xe5b088, 80},                                         // Skin
    {0x4f9f90, 50, 30},                                     // Copper
    {palette::steel.colour, 45},                            // Steel
    {palette::kerb.colour, 95, 45},                         // Stone
    {palette::kerb.colour, 95, 30, 0, 10},                  // Coping
    {0xd5d9de, 70, 30, 0, 0, 9, true},                      // Felt
    {0x77748a, 80, 30, 0, 12, 22, true},                    // Tiles
    {0xa9784c, 90, 30, 10},                                 // Wood
    {0xd0a26c, 90, 30, 0, 2, 40, true},                     // WoodBoards
    {0xf6f9ff, 80, 15},                                     // Frost
    {0x55a04a, 85, 0, 12, 0, 0, false, Shading::Foliage},   // Leaves
    {own, 60},                                              // Assorted
    {own, 90, 0, 0, 0, 0, false, Shading::Foliage},         // Cloth
    {0x46708f, 14, 0, 0, 0, 0, false, Shading::Window},     // Glazing
    {0xffe2a8, 30},                                         // Bulb
    {0xffe2a8, 30},                                         // Lantern
});
static_assert(finishes.size() == std::to_underlying(Finish::Lantern) + 1);

std::shared_ptr<const Texture> laid_bond() {
    auto texture = std::make_shared<Texture>(glm::ivec2(bond_texels));
    for (int y = 0; y < bond_texels; ++y) {
        const int course = y / course_texels;
        const int shift = course % 2 * block_texels / 2 + course * 5 % 9;
        for (int x = 0; x < bond_texels; ++x) {
            const int along = (x + shift) % bond_texels;
            const int block = course * bond_texels + along / block_texels;
            const bool is_joint = along % block_texels < 2 || y % course_texels < 3;
            // The first block stays white, for what has no pattern.
            const std::uint32_t wear = block == 0 ? 0 : Random(block).below(26);
            const auto level = static_cast<std::uint8_t>(is_joint ? 186 : 255 - wear);
            texture->texels.push_back({level, level, level, 0});
        }
    }
    return texture;
}

}  // namespace

Material material_of(Finish finish, int copy) {
    static constexpr std::array assortment{palette::red, palette::yellow, Colour{0x8cc152}, palette::orange};
    static constexpr std::array laundry{palette::red, palette::white, palette::blue, palette::yellow};
    const FinishSpec& spec = finishes[std::to_underlying(finish)];
    Material material{.colour = spec.colour,
                      .roughness = spec.roughness / 100.0f,
                      .glow = finish >= Finish::Glazing ? 0.35f : 0,
                      .mottle = spec.mottle / 100.0f,
                      .lamp = Lamp::Night,
                      .tinted = finish <= Finish::Foliage,
                      .shading = spec.shading,
                      .clear_coat = finish == Finish::Frozen ? 1.0f : 0,
                      .sway = spec.shading == Shading::Foliage ? 0.07f : 0};
    if (finish == Finish::Assorted) material.colour = assortment[copy % assortment.size()];
    if (finish == Finish::Cloth) material.colour = laundry[copy % laundry.size()];
    return palette::weathered(material, spec.variation / 100.0f, copy);
}

const std::shared_ptr<const Texture>& bond_texture() {
    static const std::shared_ptr<const Texture> texture = laid_bond();
    return texture;
}

Vec2 bond_coordinates(Finish finish, const Vertex& vertex) {
    const FinishSpec& spec = finishes[std::to_underlying(finish)];
    const Vec3 at = vertex.position;
    Vec2 on_face(std::abs(vertex.normal[0]) > std::abs(vertex.normal[2]) ? at.z : at.x, at.y);
    if (std::abs(vertex.normal[1]) > INT16_MAX / 2) on_face = on_ground(at);
    if (spec.is_upright) std::swap(on_face.x, on_face.y);
    const Vec2 blocks = on_face * Vec2(spec.blocks_in_10_m, spec.courses_in_10_m) / 10.0f + Vec2(0.25f, 0.5f);
    return blocks * Vec2(block_texels, course_texels) / float{bond_texels};
}

}  // namespace yard::models::looks
