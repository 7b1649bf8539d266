#include <charconv>
#include <set>

#include "engine/core/text.h"
#include "engine/gltf/export_pictures.h"
#include "engine/gltf/flat_colours.h"
#include "engine/gltf/size_limit.h"
#include "engine/gltf/stored_zip.h"
#include "engine/gltf/usd_material.h"
#include "engine/gltf/usd_text.h"
#include "engine/gltf/writer.h"

namespace yard::gltf {
namespace {

constexpr const char* stage_header = R"(#usda 1.0
(
    defaultPrim = "Model"
    metersPerUnit = 1
    upAxis = "Y"
)

def Xform "Model" (
    kind = "component"
)
{
)";

Surfaces::Surface back_of(Surfaces::Surface surface) {
    for (Surfaces::Point& point : surface.points) point.normal = Vec3(0) - point.normal;
    std::ranges::reverse(surface.indices);
    return surface;
}

class UsdzWriter {
public:
    explicit UsdzWriter(const Surfaces& whole) : whole_(whole) {}

    std::string write() {
        // Nodes choose first, so that a name of ours never displaces one of theirs.
        for (const Surfaces::Node& node : whole_.nodes) node_identifiers_.push_back(new_identifier(node.name));
        materials_scope_ = new_identifier("Materials");
        for (const Surfaces::Material& material : whole_.materials) materials_.push_back(usd::previewable(material));

        text_ = stage_header;
        for (const std::size_t root : whole_.roots) add_node(root);
        text_ += "def Scope \"" + materials_scope_ + "\"\n{\n";
        for (std::size_t index = 0; index < materials_.size(); ++index) add_material(index);
        text_ += "}\n}\n";
        files_.insert(files_.begin(), {"model.usda", text_});
        return stored_zip(files_);
    }

private:
    std::string new_identifier(const std::string& name) {
        std::string identifier = usd::identifier_of(name);
        while (!identifiers_.insert(identifier).second) identifier += printed("_%zu", identifiers_.size());
        return identifier;
    }

    [[nodiscard]] std::string material_path(std::size_t index) const {
        return printed("/Model/%s/Material_%zu", materials_scope_.c_str(), index);
    }

    void add_node(std::size_t index) {
        const Surfaces::Node& node = whole_.nodes[index];
        text_ += "def Xform \"" + node_identifiers_[index] + '"';
        if (node_identifiers_[index] != node.name) {
            text_ += " (\ncustomData = {\nstring name = " + usd::literal_of(node.name) + "\n}\n)";
        }
        text_ += "\n{\n";
        for (const Surfaces::Surface& surface : node.surfaces) {
            add_mesh(surface);
            // Quick Look ignores doubleSided.
            if (materials_[surface.material].is_double_sided) add_mesh(back_of(surface));
        }
        for (const std::size_t child : node.children) add_node(child);
        text_ += "}\n";
    }

    void add_mesh(const Surfaces::Surface& surface) {
        using Point = Surfaces::Point;
        const Bounds box = surface.bounds();
        text_ += "def Mesh \"" + new_identifier("Surface") + "\" (\n";
        text_ += "prepend apiSchemas = [\"MaterialBindingAPI\"]\n)\n{\n";
        text_ += "rel material:binding = <" + material_path(surface.material) + ">\n";
        text_ += "uniform token subdivisionScheme = \"none\"\n";
        text_ += "float3[] extent = [" + usd::tuple_of(box.min) + ',' + usd::tuple_of(box.max) + ']';
        add_integers("\nint[] faceVertexCounts", std::vector<std::uint32_t>(surface.indices.size() / 3, 3));
        add_integers("\nint[] faceVertexIndices", surface.indices);
        add_array("\npoint3f[] points", surface.points,
                  [&](const Point& point) { usd::append_tuple(text_, point.position); });
        add_primvar("\nnormal3f[] normals", surface, 3, [](const Point& point) { return point.normal; });
        for (const usd::Primvar& primvar : usd::primvars_of(materials_[surface.material])) {
            add_primvar(printed("\ntexCoord2f[] primvars:%s", primvar.name), surface, usd::usual_digits,
                        [&](const Point& point) { return primvar.value_at(point); });
        }
        text_ += "\n}\n";
    }

    void add_array(std::string_view declaration, const auto& items, auto append) {
        text_.append(declaration).append(" = [");
        for (const auto& item : items) {
            append(item);
            text_ += ',';
        }
        text_.back() = ']';
    }

    void add_integers(std::string_view declaration, std::span<const std::uint32_t> integers) {
        add_array(declaration, integers, [&](std::uint32_t integer) { text_ += std::to_string(integer); });
    }

    void add_primvar(std::string_view declaration, const Surfaces::Surface& surface, int digits, auto value_at) {
        add_array(declaration, surface.points,
                  [&](const Surfaces::Point& point) { usd::append_tuple(text_, value_at(point), digits); });
        text_ += " (\ninterpolation = \"vertex\"\n)";
    }

    void add_material(std::size_t index) {
        const Surfaces::Material& material = materials_[index];
        for (const auto map : material_maps) {
            if (const PictureHandle& picture = (material.*map).picture) add_picture(*picture);
        }
        text_ += printed("def Material \"Material_%zu\"\n{\n", index);
        text_ += usd::shaders_of(material, material_path(index), picture_paths_) + "}\n";
    }

    void add_picture(const Picture& picture) {
        const char* extension = picture.format == Picture::Format::Jpeg ? "jpg" : "png";
        const auto [found, is_new] =
            picture_paths_.try_emplace(&picture, printed("textures/picture_%zu.%s", picture_paths_.size(), extension));
        if (is_new) files_.push_back({found->second, picture.bytes});
    }

    const Surfaces& whole_;
    std::vector<Surfaces::Material> materials_;
    std::string text_;
    std::set<std::string> identifiers_;
    std::vector<std::string> node_identifiers_;
    std::string materials_scope_;
    usd::PicturePaths picture_paths_;
    std::vector<ZipEntry> files_;
};

std::string usdz_of(const Surfaces& whole) {
    const bool has_vertex_colours = std::ranges::any_of(whole.materials, &Surfaces::Material::has_vertex_colours);
    return has_vertex_colours ? UsdzWriter(with_flat_colours(whole)).write() : UsdzWriter(whole).write();
}

}  // namespace

Result<std::string> write_usdz(const Model& model, std::size_t byte_limit) {
    return check_pictures_for_ar(model).and_then([&] { return encode_within(byte_limit, model, usdz_of); });
}

}  // namespace yard::gltf
