#include "games/pc/view/machine/common.h"

#include "engine/core/portable.h"
#include "engine/geometry/primitives.h"
#include "games/pc/view/machine/artwork.h"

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

MeshHandle fan_frame(std::string_view name, float size, float depth) {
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
    lying.cylinder(paper, radius * hub_share - 2, 1, 20).at(0, -half - 0.5f, 0);
    lying.text(name, 3, 2 * radius * hub_share - 7, facing({0, -half - 0.6f, 0}, -y_axis, -x_axis));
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

MeshHandle finish(const Modeller& model) {
    auto mesh = std::make_shared<Mesh>(*model.finish());
    for (Light& light : mesh->lights) light = light.placed({}, units_per_mm);
    for (Vertex& vertex : mesh->vertices) vertex.position *= units_per_mm;
    mesh->bounds = {mesh->bounds.min * units_per_mm, mesh->bounds.max * units_per_mm};
    return mesh;
}

Pose placed(Vec3 position, Vec3 axis, float degrees) {
    return {position * units_per_mm, rotation_about(axis, radians(degrees))};
}

Pose facing(Vec3 position, Vec3 normal, Vec3 right) {
    return {position, glm::quat_cast(glm::mat3(right, normal, glm::cross(right, normal)))};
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

void PartModeller::text(std::string_view words, float height, float max_width, const Pose& pose,
                        const Material& material) {
    const float length = letter_pitch * (words.size() - 1) + 0.6f;
    height = std::min(height, max_width / length);
    Shape strokes;
    for (const Outline& path : lettering(words, Vec2(length, 1) * (-height / 2), height)) {
        for (std::size_t end = 1; end < path.size(); ++end) {
            const Vec2 from = path[end - 1];
            const Vec2 to = path[end];
            const Vec2 ahead = (from == to ? Vec2(1, 0) : glm::normalize(to - from)) * (height / 16);
            const Vec2 aside = Vec2(ahead.y, -ahead.x) * 1.4f;
            strokes.add(
                primitives::flat({from - ahead - aside, to + ahead - aside, to + ahead + aside, from - ahead + aside}));
        }
    }
    add(material, std::move(strokes)).pose(pose);
}

void PartModeller::label(std::string_view name, Vec2 size, const Pose& pose) {
    const Vec2 half = size / 2.0f;
    const float line = size.y / 9;
    const float bar = size.x / 90;
    print_y(paper, 0, -half.x, half.x, -half.y, half.y).pose(pose);
    print_y(paint, 0.1f, -half.x, half.x, -half.y, 0).pose(pose);
    text(name, size.y / 4, size.x * 0.88f, pose * Pose{{0, 0.2f, -size.y / 4}});
    print_y(pale_steel, 0.1f, -40 * bar, 0, line, 1.35f * line).repeat(3, 0, 0, line).pose(pose);
    // Two combs, whose teeth run together here and there.
    for (const float pitch : {2.6f, 3.7f})
        print_y(ink, 0.1f, 9 * bar, 10 * bar, line, 3.4f * line)
            .repeat(static_cast<int>(33 / pitch), pitch * bar, 0, 0)
            .pose(pose);
}

void PartModeller::corner_mark(float x, float y, float z, float size) {
    // It is not metal, so that it is bright from any side.
    constexpr Material yellow{0xffc21f, 0.6f, 0, 0.04f};
    patch(ink, {{0, 0}, {size + 1, 0}, {0, size + 1}}).turn_z(90).at(x, y, z);
    patch(yellow, {{0, 0}, {size, 0}, {0, size}}).turn_z(90).at(x - 0.1f, y, z);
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

FanUnit::FanUnit(std::string_view name, float size, float depth, const Material& rings)
    : radius_(size / 2 - 2.5f), depth_(depth), rings_(rings), frame_(fan_frame(name, size, depth)) {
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
