#include "engine/gltf/glb_materials.h"

#include <map>
#include <utility>

#include "engine/gltf/export_pictures.h"

namespace yard::gltf {
namespace {

class GlbMaterialWriter {
public:
    using Json = nlohmann::json;

    GlbMaterialWriter(Json& root, std::string& buffer) : root_(root), buffer_(buffer) {}

    void add(const Surfaces::Material& material) {
        Json described;
        Json& factors = described["pbrMetallicRoughness"];
        const Vec4 colour = material.colour;
        factors["baseColorFactor"] = {colour.x, colour.y, colour.z, colour.w};
        factors["metallicFactor"] = material.metalness;
        factors["roughnessFactor"] = material.roughness;
        if (material.colour_map.picture) factors["baseColorTexture"] = describe(material.colour_map);
        if (material.finish_map.picture) factors["metallicRoughnessTexture"] = describe(material.finish_map);

        if (material.alpha == FileMaterial::Alpha::Blended) described["alphaMode"] = "BLEND";
        if (material.alpha == FileMaterial::Alpha::CutOut) {
            described["alphaMode"] = "MASK";
            described["alphaCutoff"] = material.alpha_cutoff;
        }
        if (material.is_double_sided) described["doubleSided"] = true;
        if (material.is_unlit) extension(described, "KHR_materials_unlit");
        add_lighting(material, described);
        add_entry(root_, "materials", std::move(described));
    }

private:
    // OpenGL's numbers, which glTF uses.
    static constexpr std::array wrap_modes{10497, 33071, 33648};  ///< By PictureMap::Wrap.
    static constexpr int nearest = 9728;
    static constexpr int linear = 9729;
    static constexpr int nearest_mipmap_linear = 9986;
    static constexpr int linear_mipmap_linear = 9987;

    void add_lighting(const Surfaces::Material& material, Json& described) {
        if (material.normal_map.picture) {
            (described["normalTexture"] = describe(material.normal_map))["scale"] = material.normal_scale;
        }
        if (material.occlusion_map.picture) {
            (described["occlusionTexture"] = describe(material.occlusion_map))["strength"] =
                material.occlusion_strength;
        }
        if (material.emission_map.picture) described["emissiveTexture"] = describe(material.emission_map);
        const float strength = std::max({1.0f, material.emission.x, material.emission.y, material.emission.z});
        const Vec3 emission = material.emission / strength;
        if (emission != Vec3(0)) described["emissiveFactor"] = {emission.x, emission.y, emission.z};

        if (material.is_unlit) return;  // glTF forbids these beside it.
        if (strength > 1) extension(described, "KHR_materials_emissive_strength")["emissiveStrength"] = strength;
        if (material.transmission > 0) {
            extension(described, "KHR_materials_transmission")["transmissionFactor"] = material.transmission;
        }
        if (material.clear_coat > 0) {
            extension(described, "KHR_materials_clearcoat")["clearcoatFactor"] = material.clear_coat;
        }
    }

    Json describe(const PictureMap& map) {
        Json described;
        described["index"] = add_texture(map);
        if (map.coordinate_set != 0) described["texCoord"] = map.coordinate_set;
        if (map.offset != Vec2(0) || map.rotation != 0 || map.scale != Vec2(1)) {
            Json& transform = extension(described, "KHR_texture_transform");
            transform["offset"] = {map.offset.x, map.offset.y};
            transform["rotation"] = map.rotation;
            transform["scale"] = {map.scale.x, map.scale.y};
        }
        return described;
    }

    std::size_t add_texture(const PictureMap& map) {
        Json sampler;
        sampler["wrapS"] = wrap_modes[std::to_underlying(map.wrap[0])];
        sampler["wrapT"] = wrap_modes[std::to_underlying(map.wrap[1])];
        sampler["magFilter"] = map.is_pixelated ? nearest : linear;
        sampler["minFilter"] = map.is_pixelated ? nearest_mipmap_linear : linear_mipmap_linear;

        Json texture;
        texture["sampler"] = add_once("samplers", std::move(sampler));
        const bool is_webp = map.picture->format == Picture::Format::Webp;
        (is_webp ? extension(texture, "EXT_texture_webp") : texture)["source"] = add_image(*map.picture);
        if (is_webp) add_once("extensionsRequired", "EXT_texture_webp");  // There is no other picture to fall back on.
        return add_once("textures", std::move(texture));
    }

    std::size_t add_image(const Picture& picture) {
        const auto [found, is_new] = images_.try_emplace(&picture, images_.size());
        if (!is_new) return found->second;
        Json view;
        view["buffer"] = 0;
        view["byteOffset"] = buffer_.size();
        view["byteLength"] = picture.bytes.size();
        buffer_ += picture.bytes;

        Json image;
        if (!picture.name.empty()) image["name"] = picture.name;
        image["mimeType"] = media_type_of(picture.format);
        image["bufferView"] = add_entry(root_, "bufferViews", std::move(view));
        return add_entry(root_, "images", std::move(image));
    }

    Json& extension(Json& owner, const char* name) {
        add_once("extensionsUsed", name);
        return owner["extensions"][name] = Json::object();
    }

    std::size_t add_once(const char* list, Json entry) {
        const auto [found, is_new] = entries_.try_emplace(list + entry.dump(), 0);
        if (is_new) found->second = add_entry(root_, list, std::move(entry));
        return found->second;
    }

    Json& root_;
    std::string& buffer_;
    std::map<const Picture*, std::size_t> images_;
    std::map<std::string, std::size_t> entries_;
};

}  // namespace

std::size_t add_entry(nlohmann::json& root, const char* list, nlohmann::json entry) {
    root[list].push_back(std::move(entry));
    return root[list].size() - 1;
}

void add_materials(std::span<const Surfaces::Material> materials, nlohmann::json& root, std::string& buffer) {
    GlbMaterialWriter writer(root, buffer);
    for (const Surfaces::Material& material : materials) writer.add(material);
}

}  // namespace yard::gltf
