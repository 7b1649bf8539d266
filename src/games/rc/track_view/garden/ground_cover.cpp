#include "games/rc/track_view/garden/ground_cover.h"

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/track_view/garden/ground.h"
#include "games/rc/track_view/garden/parts.h"
#include "games/rc/track_view/garden/plants.h"
#include "games/rc/venues/garden/grounds.h"

namespace yard::rc::garden {
namespace {

constexpr float clump_radius_m = 0.8f;
constexpr float verge_m = 3.5f;
constexpr float overhead_m = 0.9f;  ///< Track that is higher than this has grass under it.

/// A square metre of the garden.
struct Plot {
    Vec2 centre;
    Surface surface = Surface::Grass;
    float to_track_m = verge_m;   ///< From the nearest edge of track on the ground, up to the verge's width.
    float to_paving_m = verge_m;  ///< From anything else that is not lawn.
};

class Plots {
public:
    explicit Plots(const RaceTrack& track) {
        Random random(1);
        for (int index = 0; index < size.x * size.y; ++index) {
            const Vec2 corner = on_ground(inside.min) + Vec2(glm::ivec2(index % size.x, index / size.x));
            all.push_back({corner + Vec2{random.between(0.2f, 0.8f), random.between(0.2f, 0.8f)}});
        }
        for (const Section& section : track.circuit->layout().sections) mark(section);
        for (const Solid& solid : track.venue.solids) mark(solid);
    }

    static constexpr glm::ivec2 size{inside.max.x - inside.min.x, inside.max.z - inside.min.z};
    std::vector<Plot> all;

private:
    void visit(Vec3 centre, float reach_m, const auto& change) {
        const Vec2 middle = on_ground(centre - inside.min);
        const glm::ivec2 from = glm::max(glm::ivec2(middle - reach_m), 0);
        const glm::ivec2 to = glm::min(glm::ivec2(middle + reach_m), size - 1);
        for (int z = from.y; z <= to.y; ++z) {
            for (int x = from.x; x <= to.x; ++x) change(all[z * size.x + x]);
        }
    }

    void mark(const Section& section) {
        if (section.centre.y - std::abs(section.left.y) * section.half_width_m > overhead_m) return;
        const float half_width_m = section.half_width_m + Section::rail_size.x;
        visit(section.centre, half_width_m + verge_m, [&](Plot& plot) {
            plot.to_track_m =
                std::min(plot.to_track_m, glm::distance(plot.centre, on_ground(section.centre)) - half_width_m);
        });
    }

    void mark(const Solid& solid) {
        const bool is_ground = solid.pose.position.y < solid.size.y / 2 - 0.5f;
        if (solid.surface == Surface::Plain || solid.surface == Surface::Grass || !is_ground) return;
        visit(solid.pose.position, std::max(solid.size.x, solid.size.z) / 2 + verge_m, [&](Plot& plot) {
            const Vec2 beyond = on_ground(glm::abs(solid.pose.to_local(at_height(plot.centre, 0))) - solid.size / 2.0f);
            const float distance_m = std::max(beyond.x, beyond.y);
            plot.to_paving_m = std::min(plot.to_paving_m, distance_m);
            if (distance_m < 0) plot.surface = solid.surface;
        });
    }
};

/// The next of a spiral of points that fill a clump evenly.
Vec3 sown(int index, int count) {
    return facing(2.4f * index) * z_axis * (clump_radius_m * std::sqrt((index + 0.5f) / count));
}

/// Each blade is one triangle, seen from one side. They are shaded as the lawn is, and paler toward their tips.
MeshHandle grass_clump(int blades) {
    Random random(blades);
    Shape shape;
    for (int blade = 0; blade < blades; ++blade) {
        const Pose root{sown(blade, blades), facing(random.between(0, 2 * pi))};
        const Vec3 tip{random.between(-0.07f, 0.07f), random.between(0.12f, 0.27f), random.between(-0.06f, 0.06f)};
        const auto first = static_cast<std::uint32_t>(shape.points.size());
        for (const Vec3 corner : {x_axis * -0.04f, x_axis * 0.04f, tip}) shape.points.push_back(root.to_world(corner));
        shape.add_face(std::array{first, first + 1, first + 2});
    }
    Mesh mesh;
    mesh.add(shape, {.colour = 0xb0d868, .roughness = 1, .mottle = 0.5f, .shading = Shading::Foliage, .sway = 0.45f});
    const glm::u8vec3 lawn(channels(lawn_green) * 235.0f);
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = {0, INT16_MAX, 0};
        if (vertex.position.y < 0.01f) vertex.colour = {lawn.x, lawn.y, lawn.z, 0};
    }
    return std::make_shared<Mesh>(std::move(mesh));
}

MeshHandle daisies() {
    constexpr int count = 3;
    constexpr float sway = 0.3f;
    Outline petals = circle(0.15f, 16);
    for (std::size_t notch = 0; notch < petals.size(); notch += 2) petals[notch] *= 0.5f;
    Modeller head;
    head.patch({.roughness = 0.85f, .glow = 0.05f, .tinted = true, .shading = Shading::Foliage, .sway = sway}, petals);
    head.lathe(growing(0xffc020, sway), {{0.055f, 0}, {0, 0.04f}}, 5);
    head.lathe(growing(0x58a848, sway), {{0.07f, -0.005f}, {0, -0.06f}}, 3);
    Modeller model;
    for (int index = 0; index < count; ++index) {
        const Vec3 foot = sown(index, count) * 0.7f;
        const Vec3 top = foot + y_axis * (0.24f + 0.06f * index);
        model.tube(growing(0x58a848, sway), {foot, top - y_axis * 0.02f}, 0.012f, 3);
        model.place(head, {top, facing(2.1f * index) * rotation_about(x_axis, radians(40))});
    }
    return model.finish();
}

/// Too small to stop a car.
MeshHandle pebbles() {
    constexpr int count = 6;
    Modeller model;
    for (int index = 0; index < count; ++index) {
        const Vec3 at = sown(index, count);
        model.lathe({.roughness = 0.9f, .tinted = true}, {{0.06f + 0.025f * (index % 3), 0}, {0, 0.045f}}, 5)
            .roughen(0.015f, index)
            .faceted()
            .at(at.x, 0, at.z);
    }
    return model.finish();
}

MeshHandle fallen_leaves() {
    Modeller model;
    const Material dry{.roughness = 0.85f, .tinted = true, .shading = Shading::Foliage};
    add_leaf(model, dry, 0.55f, 0.3f, -5, -30).at(0, 0.03f, 0);
    add_leaf(model, dry, 0.4f, 0.22f, -5, -30).turn_y(130).at(0.6f, 0.03f, -0.2f);
    return model.finish();
}

bool is_far_from_shore(const Plot& plot) {
    return std::ranges::any_of(
        pond, [&](const Pool& pool) { return glm::distance(plot.centre, pool.centre) < pool.radius_m - 2; });
}

class Sower {
public:
    explicit Sower(std::vector<Node>& nodes) : nodes_(nodes) {}

    void sow(const Plot& plot) {
        if (plot.surface == Surface::Grass) return sow_lawn(plot);
        if (plot.to_track_m < 1.1f || plot.to_paving_m > -0.5f) return;
        if (plot.surface == Surface::Soil && happens(0.5f))
            add(pebbles_, plot, 1.2f, happens(0.7f) ? 0xa07858 : 0xb0a0a0);
        if (plot.to_track_m > 2.6f && is_far_from_shore(plot) && happens(0.05f)) add(lily_, plot, 1, 0xffb4d4);
        if (plot.surface == Surface::Sand && happens(0.06f)) add(pebbles_, plot, 1, 0xffe8e0);
        if (plot.surface == Surface::Stone && happens(0.06f))
            add(leaves_, plot, 1, happens(0.5f) ? 0xe89030 : 0xa8b840);
    }

private:
    void sow_lawn(const Plot& plot) {
        // A clump shrinks to fit, and may hang a little over paving.
        const float room = std::min(plot.to_track_m, plot.to_paving_m + 0.25f) / clump_radius_m;
        if (room < 0.4f) return;
        const bool is_verge = plot.to_track_m < verge_m || plot.to_paving_m < 1;
        if (is_verge) {
            add(thick_grass_, plot, std::min(room, 1.1f));
        } else if (happens(0.4f)) {
            add(thin_grass_, plot, std::min(room, 1.6f));
        }
        const float drift = portable::sin(0.31f * plot.centre.x + 2 * portable::sin(0.27f * plot.centre.y));
        if (room > 1 && happens(0.025f + 0.09f * drift)) add(daisies_, plot, 1, drift > 0.9f ? 0xffd84a : 0xffffff);
    }

    bool happens(float chance) { return random_.between(0, 1) < chance; }

    void add(const MeshHandle& mesh, const Plot& plot, float scale, Colour tint = 0xffffff) {
        const float ground_m = plot.surface == Surface::Grass ? lawn_m : 0;
        Node& node =
            nodes_.emplace_back(standing(mesh, at_height(plot.centre, ground_m), random_.between(0, 360), scale, tint));
        node.casts_shadow = false;
        node.is_loose = true;
        node.least_quality = happens(0.22f) ? Quality::Low : Quality::Medium;
        node.coarseness = 3;
    }

    std::vector<Node>& nodes_;
    Random random_{2};
    MeshHandle thick_grass_ = grass_clump(70);
    MeshHandle thin_grass_ = grass_clump(36);
    MeshHandle daisies_ = daisies();
    MeshHandle pebbles_ = pebbles();
    MeshHandle leaves_ = fallen_leaves();
    MeshHandle lily_ = water_lily().finish();
};

}  // namespace

void add_ground_cover(std::vector<Node>& nodes, const RaceTrack& track) {
    const Plots plots(track);
    Sower sower(nodes);
    for (const Plot& plot : plots.all) sower.sow(plot);
}

}  // namespace yard::rc::garden
