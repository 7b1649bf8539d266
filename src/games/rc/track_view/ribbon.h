// ribbon.h: sweeps profiles along a run of sections. An edit rebuilds several pieces at once, so it writes vertices
// directly rather than through a Modeller.
#pragma once

#include "engine/geometry/mesh.h"
#include "games/rc/track/section.h"

namespace yard::rc {

/// Places along it are counted in sections, from 0 to `length()`, and need not be whole.
class Ribbon {
public:
    /// A profile runs toward the left edge, and is seen from above if it is level.
    struct Point {
        float share = 0;  ///< Of the half width, from the centre.
        float offset_m = 0;
        float height_m = 0;
        float lead = 0;  ///< How many sections ahead of the rest it is.
    };

    struct Stretch {
        float from;
        float to;
    };

    /// It adds to the mesh, this far above the sections.
    Ribbon(Mesh& mesh, std::span<const Section> sections, float lift_m);

    [[nodiscard]] float length() const { return static_cast<float>(sections_.size() - 1); }

    /// Shaded smoothly round the profile. A side of -1 mirrors it.
    void sweep(const Material& material, Stretch stretch, std::span<const Point> profile, float side = 1);
    /// The same, but just above the surface, however that bends.
    void paint(const Material& material, Stretch stretch, std::span<const Point> profile, float side = 1);
    /// Between the surface and any paint.
    void stain(const Material& material, Stretch stretch, std::span<const Point> profile, float side = 1);
    /// Closes the slab at the start, for a way of -1, or at the end.
    void cap(const Material& material, float way);

private:
    /// A section between two of the rings.
    [[nodiscard]] Section section_at(float along) const;
    /// How far the surface turns over between the rings round this place, in radians.
    [[nodiscard]] float bend_at(float along) const;
    [[nodiscard]] std::size_t ring_after(float along) const;
    /// With more points wherever the surface twists too much for one flat face across it.
    [[nodiscard]] std::vector<Point> divided(std::span<const Point> profile, Stretch stretch) const;
    void lay(const Material& material, Stretch stretch, std::span<const Point> profile, float side, float coats);
    void add_vertex(Vertex vertex, Vec3 position, Vec3 normal);
    void add_quad(std::array<std::uint32_t, 4> corners);

    Mesh* mesh_;
    std::span<const Section> sections_;
    float lift_m_;
    std::vector<std::uint32_t> rings_;  ///< The sections that are needed to keep its shape.
};

}  // namespace yard::rc
