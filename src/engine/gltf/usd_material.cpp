#include "engine/gltf/usd_material.h"

#include <cmath>
#include <utility>

#include "engine/core/text.h"
#include "engine/gltf/export_pictures.h"
#include "engine/gltf/usd_text.h"

namespace yard::gltf::usd {
namespace {

/// Of glass, which would otherwise be invisible in a viewer that fades reflections too.
constexpr float clearest_opacity = 0.2f;

bool have_one_transform(const PictureMap& one, const PictureMap& other) {
    return one.offset == other.offset && one.rotation == other.rotation && one.scale == other.scale;
}

class ShaderWriter {
public:
    ShaderWriter(const Surfaces::Material& material, const std::string& path, const PicturePaths& pictures)
        : material_(material), path_(path), pictures_(pictures), primvars_(primvars_of(material)) {}

    std::string write() {
        for (const Primvar& primvar : primvars_) {
            add_shader(printed("Reader_%s", primvar.name), "UsdPrimvarReader_float2",
                       printed("string inputs:varname = \"%s\"\nfloat2 outputs:result\n", primvar.name));
        }
        add_textures();
        add_shader("Shader", "UsdPreviewSurface", surface_inputs() + "token outputs:surface\n");
        return connection("token outputs:surface", "Shader", "surface") + shaders_;
    }

private:
    /// A texture gives its picture times a scale, plus a bias, which is where glTF's factors go.
    void add_textures() {
        const float bump = material_.normal_scale;
        const float shade = material_.occlusion_strength;
        add_texture("Colour", material_.colour_map, "sRGB", material_.colour);
        add_texture("Emission", material_.emission_map, "sRGB", {material_.emission, 1});
        add_texture("Finish", material_.finish_map, "raw", {1, material_.roughness, material_.metalness, 1});
        add_texture("Normal", material_.normal_map, "raw", {2 * bump, 2 * bump, 2, 1}, {-bump, -bump, -1, 0});
        add_texture("Occlusion", material_.occlusion_map, "raw", {Vec3(shade), 1}, {Vec3(1 - shade), 0});
    }

    [[nodiscard]] std::string surface_inputs() const {
        using enum FileMaterial::Alpha;
        const auto number = [](float value) { return printed("%.4g", value); };
        const auto input = [&](const char* declaration, const PictureMap& map, const char* texture, const char* output,
                               const std::string& otherwise) {
            return map.picture ? connection(declaration, texture, output) : declaration + (" = " + otherwise) + '\n';
        };
        const Surfaces::Material& own = material_;
        std::string text =
            input("color3f inputs:diffuseColor", own.colour_map, "Colour", "rgb", tuple_of(Vec3(own.colour)));
        text += input("color3f inputs:emissiveColor", own.emission_map, "Emission", "rgb", tuple_of(own.emission));
        text += input("float inputs:roughness", own.finish_map, "Finish", "g", number(own.roughness));
        text += input("float inputs:metallic", own.finish_map, "Finish", "b", number(own.metalness));
        text += input("float inputs:opacity", own.alpha == Opaque ? PictureMap() : own.colour_map, "Colour", "a",
                      number(own.colour.w));
        if (own.alpha == CutOut) text += printed("float inputs:opacityThreshold = %.4g\n", own.alpha_cutoff);
        if (own.normal_map.picture) text += connection("normal3f inputs:normal", "Normal", "rgb");
        if (own.occlusion_map.picture) text += connection("float inputs:occlusion", "Occlusion", "r");
        if (own.clear_coat > 0) text += printed("float inputs:clearcoat = %.4g\n", own.clear_coat);
        if (own.is_unlit) text += "float inputs:ior = 1\n";  // So that it reflects nothing.
        return text;
    }

    void add_texture(const std::string& name, const PictureMap& map, const char* colour_space, Vec4 scale,
                     Vec4 bias = Vec4(0)) {
        constexpr std::array wrap_modes{"repeat", "clamp", "mirror"};  // By PictureMap::Wrap.
        if (!map.picture) return;
        const Primvar& primvar = *std::ranges::find(primvars_, map.coordinate_set, &Primvar::set);
        std::string source = printed("Reader_%s", primvar.name);
        if (primvar.shared_transform == nullptr && !have_one_transform(map, {})) {
            add_transform(name + "Transform", map, source);
            source = name + "Transform";
        }
        add_shader(name, "UsdUVTexture",
                   connection("float2 inputs:st", source, "result") +
                       printed(R"(asset inputs:file = @%s@
token inputs:sourceColorSpace = "%s"
token inputs:wrapS = "%s"
token inputs:wrapT = "%s"
float4 inputs:scale = %s
float4 inputs:bias = %s
float outputs:r
float outputs:g
float outputs:b
float outputs:a
float3 outputs:rgb
)",
                               pictures_.at(map.picture.get()).c_str(), colour_space,
                               wrap_modes[std::to_underlying(map.wrap[0])], wrap_modes[std::to_underlying(map.wrap[1])],
                               tuple_of(scale).c_str(), tuple_of(bias).c_str()));
    }

    /// glTF's transform, between a flip of V and a flip back.
    void add_transform(const std::string& name, const PictureMap& map, const std::string& reader) {
        const Vec2 translation(map.offset.x + map.scale.y * std::sin(map.rotation),
                               1 - map.offset.y - map.scale.y * std::cos(map.rotation));
        add_shader(name, "UsdTransform2d",
                   connection("float2 inputs:in", reader, "result") +
                       printed(R"(float inputs:rotation = %.6g
float2 inputs:scale = %s
float2 inputs:translation = %s
float2 outputs:result
)",
                               glm::degrees(map.rotation), tuple_of(map.scale).c_str(), tuple_of(translation).c_str()));
    }

    void add_shader(const std::string& name, const char* kind, const std::string& properties) {
        shaders_ += printed("def Shader \"%s\"\n{\nuniform token info:id = \"%s\"\n", name.c_str(), kind);
        shaders_.append(properties).append("}\n");
    }

    [[nodiscard]] std::string connection(const char* declaration, const std::string& shader, const char* output) const {
        return printed("%s.connect = <%s/%s.outputs:%s>\n", declaration, path_.c_str(), shader.c_str(), output);
    }

    const Surfaces::Material& material_;
    const std::string& path_;
    const PicturePaths& pictures_;
    std::vector<Primvar> primvars_;
    std::string shaders_;
};

}  // namespace

Vec2 Primvar::value_at(const Surfaces::Point& point) const {
    Vec2 value = point.coordinates[set];
    if (const PictureMap* map = shared_transform) {
        const Vec2 scaled = value * map->scale;
        value = map->offset + std::cos(map->rotation) * scaled + std::sin(map->rotation) * Vec2(scaled.y, -scaled.x);
    }
    return {value.x, 1 - value.y};
}

std::vector<Primvar> primvars_of(const FileMaterial& material) {
    std::vector<Primvar> primvars;
    for (const auto member : material_maps) {
        const PictureMap& map = material.*member;
        if (!map.picture) continue;
        const auto found = std::ranges::find(primvars, map.coordinate_set, &Primvar::set);
        if (found == primvars.end()) {
            primvars.push_back({primvars.empty() ? "st" : "st1", map.coordinate_set, &map});
        } else if (found->shared_transform != nullptr && !have_one_transform(map, *found->shared_transform)) {
            found->shared_transform = nullptr;
        }
    }
    return primvars;
}

Surfaces::Material previewable(Surfaces::Material material) {
    if (material.is_unlit) {
        material.emission = material.colour;
        material.emission_map = material.colour_map;
        material.colour = {0, 0, 0, material.colour.w};
        material.finish_map = material.normal_map = material.occlusion_map = {};
        material.roughness = 1;
        material.metalness = material.clear_coat = material.transmission = 0;
    }
    if (material.alpha == FileMaterial::Alpha::Opaque) material.colour.w = 1;
    // Metal lets no light through.
    const float transmission = material.transmission * (material.finish_map.picture ? 1 : 1 - material.metalness);
    if (transmission > 0) {
        material.colour.w *= glm::mix(1.0f, clearest_opacity, transmission);
        if (material.alpha == FileMaterial::Alpha::CutOut) material.alpha = FileMaterial::Alpha::Blended;
    }
    return material;
}

std::string shaders_of(const Surfaces::Material& material, const std::string& path, const PicturePaths& pictures) {
    return ShaderWriter(material, path, pictures).write();
}

}  // namespace yard::gltf::usd
