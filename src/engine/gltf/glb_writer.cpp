#include <nlohmann/json.hpp>

#include "engine/gltf/glb.h"
#include "engine/gltf/surfaces.h"
#include "engine/gltf/writer.h"

namespace yard::gltf {
namespace {

using Json = nlohmann::json;
using Point = Surfaces::Point;

// OpenGL's numbers, which glTF uses.
constexpr int unsigned_short = 5123;
constexpr int unsigned_int = 5125;
constexpr int single_float = 5126;
constexpr int array_buffer = 34962;
constexpr int element_array_buffer = 34963;

constexpr int points_view = 0;
constexpr int indices_view = 1;

Json list_of(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

Json describe(const Surfaces::Material& material) {
    Json colour = list_of(material.colour);
    colour.push_back(material.opacity);
    Json described{{"pbrMetallicRoughness",
                    {{"baseColorFactor", colour},
                     {"metallicFactor", material.metalness},
                     {"roughnessFactor", material.roughness}}}};
    if (material.emission != Vec3(0)) described["emissiveFactor"] = list_of(material.emission);
    if (material.opacity < 1) described["alphaMode"] = "BLEND";
    return described;
}

class GlbWriter {
public:
    std::string write(const Surfaces& whole) {
        root_["asset"] = {{"version", "2.0"}, {"generator", "Tinkeryard"}};
        root_["scene"] = add("scenes", {{"nodes", whole.roots}});
        for (const Surfaces::Material& material : whole.materials) add("materials", describe(material));
        for (const Surfaces::Node& node : whole.nodes) add_node(node);

        add("bufferViews",
            {{"buffer", 0}, {"byteLength", points_.size()}, {"byteStride", sizeof(Point)}, {"target", array_buffer}});
        add("bufferViews", {{"buffer", 0},
                            {"byteOffset", points_.size()},
                            {"byteLength", indices_.size()},
                            {"target", element_array_buffer}});
        const std::string binary = std::move(points_) + indices_;
        add("buffers", {{"byteLength", binary.size()}});
        return join_glb({root_.dump(-1, ' ', false, Json::error_handler_t::replace), binary});
    }

private:
    /// Returns its index.
    std::size_t add(const char* list, Json entry) {
        root_[list].push_back(std::move(entry));
        return root_[list].size() - 1;
    }

    void add_node(const Surfaces::Node& node) {
        Json described = Json::object();
        if (!node.name.empty()) described["name"] = node.name;
        if (!node.children.empty()) described["children"] = node.children;
        Json mesh;
        for (const Surfaces::Surface& surface : node.surfaces) {
            mesh["primitives"].push_back({{"attributes", add_points(surface)},
                                          {"indices", add_indices(surface)},
                                          {"material", surface.material}});
        }
        if (!node.surfaces.empty()) described["mesh"] = add("meshes", std::move(mesh));
        add("nodes", std::move(described));
    }

    Json add_points(const Surfaces::Surface& surface) {
        const auto accessor = [&](std::size_t offset) -> Json {
            return {{"bufferView", points_view},
                    {"byteOffset", points_.size() + offset},
                    {"componentType", single_float},
                    {"count", surface.points.size()},
                    {"type", "VEC3"}};
        };
        const Bounds box = surface.bounds();
        Json positions = accessor(offsetof(Point, position));
        positions["min"] = list_of(box.min);
        positions["max"] = list_of(box.max);
        Json attributes{{"POSITION", add("accessors", std::move(positions))},
                        {"NORMAL", add("accessors", accessor(offsetof(Point, normal)))}};
        for (const Point& point : surface.points) append_raw(points_, point);
        return attributes;
    }

    std::size_t add_indices(const Surfaces::Surface& surface) {
        const bool is_short = surface.points.size() <= UINT16_MAX;  // The index 65,535 itself is reserved.
        const std::size_t offset = indices_.size();
        for (const std::uint32_t index : surface.indices) {
            is_short ? append_raw(indices_, static_cast<std::uint16_t>(index)) : append_raw(indices_, index);
        }
        indices_.append(indices_.size() % 4, '\0');  // The next ones may be long.
        return add("accessors", {{"bufferView", indices_view},
                                 {"byteOffset", offset},
                                 {"componentType", is_short ? unsigned_short : unsigned_int},
                                 {"count", surface.indices.size()},
                                 {"type", "SCALAR"}});
    }

    Json root_;
    std::string points_;
    std::string indices_;
};

}  // namespace

Result<std::string> write_glb(const Model& model, std::size_t byte_limit) {
    return encode_within(byte_limit, model, [](const Surfaces& whole) { return GlbWriter().write(whole); });
}

}  // namespace yard::gltf
