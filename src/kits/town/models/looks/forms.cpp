#include "kits/town/models/looks/forms.h"

#include <utility>

#include "engine/geometry/primitives.h"

namespace yard::models::looks {
namespace {

/// In hundredths.
struct Profile {
    std::uint8_t sides;
    std::uint8_t squareness;
    std::uint8_t roughness;  ///< Of its least side.
    /// A radius and a height for each ring, up to the first that has neither.
    std::array<std::array<std::uint8_t, 2>, 6> rings;
};

constexpr auto profiles = std::to_array<Profile>({
    {6, 0, 0, {{{100, 0}, {100, 100}}}},                                            // Rod
    {16, 0, 0, {{{100, 0}, {100, 90}, {92, 100}}}},                                 // Cylinder
    {12, 0, 0, {{{100, 0}, {90, 100}}}},                                            // Taper
    {10, 0, 0, {{{100, 0}, {0, 100}}}},                                             // Cone
    {12, 0, 0, {{{100, 0}, {90, 48}, {55, 86}, {0, 100}}}},                         // Dome
    {12, 0, 0, {{{25, 0}, {80, 45}, {100, 100}}}},                                  // Bowl
    {10, 0, 0, {{{40, 0}, {88, 22}, {100, 50}, {88, 76}, {50, 95}, {0, 100}}}},     // Ball
    {4, 0, 0, {{{0, 1}, {100, 55}, {0, 100}}}},                                     // Bead
    {12, 0, 0, {{{100, 0}, {100, 20}, {62, 68}, {0, 100}}}},                        // Umbrella
    {40, 0, 0, {{{100, 0}, {100, 100}}}},                                           // Disc
    {40, 0, 0, {{{100, 0}, {100, 80}, {98, 100}, {90, 100}, {88, 80}, {88, 9}}}},   // Rim
    {40, 85, 0, {{{100, 0}, {100, 100}}}},                                          // RoundedSlab
    {40, 85, 0, {{{100, 0}, {100, 80}, {98, 100}, {86, 100}, {84, 80}, {84, 9}}}},  // RoundedRim
    {8, 100, 1, {{{100, 0}, {100, 8}, {42, 42}, {0, 100}}}},                        // Pyramid
    {32, 85, 0, {{{100, 0}, {100, 100}}}},                                          // Pavilion
    {32, 85, 0, {{{100, 0}, {100, 15}, {58, 38}, {22, 70}, {0, 100}}}},             // Canopy
    {16, 80, 3, {{{100, 0}, {84, 18}, {48, 70}, {22, 95}, {0, 100}}}},              // Mound
    {7, 40, 10, {{{96, 0}, {100, 40}, {78, 78}, {42, 100}}}},                       // Boulder
    {8, 70, 10, {{{90, 0}, {100, 58}, {76, 94}, {0, 100}}}},                        // Bush
    {6, 0, 8, {{{55, 0}, {100, 42}, {68, 86}, {0, 100}}}},                          // Clump
    {5, 30, 12, {{{75, 0}, {100, 55}, {0, 100}}}},                                  // Tuft
    {16, 75, 0, {{{66, 0}, {90, 50}, {100, 100}}}},                                 // Hull
    {16, 75, 0, {{{100, 0}, {100, 100}, {84, 100}, {84, 9}}}},                      // Gunwale
    {16, 75, 0, {{{100, 0}, {100, 100}}}},                                          // Deck
});
static_assert(profiles.size() == std::to_underlying(Form::Roll));

Shape stacked(Form form, Vec3 size, int seed) {
    const Profile& profile = profiles[std::to_underlying(form)];
    Outline outline = circle(1, profile.sides);
    for (Vec2& point : outline) {
        point /= glm::mix(1.0f, std::max(std::abs(point.x), std::abs(point.y)), profile.squareness / 100.0f);
        if (form >= Form::Hull && point.y > 0) point.x *= 1 - 0.9f * point.y * point.y;
    }
    const Vec2 half = on_ground(size) / 2.0f;
    std::vector<primitives::Ring> rings;
    for (const auto [radius, height] : profile.rings) {
        if (radius + height == 0) break;
        // The outer rings are as far in at the ends as at the sides, so that a long rim keeps its thickness.
        const float share = radius / 100.0f;
        const Vec2 reach = half - (1 - share) * glm::mix(half, Vec2(std::min(half.x, half.y)), share * share);
        primitives::Ring& ring = rings.emplace_back();
        for (const Vec2 point : outline) ring.push_back(at_height(point * reach, size.y * (height / 100.0f - 0.5f)));
    }
    Shape shape = primitives::loft(rings);
    shape.roughen(profile.roughness / 100.0f * std::min({size.x, size.y, size.z}), seed);
    if (profile.roughness == 0) shape.crease_degrees = 62;
    if (profile.roughness > 0 && form != Form::Mound) shape.faceted();
    return shape;
}

}  // namespace

Shape shape_of(Form form, Vec3 size, int seed) {
    if (form < Form::Roll) return stacked(form, size, seed);
    if (form == Form::Roll) return stacked(Form::Cylinder, {size.y, size.x, size.z}, seed).turn_z(90);
    if (form == Form::Box) return primitives::box(size, 0.045f);
    if (form < Form::Gable) return primitives::box(size, form == Form::Slab ? 0.008f : 0);
    Outline section{{0.5f, -0.5f}, {0, 0.5f}, {-0.5f, -0.5f}};
    if (form == Form::Eaves)
        section = {{0.5f, -0.4f}, {0, 0.5f}, {-0.5f, -0.4f}, {-0.5f, -0.5f}, {0, 0.38f}, {0.5f, -0.5f}};
    return primitives::extrude(section, 1, 0).scale(size.x, size.y, size.z).faceted();
}

}  // namespace yard::models::looks
