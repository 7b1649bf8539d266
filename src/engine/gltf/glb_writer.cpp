#include <utility>

#include <glm/gtc/type_precision.hpp>

#include "engine/gltf/export_pictures.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/glb_materials.h"
#include "engine/gltf/size_limit.h"
#include "engine/gltf/writer.h"

namespace yard::gltf {
namespace {

class GlbWriter {
public:
    std::string write(const Surfaces& whole) {
        root_["asset"] = {{"version", "2.0"}, {"generator", "Tinkeryard"}};
        root_["scene"] = add("scenes", {{"nodes", whole.roots}});
        for (const Surfaces::Node& node : whole.nodes) add_node(node, whole.materials);

        std::string buffer;
        for (View* view : {&shapes_, &indices_, &paint_}) add_view(*view, buffer);
        add_materials(whole.materials, root_, buffer);
        add("buffers", {{"byteLength", buffer.size()}});
        return join_glb({root_.dump(-1, ' ', false, Json::error_handler_t::replace), buffer});
    }

private:
    using Json = nlohmann::json;

    // OpenGL's numbers, which glTF uses.
    static constexpr int unsigned_short = 5123;
    static constexpr int unsigned_int = 5125;
    static constexpr int single_float = 5126;
    static constexpr int array_buffer = 34962;
    static constexpr int element_array_buffer = 34963;

    struct View {
        int index;
        std::size_t stride;  ///< 0 for indices.
        std::string bytes;
    };

    static Json list_of(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

    /// For elements that are about to be appended to the view.
    static Json accessor_of(const View& view, std::size_t offset, int component, std::size_t count, const char* type) {
        return {{"bufferView", view.index},
                {"byteOffset", view.bytes.size() + offset},
                {"componentType", component},
                {"count", count},
                {"type", type}};
    }

    std::size_t add(const char* list, Json entry) { return add_entry(root_, list, std::move(entry)); }

    void add_view(View& view, std::string& buffer) {
        if (view.bytes.empty()) return;
        Json described{{"buffer", 0},
                       {"byteLength", view.bytes.size()},
                       {"target", view.stride > 0 ? array_buffer : element_array_buffer}};
        if (!buffer.empty()) described["byteOffset"] = buffer.size();
        if (view.stride > 0) described["byteStride"] = view.stride;
        add("bufferViews", std::move(described));
        buffer += std::exchange(view.bytes, {});
    }

    void add_node(const Surfaces::Node& node, std::span<const Surfaces::Material> materials) {
        Json described = Json::object();
        if (!node.name.empty()) described["name"] = node.name;
        if (!node.children.empty()) described["children"] = node.children;
        Json mesh;
        for (const Surfaces::Surface& surface : node.surfaces) {
            Json attributes = add_shape(surface);
            add_paint(surface.points, materials[surface.material], attributes);
            mesh["primitives"].push_back({{"attributes", std::move(attributes)},
                                          {"indices", add_indices(surface)},
                                          {"material", surface.material}});
        }
        if (!node.surfaces.empty()) described["mesh"] = add("meshes", std::move(mesh));
        add("nodes", std::move(described));
    }

    Json add_shape(const Surfaces::Surface& surface) {
        const std::size_t count = surface.points.size();
        const Bounds box = surface.bounds();
        Json positions = accessor_of(shapes_, 0, single_float, count, "VEC3");
        positions["min"] = list_of(box.min);
        positions["max"] = list_of(box.max);
        Json attributes{{"POSITION", add("accessors", std::move(positions))},
                        {"NORMAL", add("accessors", accessor_of(shapes_, sizeof(Vec3), single_float, count, "VEC3"))}};
        for (const Surfaces::Point& point : surface.points) append_raw(shapes_.bytes, point.position, point.normal);
        return attributes;
    }

    void add_paint(std::span<const Surfaces::Point> points, const Surfaces::Material& material, Json& attributes) {
        for (std::size_t set = 0; set < material.coordinate_sets(); ++set) {
            attributes[set == 0 ? "TEXCOORD_0" : "TEXCOORD_1"] =
                add("accessors", accessor_of(paint_, 0, single_float, points.size(), "VEC2"));
            for (const Surfaces::Point& point : points) append_raw(paint_.bytes, point.coordinates[set]);
        }
        if (!material.has_vertex_colours) return;
        // They are in linear light, where a byte is too coarse for dark colours.
        Json colours = accessor_of(paint_, 0, unsigned_short, points.size(), "VEC4");
        colours["normalized"] = true;
        attributes["COLOR_0"] = add("accessors", std::move(colours));
        for (const Surfaces::Point& point : points) {
            append_raw(paint_.bytes, glm::u16vec4(glm::round(linear_colour(point.tint) * float{UINT16_MAX})));
        }
    }

    std::size_t add_indices(const Surfaces::Surface& surface) {
        const bool is_short = surface.points.size() <= UINT16_MAX;  // The index 65,535 itself is reserved.
        Json accessor =
            accessor_of(indices_, 0, is_short ? unsigned_short : unsigned_int, surface.indices.size(), "SCALAR");
        std::string& bytes = indices_.bytes;
        for (const std::uint32_t index : surface.indices) {
            is_short ? append_raw(bytes, static_cast<std::uint16_t>(index)) : append_raw(bytes, index);
        }
        bytes.append(bytes.size() % 4, '\0');  // The next ones may be long.
        return add("accessors", std::move(accessor));
    }

    Json root_;
    View shapes_{0, 2 * sizeof(Vec3)};
    View indices_{1, 0};
    View paint_{2, sizeof(Vec2)};  ///< Coordinates and colours, which are the same size.
};

}  // namespace

Result<std::string> write_glb(const Model& model, std::size_t byte_limit) {
    return encode_within(byte_limit, model, [](const Surfaces& whole) { return GlbWriter().write(whole); });
}

Result<std::string> write_ar_glb(const Model& model) {
    return check_pictures_for_ar(model).and_then([&] { return write_glb(model, max_ar_glb_bytes); });
}

}  // namespace yard::gltf
