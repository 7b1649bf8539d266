// modeller.h: puts a model together from coloured parts, one line a part.
//
//     model.box(paint, 2, 0.5f, 4).at(0, 0.6f, 0);
//     model.cylinder(rubber, 0.4f, 0.3f).turn_z(90).at(1, 0.4f, 1.2f).and_mirror_x().and_mirror_z();
#pragma once

#include <initializer_list>
#include <vector>

#include "engine/geometry/mesh.h"
#include "engine/geometry/outline.h"

namespace yard {

/// Each method adds a part at the origin and returns it to be placed. The reference lasts until the next part.
class Modeller {
public:
    Shape& add(const Material& material, Shape shape);

    /// Centred on the origin.
    Shape& box(const Material& material, float width, float height, float length, float bevel = 0.02f);
    /// A box that stands on y = 0.
    Shape& block(const Material& material, float width, float height, float length, float bevel = 0.02f);
    /// Stands on y = 0.
    Shape& cylinder(const Material& material, float radius, float height, int sides = 12, float bevel = 0);
    Shape& ball(const Material& material, float radius, int sides = 12);
    /// A (radius, y) profile spun about Y.
    Shape& lathe(const Material& material, const Outline& profile, int sides = 12);
    Shape& tube(const Material& material, const std::vector<Vec3>& path, float radius, int sides = 8);

    /// An (x, y) outline, as seen from the front, centred along Z.
    Shape& front(const Material& material, const Outline& outline, float length, float bevel = 0);
    /// A (z, y) outline, as seen from the side, centred along X.
    Shape& side(const Material& material, const Outline& outline, float width, float bevel = 0);
    /// An (x, z) outline, as seen from above, standing on y = 0.
    Shape& plan(const Material& material, const Outline& outline, float height, float bevel = 0);
    /// An (across, y) section carried along an (x, z) path.
    Shape& sweep(const Material& material, const Outline& section, const Outline& path, Ends ends = Ends::Open);

    /// Paint on the ground: an (x, z) polygon, or a line of some width. Seen only from above.
    Shape& patch(const Material& material, const Outline& outline);
    Shape& stripe(const Material& material, const Outline& path, float width, Ends ends = Ends::Open);

    /// It goes wherever the model is placed.
    void light(const Light& light) { lights_.push_back(light); }

    /// Adds another model's parts, turned about Y and then moved.
    void place(const Modeller& other, float x, float y, float z, float heading_degrees = 0);
    void place(const Modeller& other, const Pose& placement, float scale = 1);

    [[nodiscard]] MeshHandle finish() const;
    /// Lays the texture over the whole model, with one copy to each `across` and `down` from the origin.
    [[nodiscard]] MeshHandle finish(std::shared_ptr<const Texture> texture, Vec3 across, Vec3 down) const;

private:
    [[nodiscard]] std::shared_ptr<Mesh> triangulated() const;

    struct Part {
        Material material;
        Shape shape;
    };
    std::vector<Part> parts_;
    std::vector<Light> lights_;
};

}  // namespace yard
