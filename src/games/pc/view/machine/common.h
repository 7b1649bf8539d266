// common.h: the materials, small shapes and fan that the machine's parts share. Every length is in millimetres.
#pragma once

#include <vector>

#include "engine/geometry/model.h"
#include "engine/geometry/modeller.h"

namespace yard::pc::machine {

using Pieces = std::vector<Model::Piece>;

inline constexpr Material steel{0x474d59, 0.42f, 0.3f};
inline constexpr Material pale_steel{0x7d8593, 0.55f, 0.25f};
inline constexpr Material gunmetal{0x666d79, 0.33f, 0.7f};
inline constexpr Material aluminium{0xaeb5bf, 0.4f, 0.8f};
inline constexpr Material nickel{0xbfc1c4, 0.26f, 0.95f};
inline constexpr Material copper{0xd98552, 0.3f, 0.9f};
inline constexpr Material gold{0xe0b04a, 0.35f, 0.75f};
inline constexpr Material anodised{0xe8742c, 0.38f, 0.35f};
inline constexpr Material plastic{0x353941, 0.55f};
inline constexpr Material pale_plastic{0xd3d7dd, 0.5f};
inline constexpr Material rubber{0x292b30, 0.95f};
inline constexpr Material cavity{0x15171b, 1};  ///< Stands for a hole too small to cut.
inline constexpr Material laminate{0x1f4150, 0.5f};
inline constexpr Material green_laminate{0x1f7049, 0.45f};
inline constexpr Material port_blue{0x2a7fd4, 0.5f};
inline constexpr Material cyan_light{0x22b4e6, 0.4f, 0, 0.6f};
inline constexpr Material pink_light{0xe6489e, 0.4f, 0, 0.6f};

/// The mesh in model units.
[[nodiscard]] MeshHandle finish(const Modeller& model);
[[nodiscard]] Pose placed(Vec3 position, Vec3 axis = z_axis, float degrees = 0);
void add_solid(Pieces& pieces, const Modeller& model, Vec3 position = Vec3(0));
/// Its glow follows the power.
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
    /// A cross-headed screw whose head rises from the point toward -X.
    void screw(float x, float y, float z, float radius = 3);
};

/// Nine blades about Z, drawing air in from +Z.
[[nodiscard]] MeshHandle build_rotor(const Material& blades, float radius, float depth);
void add_rotor(Pieces& pieces, const MeshHandle& rotor, const Pose& pose, float delay_s);

/// A framed fan about Z, made once and fitted as often as it is needed.
class FanUnit {
public:
    FanUnit(float size, float depth);

    void add(Pieces& pieces, const Pose& pose, float delay_s) const;
    /// A ring on each face, lit if its material glows.
    void add_rings(Pieces& pieces, const Pose& pose, const Material& material) const;

private:
    float radius_;
    float depth_;
    MeshHandle frame_;
    MeshHandle rotor_;
};

/// A path with each corner replaced by a curve of about this reach.
[[nodiscard]] std::vector<Vec3> bent(const std::vector<Vec3>& corners, float reach);

}  // namespace yard::pc::machine
