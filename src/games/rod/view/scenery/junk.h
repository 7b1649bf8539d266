// junk.h: the pieces of junk and the finishes that the yard is put together from. Each stands on y = 0.
#pragma once

#include <array>

#include "engine/core/random.h"
#include "engine/geometry/modeller.h"
#include "kits/palette/palette.h"

namespace yard::rod::junk {

/// Paler and greyer than a new car's, so that the rod and its parts stand out.
inline constexpr std::array<Colour, 8> faded_paints{0xc4523c, 0x5c9d98, 0xe0b04a, 0xe4d8bc,
                                                    0x567fae, 0xd57d3c, 0x8ba56c, 0xa5adb0};

constexpr Material painted(Colour colour, float rust = 0.4f) {
    return {.colour = colour, .roughness = 0.6f, .metalness = 0.1f, .mottle = 0.2f, .rust = rust};
}

/// Takes its colour from the node, so that one mesh serves in many colours.
inline constexpr Material any_paint{.roughness = 0.65f, .mottle = 0.2f, .tinted = true, .rust = 0.48f};
inline constexpr Material whitewash = painted(0xf1e6cf, 0.05f);
inline constexpr Material red_lead = painted(0xc8402e, 0.1f);
inline constexpr Material zinc = painted(0xb2b8ba, 0.45f);
inline constexpr Material iron = painted(0x8f5534, 0.6f);
inline constexpr Material soot = palette::matt(0x2b2729);
inline constexpr Material old_rubber = palette::rough(0x38363a);
inline constexpr Material timber = palette::rough(0x8a6644);
inline constexpr Material sandstone = palette::rough(0xbd7d55);

inline constexpr Material bulb = palette::lit(0xffc878, 0.8f, Lamp::Night);
constexpr Light lamplight(Vec3 position, float strength, float range_m) {
    return {.position = position, .colour = 0xffb868, .strength = strength, .range_m = range_m, .lamp = Lamp::Night};
}

inline constexpr float drum_height_m = 0.92f;
inline constexpr float tyre_width_m = 0.28f;

template <class Item, std::size_t Count>
[[nodiscard]] const Item& one_of(const std::array<Item, Count>& items, Random& random) {
    return items[random.below(Count)];
}

/// Like the Modeller's own methods, these add one part and return it to be placed.
Shape& add_tyre(Modeller& model, const Material& material);
Shape& add_drum(Modeller& model, const Material& material);
Shape& add_boulder(Modeller& model, const Material& material, float radius, std::uint32_t seed);
/// Corrugated, upright and facing Z.
Shape& add_sheet(Modeller& model, const Material& material, float width, float height, float fold_m = 0.11f);
/// A braced, square tower that narrows from one half width to the other.
Shape& add_lattice(Modeller& model, const Material& material, float foot, float top, float height, int bays);

[[nodiscard]] Modeller tyre_stack(int count, Random& random);
/// A saloon with no wheels or glass, 1.8 by 4.2, nose to +Z. At a `crush` of 0 it has its full height.
[[nodiscard]] Modeller car_shell(const Material& paint, float crush, std::uint32_t seed);
/// A door, a fridge, a drum, pipes or the like: about a metre across, and thinnest along Z.
[[nodiscard]] Modeller random_junk(Random& random);

}  // namespace yard::rod::junk
