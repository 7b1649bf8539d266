// Writes the tests' gearbox, uncompressed, to the file that it is given. A unit is 10 cm, and the shafts lie along Z.
#include <cstdio>
#include <fstream>

#include <nlohmann/json.hpp>

#include "engine/geometry/modeller.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/writer.h"

namespace yard {
namespace {

using Json = nlohmann::json;

constexpr Material enamel{.colour = 0x2f6f9f, .roughness = 0.4f};
constexpr Material iron{.colour = 0x4a5058, .roughness = 0.6f, .metalness = 0.3f};
constexpr Material steel{.colour = 0xc4c9d0, .roughness = 0.3f, .metalness = 1};
constexpr Material brass{.colour = 0xe0b04c, .roughness = 0.35f, .metalness = 1};
constexpr Material red_paint{.colour = 0xc8402f, .roughness = 0.4f};
constexpr Material wood{.colour = 0x9a6236, .roughness = 0.6f};
constexpr Material glass{.colour = 0xcfe8f2, .roughness = 0.1f};
constexpr Material green_lamp{.colour = 0x50e080, .glow = 0.8f};

// The gears are modelled side by side in axes of their own, which the node "train" tilts and enlarges.
constexpr float pitch_radius_per_tooth = 1.0f / 30;
constexpr float shaft_spacing = (24 + 12) * pitch_radius_per_tooth;
constexpr float train_scale = 1.25f;
constexpr float train_tilt_degrees = 20;

constexpr float deck_height = 0.2f;
constexpr float frame_offset = 0.55f;
constexpr Vec2 output_centre{-0.45f, 1.4f};

Vec2 polar(float radius, float degrees) { return arc({}, radius, degrees, degrees, 1).front(); }
Vec2 input_centre() { return output_centre + polar(shaft_spacing * train_scale, train_tilt_degrees); }

Shape& disc(Modeller& model, const Material& material, float radius, float length, int sides = 24) {
    return model.front(material, circle(radius, sides), length, 0.015f);
}

Shape& ring(Modeller& model, const Material& material, float inner, float outer, float length) {
    const Outline section = rectangle(outer - inner, length);
    return model.sweep(material, rounded(section, 0.015f, 1), circle((inner + outer) / 2, 48), Ends::Joined).turn_x(90);
}

void add_teeth(Modeller& model, const Material& material, int count, float first_degrees) {
    const Outline tooth{{-0.1f, -0.06f}, {0, -0.05f}, {0.065f, -0.022f}, {0.065f, 0.022f}, {0, 0.05f}, {-0.1f, 0.06f}};
    for (int index = 0; index < count; ++index) {
        model.front(material, tooth, 0.26f, 0.008f)
            .at(count * pitch_radius_per_tooth, 0, 0)
            .turn_z(first_degrees + 360.0f * index / count);
    }
}

void base(Modeller& model) {
    model.plan(iron, rounded(rectangle(3.9f, 2), 0.25f, 5), deck_height, 0.03f);
    model.cylinder(steel, 0.1f, 0.08f, 6, 0.015f).at(1.72f, deck_height, 0.78f).and_mirror_x().and_mirror_z();
    model.ball(green_lamp, 0.06f).at(0.3f, deck_height, 0.85f);
}

void frame(Modeller& model, float z) {
    const auto strut = [&](Vec2 from, Vec2 to) {
        const Vec2 side = glm::normalize(Vec2(from.y - to.y, to.x - from.x)) * 0.08f;
        model.front(enamel, {from - side, to - side, to + side, from + side}, 0.12f, 0.02f).at(0, 0, z);
    };
    constexpr float foot = deck_height + 0.06f;
    model.block(enamel, 2.9f, 0.14f, 0.26f, 0.03f).at(0.15f, deck_height, z);
    strut({-1.1f, foot}, output_centre);
    strut({0.2f, foot}, output_centre);
    strut({1.4f, foot}, input_centre());
    strut(output_centre, input_centre());
    for (const auto& [centre, bore] : {std::pair{output_centre, 0.125f}, {input_centre(), 0.09f}}) {
        disc(model, enamel, bore + 0.15f, 0.18f).at(centre.x, centre.y, z);
        ring(model, brass, bore, bore + 0.06f, 0.24f).at(centre.x, centre.y, z);
    }
}

void guard(Modeller& model) {
    const Outline hood = joined({{{output_centre.x - 1.25f, deck_height}},
                                 arc(output_centre, 1.25f, 180, 90, 14),
                                 arc(input_centre(), 0.74f, 90, 0, 10),
                                 {{input_centre().x + 0.74f, deck_height}}});
    Outline inside = offset(hood, -0.03f, Ends::Open);
    std::ranges::reverse(inside);
    model.front(glass, joined({hood, inside}), 0.7f);
}

void output_shaft(Modeller& model) {
    disc(model, steel, 0.1f, 1.5f).at(0, 0, -0.1f);
    disc(model, steel, 0.28f, 0.08f).at(0, 0, -0.85f);
    for (const Vec2 bolt : circle(0.2f, 6)) disc(model, iron, 0.04f, 0.15f, 6).at(bolt.x, bolt.y, -0.85f);
}

void gear(Modeller& model) {
    add_teeth(model, brass, 24, 0);
    ring(model, brass, 0.58f, 0.725f, 0.27f);
    for (int spoke = 0; spoke < 6; ++spoke) model.box(red_paint, 0.44f, 0.1f, 0.1f).at(0.39f, 0, 0).turn_z(60 * spoke);
    ring(model, steel, 0.1f, 0.21f, 0.36f);
}

void input_shaft(Modeller& model) { disc(model, steel, 0.07f, 1.45f).at(0, 0, 0.12f); }

void pinion(Modeller& model) {
    add_teeth(model, steel, 12, 15);  // Half a tooth round, to mesh.
    ring(model, steel, 0.07f, 0.325f, 0.27f);
    ring(model, iron, 0.07f, 0.15f, 0.38f);
}

void crank(Modeller& model) {
    model.front(red_paint, joined({arc({}, 0.14f, 90, 270, 10), arc({0.6f, 0}, 0.08f, -90, 90, 8)}), 0.09f, 0.02f);
    model.lathe(wood, {{0, 0}, {0.06f, 0}, {0.05f, 0.08f}, {0.09f, 0.3f}, {0.07f, 0.4f}, {0, 0.43f}}, 16)
        .turn_x(90)
        .at(0.6f, 0, 0.045f);
}

/// A Model has no transforms or extras, so they wait here until it has been written.
class Source {
public:
    std::size_t add(const char* name, void (*build)(Modeller&), std::optional<std::size_t> parent = {},
                    Json fields = Json::object(), float opacity = 1) {
        Modeller modeller;
        build(modeller);
        model_.nodes.push_back({name, {{.mesh = modeller.finish(), .opacity = opacity}}, parent});
        fields_.push_back(std::move(fields));
        return fields_.size() - 1;
    }

    [[nodiscard]] std::string glb() const {
        const std::string plain = gltf::write_glb(model_).value();
        const gltf::Chunks chunks = gltf::split_glb(plain).value();
        Json document = Json::parse(chunks.json);
        for (std::size_t node = 0; node < fields_.size(); ++node) document["nodes"][node].update(fields_[node]);
        return gltf::join_glb({document.dump(), chunks.binary});
    }

private:
    Model model_;
    std::vector<Json> fields_;
};

std::string gearbox() {
    Source source;
    source.add("base", base);
    source.add("back_frame", [](Modeller& model) { frame(model, -frame_offset); });
    source.add("front_frame", [](Modeller& model) { frame(model, frame_offset); });
    source.add("guard", guard, {}, Json::object(), 0.3f);

    const Quat tilt = rotation_about(z_axis, radians(train_tilt_degrees));
    const std::size_t train = source.add("train", [](Modeller& /*empty*/) {}, {},
                                         {{"translation", {output_centre.x, output_centre.y, 0}},
                                          {"rotation", {tilt.x, tilt.y, tilt.z, tilt.w}},
                                          {"scale", {train_scale, train_scale, train_scale}}});
    const Json slow{{"extras", {{"spin", 1}}}};
    const Json fast{{"extras", {{"spin", -2}}}, {"translation", {shaft_spacing, 0, 0}}};
    source.add("output_shaft", output_shaft, train, slow);
    source.add("gear", gear, train, slow);
    source.add("gear_1", pinion, train, fast);
    const std::size_t input = source.add("input_shaft", input_shaft, train, fast);
    source.add("crank", crank, input, {{"translation", {0, 0, 0.76f}}});
    return source.glb();
}

}  // namespace
}  // namespace yard

int main(int argc, char** argv) {
    if (argc == 2 && std::ofstream(argv[1], std::ios::binary) << yard::gearbox() << std::flush) return 0;
    std::fputs("Usage: gearbox OUTPUT.glb, in a folder that can be written to\n", stderr);
    return 1;
}
