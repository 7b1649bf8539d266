#include "games/pc/view/machine/common.h"

#include "engine/core/portable.h"
#include "engine/geometry/primitives.h"

namespace yard::pc::machine {
namespace {

constexpr float full_spin = 26;
constexpr float hub_share = 0.36f;

/// A thin cambered section, which sweeps forward and flattens toward the tip as a real blade's does.
Shape blade(float radius, float depth) {
    constexpr int steps = 7;
    constexpr std::array<Vec2, 8> section{
        {{-1, 0}, {-0.5f, 1}, {0, 1}, {0.5f, 1}, {1, 0}, {0.5f, -1}, {0, -1}, {-0.5f, -1}}};
    std::vector<primitives::Ring> rings(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const float out = static_cast<float>(step) / steps;
        const float reach = radius * glm::mix(hub_share - 0.03f, 1.0f, out);
        for (const Vec2 point : section) {
            const float angle = 0.55f * out * out + point.x * (0.33f - 0.03f * out);
            const float rise = point.x * (0.46f - 0.14f * out) + 0.1f * (1 - point.x * point.x);
            rings[step].emplace_back(reach * portable::cos(angle), rise * depth + 0.5f * point.y,
                                     -reach * portable::sin(angle));
        }
    }
    return primitives::loft(rings);
}

MeshHandle fan_frame(float size, float depth) {
    const float half = depth / 2;
    const float radius = size / 2 - 2.5f;
    const float corner = size / 2 - 9;
    PartModeller lying;
    lying.pierced(plastic, size, size, 3.5f, radius + 1, 9).at(0, -half, 0).repeat(2, 0, depth - 3.5f, 0);
    lying.hoop(plastic, radius, radius + 1.8f, 0.2f - half, half - 0.2f);
    lying.cylinder(plastic, 4.5f, depth - 1, 12).at(corner, 0.5f - half, corner).repeat_around_y(4);
    lying.cylinder(anodised, 6, 2, 16).at(corner, -half - 0.5f, corner).repeat(2, 0, depth - 1, 0).repeat_around_y(4);
    lying.cylinder(cavity, 2.3f, depth + 1.4f, 8).at(corner, -half - 0.7f, corner).repeat_around_y(4);
    lying.slab(plastic, 0, radius, -half, 2 - half, 7, 11).repeat_around_y(4);
    lying.cylinder(plastic, radius * hub_share, 2.6f, 32).at(0, -half - 0.2f, 0);
    lying.cylinder(aluminium, radius * hub_share - 4, 1, 20).at(0, -half - 0.5f, 0);
    Modeller upright;
    upright.place(lying, placed(Vec3(0), x_axis, 90));
    return finish(upright);
}

void add_blades(Modeller& rotor, const Material& material, float radius, float depth) {
    rotor.add(material, blade(radius, depth)).repeat_around_y(9).turn_x(90);
    rotor.cylinder(material, radius * hub_share, depth, 32, 1.2f).at(0, -depth / 2, 0).turn_x(90);
}

void add_cap(Modeller& rotor, float radius, float depth) {
    const float hub = radius * hub_share;
    rotor.cylinder(gunmetal, hub - 3, 0.5f, 32).at(0, depth / 2, 0).turn_x(90);
    rotor.stripe(anodised, arc({0, 0}, hub * 0.5f, 0, 270, 14), 2).at(0, depth / 2 + 0.7f, 0).turn_x(90);
}

}  // namespace

MeshHandle scaled(const Mesh& mesh, float scale) {
    auto copy = std::make_shared<Mesh>(mesh);
    for (Light& light : copy->lights) light = light.placed({}, scale);
    for (Vertex& vertex : copy->vertices) vertex.position *= scale;
    copy->bounds = {mesh.bounds.min * scale, mesh.bounds.max * scale};
    return copy;
}

MeshHandle finish(const Modeller& model) { return scaled(*model.finish(), units_per_mm); }

Pose placed(Vec3 position, Vec3 axis, float degrees) {
    return {position * units_per_mm, rotation_about(axis, radians(degrees))};
}

void add_solid(Pieces& pieces, const Modeller& model, Vec3 position) {
    pieces.push_back({finish(model), placed(position)});
}

void add_light(Pieces& pieces, const Modeller& model, Vec3 position) {
    add_solid(pieces, model, position);
    pieces.back().rgb = 1;
}

Shape& PartModeller::slab(const Material& material, float x0, float x1, float y0, float y1, float z0, float z1,
                          float bevel) {
    return box(material, std::abs(x1 - x0), std::abs(y1 - y0), std::abs(z1 - z0), bevel)
        .at((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
}

Shape& PartModeller::print_x(const Material& material, float x, float y0, float y1, float z0, float z1) {
    return print_y(material, -x, y0, y1, z0, z1).turn_z(90);
}

Shape& PartModeller::print_y(const Material& material, float y, float x0, float x1, float z0, float z1) {
    return patch(material, {{x0, z0}, {x1, z0}, {x1, z1}, {x0, z1}}).at(0, y, 0);
}

Shape& PartModeller::print_z(const Material& material, float z, float x0, float x1, float y0, float y1) {
    return print_y(material, -z, x0, x1, y0, y1).turn_x(-90);
}

Shape& PartModeller::stud(const Material& material, float radius, float height, float x, float y, float z, int sides) {
    return cylinder(material, radius, height, sides).turn_z(90).at(x, y, z);
}

Shape& PartModeller::hoop(const Material& material, float inner, float outer, float y0, float y1, int sides) {
    const float width = outer - inner;
    return sweep(material, {{0, y0}, {width, y0}, {width, y1}, {0, y1}}, circle(outer, sides), Ends::Joined);
}

Shape& PartModeller::pierced(const Material& material, float width, float length, float height, float hole_radius,
                             float corner) {
    const Vec2 far(width / 2, length / 2);
    const Outline quarter =
        joined({{{far.x, 0}}, arc(far - corner, corner, 0, 90, 4), {{0, far.y}}, arc({0, 0}, hole_radius, 90, 0, 12)});
    return plan(material, quarter, height).and_mirror_x().and_mirror_z();
}

Shape& PartModeller::grille(const Material& material, float radius) {
    constexpr int rings = 6;
    PartModeller wires;
    Shape all = wires.slab(material, radius / rings - 1, radius + 2, -0.5f, 0.5f, -1, 1).repeat_around_y(6);
    for (int ring = 1; ring <= rings; ++ring) {
        const float outer = radius * ring / rings;
        all.add(wires.hoop(material, outer - 1.8f, outer, -0.7f, 0.7f, 12 + 3 * ring));
    }
    return add(material, std::move(all));
}

void PartModeller::screw(float x, float y, float z, float radius) {
    cylinder(nickel, radius, 1.6f, 12, 0.5f).turn_z(90).at(x, y, z);
    const float arm = radius * 0.55f;
    const float slit = radius * 0.14f;
    print_x(cavity, x - 1.75f, y - arm, y + arm, z - slit, z + slit);
    print_x(cavity, x - 1.75f, y - slit, y + slit, z - arm, z + arm);
}

void PartModeller::connector(const Pins& pins, float depth, const Pose& pose) {
    const float x = pins.offset_of(0);
    slab(pale_steel, x - 3, x + pins.pitch() - 3.4f, -depth, 0, -5, 5, 0.6f)
        .repeat(pins.blocks, pins.pitch(), 0, 0)
        .pose(pose);
    print_y(cavity, 0.2f, x - 1.3f, x + 1.3f, -3, -0.4f)
        .repeat(pins.columns, strand_pitch, 0, 0)
        .repeat(pins.blocks, pins.pitch(), 0, 0)
        .and_mirror_z()
        .pose(pose);
}

void PartModeller::shine(const Material& source, Vec3 position, float strength, float range) {
    light({position, source.colour, strength, range});
}

MeshHandle build_rotor(const Material& blades, float radius, float depth) {
    Modeller rotor;
    add_blades(rotor, blades, radius, depth);
    add_cap(rotor, radius, depth);
    return finish(rotor);
}

Model::Piece& add_rotor(Pieces& pieces, const MeshHandle& rotor, const Pose& pose, float delay_s) {
    pieces.push_back({.mesh = rotor, .pose = pose, .spin = full_spin, .spin_delay_s = delay_s});
    return pieces.back();
}

FanUnit::FanUnit(float size, float depth, const Material& rings)
    : radius_(size / 2 - 2.5f), depth_(depth), rings_(rings), frame_(fan_frame(size, depth)) {
    Modeller blades;
    add_blades(blades, rings.glow > 0 ? Material{rings.colour, 0.35f, 0, 0.1f} : pale_plastic, radius_ - 1.5f,
               depth - 5);
    blades_ = finish(blades);
    Modeller cap;
    add_cap(cap, radius_ - 1.5f, depth - 5);
    cap_ = finish(cap);
}

void FanUnit::add(Pieces& pieces, const Pose& pose, float delay_s, std::initializer_list<Light> lights) const {
    const float rgb = rings_.glow > 0 ? 1 : 0;
    pieces.push_back({frame_, pose});
    add_rotor(pieces, blades_, pose, delay_s).rgb = rgb;
    add_rotor(pieces, cap_, pose, delay_s);
    PartModeller rings;
    rings.hoop(rings_, radius_ - 2, radius_ + 2, depth_ / 2 - 1, depth_ / 2 + 2).turn_x(90).and_mirror_z();
    for (Light light : lights) {
        light.colour = rings_.colour;
        if (rgb > 0) rings.light(light);
    }
    pieces.push_back({.mesh = finish(rings), .pose = pose, .rgb = rgb});
}

std::vector<Vec3> bent(const std::vector<Vec3>& corners, float reach) {
    constexpr int steps = 5;
    std::vector<Vec3> path{corners.front()};
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const Vec3 at = corners[index];
        // Under a half, so that two curves never meet in a repeated point.
        const auto toward = [&](Vec3 to) { return glm::mix(at, to, std::min(0.48f, reach / glm::distance(at, to))); };
        const Vec3 start = toward(corners[index - 1]);
        const Vec3 end = toward(corners[index + 1]);
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / steps;
            path.push_back(glm::mix(glm::mix(start, at, along), glm::mix(at, end, along), along));
        }
    }
    path.push_back(corners.back());
    return path;
}

}  // namespace yard::pc::machine
