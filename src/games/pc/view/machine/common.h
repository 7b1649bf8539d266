// common.h: the materials, small shapes and fan that the machine's parts share. Every length is in millimetres.
#pragma once

#include <vector>

#include "engine/geometry/model.h"
#include "engine/geometry/modeller.h"
#include "games/pc/view/machine/layout.h"

namespace yard::pc::machine {

using Pieces = std::vector<Model::Piece>;

inline constexpr float units_per_mm = 0.01f;

[[nodiscard]] constexpr Material brushed(Colour colour, float roughness, float metalness = 1) {
    return {.colour = colour, .roughness = roughness, .metalness = metalness, .shading = Shading::Brushed};
}
[[nodiscard]] constexpr Material coated(Colour colour, float clear_coat, float metalness = 0) {
    return {.colour = colour, .roughness = 0.45f, .metalness = metalness, .clear_coat = clear_coat};
}

inline constexpr Material steel = brushed(0x454a56, 0.36f, 0.55f);
inline constexpr Material pale_steel{0x858b99, 0.55f, 0.2f};
inline constexpr Material gunmetal = brushed(0x656b79, 0.32f, 0.85f);
inline constexpr Material aluminium = brushed(0xb2b7c0, 0.3f, 0.88f);
inline constexpr Material nickel{0xd6d4d0, 0.18f, 1};
inline constexpr Material copper{0xf09560, 0.2f, 1};
inline constexpr Material gold{0xffc64a, 0.3f, 0.8f};
inline constexpr Material anodised = brushed(0xf5762a, 0.3f, 0.65f);
inline constexpr Material plastic = coated(0x292c34, 0.5f);
inline constexpr Material pale_plastic = coated(0xdde0e6, 0.5f);
inline constexpr Material rubber{0x26282d, 0.95f};
inline constexpr Material cavity{0x111216, 1};  ///< Stands for a hole too small to cut.
inline constexpr Material laminate = coated(0x16404f, 0.35f);
inline constexpr Material green_laminate = coated(0x187347, 0.5f);
inline constexpr Material trace{0x4a9bab, 0.35f, 0.4f};
inline constexpr Material supply_shell = coated(0x2e323b, 0.15f);
inline constexpr Material card_blades = plastic.coloured(0x8b93a1);
inline constexpr Material paint{anodised.colour, 0.6f};
inline constexpr Material paper{0xeceef0, 0.7f};
inline constexpr Material ink{0x1a1b20, 0.8f};
inline constexpr Material port_blue{0x2a7fd4, 0.5f};
inline constexpr Material cyan_light{0x1fb8ff, 0.4f, 0, 0.65f};
inline constexpr Material violet_light{0x8c55ff, 0.4f, 0, 0.7f};
inline constexpr Material pink_light{0xff3a9e, 0.4f, 0, 0.65f};

/// The mesh in model units.
[[nodiscard]] MeshHandle finish(const Modeller& model);
[[nodiscard]] Pose placed(Vec3 position, Vec3 axis = z_axis, float degrees = 0);
/// Takes +Y to the normal and +X to the reader's right. It stays in millimetres.
[[nodiscard]] Pose facing(Vec3 position, Vec3 normal, Vec3 right);
void add_solid(Pieces& pieces, const Modeller& model, Vec3 position = Vec3(0));
/// Its glow and its lights follow the power.
void add_light(Pieces& pieces, const Modeller& model, Vec3 position = Vec3(0));

/// Most things here are placed by their edges, so the modeller gains shapes that are given that way.
class PartModeller : public Modeller {
public:
    Shape& slab(const Material& material, float x0, float x1, float y0, float y1, float z0, float z1, float bevel = 0);
    /// Printed rectangles, seen only from -X, +Y and -Z.
    Shape& print_x(const Material& material, float x, float y0, float y1, float z0, float z1);
    Shape& print_y(const Material& material, float y, float x0, float x1, float z0, float z1);
    Shape& print_z(const Material& material, float z, float x0, float x1, float y0, float y1);
    /// A cylinder that rises from the point toward -X.
    Shape& stud(const Material& material, float radius, float height, float x, float y, float z, int sides = 10);
    /// A flat ring about Y.
    Shape& hoop(const Material& material, float inner, float outer, float y0, float y1, int sides = 48);
    /// A plate standing on y = 0, with a round hole through its middle.
    Shape& pierced(const Material& material, float width, float length, float height, float hole_radius,
                   float corner = 0);
    /// Rings and spokes about Y.
    Shape& grille(const Material& material, float radius);
    /// Centred on the pose, which is from facing(), and smaller than its height if it would be too wide.
    void text(std::string_view words, float height, float max_width, const Pose& pose, const Material& material = ink);
    /// A sticker with a name on a coloured band, small print and a bar code.
    void label(std::string_view name, Vec2 size, const Pose& pose);
    /// The gold triangle by which a CPU is lined up, seen from -X. It points down and to the rear.
    void corner_mark(float x, float y, float z, float size);
    /// For a lead's plug. In the pose, its mouth is at the origin and faces +Y, with its blocks along X.
    void connector(const Pins& pins, float depth, const Pose& pose);
    /// The light that a glowing material sheds all round.
    void shine(const Material& source, Vec3 position, float strength, float range);
};

/// Nine blades about Z, drawing air in from +Z.
[[nodiscard]] MeshHandle build_rotor(const Material& blades, float radius, float depth);
Model::Piece& add_rotor(Pieces& pieces, const MeshHandle& rotor, const Pose& pose, float delay_s);

/// A framed fan about Z, made once and fitted as often as it is needed.
class FanUnit {
public:
    /// It has a ring of this material on each face. If that glows, so do its blades.
    FanUnit(std::string_view name, float size, float depth, const Material& rings);

    /// The lights are in the fan's own axes, and take the colour of its rings. With unlit rings there are none.
    void add(Pieces& pieces, const Pose& pose, float delay_s, std::initializer_list<Light> lights = {}) const;

private:
    float radius_;
    float depth_;
    Material rings_;
    MeshHandle frame_;
    MeshHandle blades_;
    MeshHandle cap_;
};

/// A path with each corner replaced by a curve of about this reach.
[[nodiscard]] std::vector<Vec3> bent(const std::vector<Vec3>& corners, float reach);

}  // namespace yard::pc::machine
