#include <functional>
#include <set>

#include "engine/gltf/glb.h"
#include "engine/gltf/surfaces.h"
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

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_word_letter(char byte) {
    return is_digit(byte) || byte == '_' || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// All punctuation is escaped, since some readers look for brackets without minding the quotes.
std::string literal_of(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        const bool is_plain = is_word_letter(byte) || byte == ' ' || byte == '-';
        literal += is_plain ? std::string(1, byte) : printed("\\%03o", static_cast<unsigned char>(byte));
    }
    return literal + '"';
}

/// Six digits hold a micrometre in a metre.
std::string tuple_of(Vec3 vector, int digits = 6) {
    return printed("(%.*g,%.*g,%.*g)", digits, vector.x, digits, vector.y, digits, vector.z);
}

class UsdaWriter {
public:
    std::string write(const Surfaces& whole) {
        // Nodes choose first, so that a name of ours never displaces one of theirs.
        for (const Surfaces::Node& node : whole.nodes) node_identifiers_.push_back(new_identifier(node.name));
        materials_scope_ = new_identifier("Materials");

        text_ = stage_header;
        for (const std::size_t root : whole.roots) add_node(whole, root);
        text_ += "def Scope \"" + materials_scope_ + "\"\n{\n";
        for (std::size_t index = 0; index < whole.materials.size(); ++index)
            add_material(whole.materials[index], index);
        text_ += "}\n}\n";
        return std::move(text_);
    }

private:
    std::string new_identifier(std::string name) {
        std::ranges::replace_if(name, std::not_fn(is_word_letter), '_');
        if (name.empty() || is_digit(name.front())) name.insert(0, "_");
        while (!identifiers_.insert(name).second) name += printed("_%zu", identifiers_.size());
        return name;
    }

    [[nodiscard]] std::string material_path(std::size_t index) const {
        return printed("/Model/%s/Material_%zu", materials_scope_.c_str(), index);
    }

    void add_node(const Surfaces& whole, std::size_t index) {
        const Surfaces::Node& node = whole.nodes[index];
        text_ += "def Xform \"" + node_identifiers_[index] + '"';
        if (node_identifiers_[index] != node.name) {
            text_ += " (\ncustomData = {\nstring name = " + literal_of(node.name) + "\n}\n)";
        }
        text_ += "\n{\n";
        for (const Surfaces::Surface& surface : node.surfaces) add_mesh(surface);
        for (const std::size_t child : node.children) add_node(whole, child);
        text_ += "}\n";
    }

    template <class Item>
    void add_array(const char* declaration, const std::vector<Item>& items, auto text_of) {
        text_.append(declaration).append(" = [");
        for (const Item& item : items) text_.append(text_of(item)).push_back(',');
        text_.back() = ']';
    }

    void add_mesh(const Surfaces::Surface& surface) {
        const auto number = [](std::uint32_t value) { return std::to_string(value); };
        const Bounds box = surface.bounds();
        text_ += "def Mesh \"" + new_identifier("Surface") + "\" (\n";
        text_ += "prepend apiSchemas = [\"MaterialBindingAPI\"]\n)\n{\n";
        text_ += "rel material:binding = <" + material_path(surface.material) + ">\n";
        text_ += "uniform token subdivisionScheme = \"none\"\n";
        text_ += "float3[] extent = [" + tuple_of(box.min) + ',' + tuple_of(box.max) + ']';
        add_array("\nint[] faceVertexCounts", std::vector<std::uint32_t>(surface.indices.size() / 3, 3), number);
        add_array("\nint[] faceVertexIndices", surface.indices, number);
        add_array("\npoint3f[] points", surface.points,
                  [](const Surfaces::Point& point) { return tuple_of(point.position); });
        add_array("\nnormal3f[] normals", surface.points,
                  [](const Surfaces::Point& point) { return tuple_of(point.normal, 3); });
        text_ += " (\ninterpolation = \"vertex\"\n)\n}\n";
    }

    void add_material(const Surfaces::Material& material, std::size_t index) {
        text_ += printed(R"(def Material "Material_%zu"
{
token outputs:surface.connect = <%s/Shader.outputs:surface>
def Shader "Shader"
{
uniform token info:id = "UsdPreviewSurface"
color3f inputs:diffuseColor = %s
color3f inputs:emissiveColor = %s
float inputs:roughness = %.4g
float inputs:metallic = %.4g
float inputs:opacity = %.4g
token outputs:surface
}
}
)",
                         index, material_path(index).c_str(), tuple_of(material.colour).c_str(),
                         tuple_of(material.emission).c_str(), material.roughness, material.metalness, material.opacity);
    }

    std::string text_;
    std::set<std::string> identifiers_;
    std::vector<std::string> node_identifiers_;
    std::string materials_scope_;
};

std::uint32_t crc32_of(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; std::uint32_t& remainder : remainders) {
            remainder = byte++;
            for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1U) ^ ((remainder & 1U) * 0xedb88320U);
        }
        return remainders;
    }();
    std::uint32_t crc = UINT32_MAX;
    for (const unsigned char byte : bytes) crc = table[(crc ^ byte) & 0xffU] ^ (crc >> 8U);
    return ~crc;
}

/// A zip of one file, stored as it is and 64 bytes in, so that a reader can map it into memory.
std::string zipped(std::string_view content) {
    using U16 = std::uint16_t;
    using U32 = std::uint32_t;
    constexpr std::string_view name = "model.usda";
    constexpr U16 version = 10;
    constexpr U16 first_of_january_1980 = 0x21;
    constexpr U16 padding_field = 0x1986;  // The one that USD's own tools write.
    constexpr U16 extra_size = 64 - 30 - name.size();
    const U32 size = content.size();

    // Both headers hold these: flags, method, time, date, checksum, both sizes and the name's.
    std::string facts;
    append_raw(facts, version, U16{0}, U16{0}, U16{0}, first_of_january_1980, crc32_of(content), size, size,
               U16{name.size()});

    std::string zip = "PK\3\4" + facts;
    append_raw(zip, extra_size);
    zip += name;
    append_raw(zip, padding_field, U16{extra_size - 4}, std::array<char, extra_size - 4>{});
    zip += content;

    const U32 directory_offset = zip.size();
    zip += "PK\1\2";
    append_raw(zip, version);
    zip.append(facts).append(16, '\0').append(name);  // No extra field, comment or attributes, and at offset 0.

    const U32 directory_size = zip.size() - directory_offset;
    zip += "PK\5\6";
    append_raw(zip, U16{0}, U16{0}, U16{1}, U16{1}, directory_size, directory_offset, U16{0});
    return zip;
}

}  // namespace

Result<std::string> write_usdz(const Model& model, std::size_t byte_limit) {
    return encode_within(byte_limit, model, [](const Surfaces& whole) { return zipped(UsdaWriter().write(whole)); });
}

}  // namespace yard::gltf
