#include "engine/draco/decoder.h"

#include <cstring>
#include <optional>

#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>

namespace yard {
namespace {

using gltf::ComponentType;
using gltf::DracoMesh;

constexpr std::size_t max_attributes = 32;
constexpr std::uint8_t max_components = 4;
/// Of triangles times attributes, as a multiple of the limit on triangles.
constexpr std::size_t max_mean_attributes = 8;

std::unexpected<std::string> damaged() { return failure("is cut short or damaged"); }

/// Reads ahead of a decoder. What is past the end is zero.
class LookAhead {
public:
    explicit LookAhead(draco::DecoderBuffer* buffer) { buffer_.Init(buffer->data_head(), buffer->remaining_size()); }

    std::uint32_t varint() {
        std::uint32_t value = 0;
        return draco::DecodeVarint(&value, &buffer_) ? value : 0;
    }
    std::uint8_t byte() {
        std::uint8_t value = 0;
        return buffer_.Decode(&value) ? value : 0;
    }

private:
    draco::DecoderBuffer buffer_;
};

/// Draco allocates for whatever counts its input claims, so this reads them first.
template <class Decoder>
class Limited final : public Decoder {
public:
    explicit Limited(std::size_t triangle_limit) : triangle_limit_(triangle_limit) {}

    Result<void> decode(draco::DecoderBuffer& buffer, draco::Mesh& mesh) {
        if (this->Decode(draco::DecoderOptions(), &buffer, &mesh).ok()) return {};
        return is_too_large_ ? failure("is over the limit on triangles or their attributes") : damaged();
    }

private:
    bool admits(std::uint64_t attributes) {
        is_too_large_ = triangles_ > triangle_limit_ || attributes > max_attributes ||
                        triangles_ * attributes > max_mean_attributes * triangle_limit_;
        return !is_too_large_;
    }

    bool DecodeConnectivity() override {
        LookAhead ahead(this->buffer());
        constexpr bool is_edgebreaker = std::same_as<Decoder, draco::MeshEdgebreakerDecoder>;
        if (is_edgebreaker) ahead.varint();  // The vertices, which Draco holds to three for each triangle.
        triangles_ = ahead.varint();
        return admits(is_edgebreaker ? ahead.byte() : 0) && Decoder::DecodeConnectivity();
    }

    bool DecodePointAttributes() override {
        groups_ = LookAhead(this->buffer()).byte();
        return Decoder::DecodePointAttributes();
    }

    /// The attributes are described just after the last of their groups is.
    bool CreateAttributesDecoder(std::int32_t group) override {
        return Decoder::CreateAttributesDecoder(group) && (group + 1 < groups_ || admits_attributes());
    }

    bool admits_attributes() {
        LookAhead ahead(this->buffer());
        std::uint64_t total = 0;
        for (int group = 0; group < groups_; ++group) {
            const std::uint32_t count = ahead.varint();
            total += count;
            if (!admits(total)) return false;
            for (std::uint32_t left = count; left > 0; --left) {
                // Its meaning, its type, its components, whether it is normalised, and then its id.
                const std::array fields{ahead.byte(), ahead.byte(), ahead.byte(), ahead.byte()};
                if (fields[2] > max_components) return false;
                ahead.varint();
            }
            for (std::uint32_t left = count; left > 0; --left) ahead.byte();  // How it is coded.
        }
        return true;
    }

    std::uint64_t triangle_limit_;
    std::uint64_t triangles_ = 0;
    int groups_ = 0;
    bool is_too_large_ = false;
};

std::optional<ComponentType> component_type_of(draco::DataType type) {
    switch (type) {
        case draco::DT_INT8: return ComponentType::Int8;
        case draco::DT_UINT8: return ComponentType::Uint8;
        case draco::DT_INT16: return ComponentType::Int16;
        case draco::DT_UINT16: return ComponentType::Uint16;
        case draco::DT_INT32:
        case draco::DT_UINT32: return ComponentType::Uint32;
        case draco::DT_FLOAT32: return ComponentType::Float;
        default: return std::nullopt;
    }
}

/// One for each point, though Draco lets points share them.
std::optional<std::string> values_of(const draco::PointAttribute& attribute, std::uint32_t points) {
    const std::size_t size = attribute.byte_stride();
    if (attribute.buffer() == nullptr || (!attribute.is_mapping_identity() && attribute.indices_map_size() < points)) {
        return std::nullopt;
    }
    const std::size_t stored = attribute.buffer()->data_size() / size;
    std::string values(points * size, '\0');
    for (std::uint32_t point = 0; point < points; ++point) {
        const draco::AttributeValueIndex index = attribute.mapped_index(draco::PointIndex(point));
        if (index.value() >= stored) return std::nullopt;
        std::memcpy(&values[point * size], attribute.GetAddress(index), size);
    }
    return values;
}

Result<DracoMesh> copy_of(const draco::Mesh& mesh) {
    static_assert(sizeof(draco::Mesh::Face) == 3 * sizeof(std::uint32_t));
    if (mesh.num_faces() == 0) return DracoMesh();
    const auto* faces = reinterpret_cast<const char*>(&mesh.face(draco::FaceIndex(0)));
    DracoMesh copy{.indices = {faces, mesh.num_faces() * sizeof(draco::Mesh::Face)}};
    for (int at = 0; at < mesh.num_attributes(); ++at) {
        const draco::PointAttribute& attribute = *mesh.attribute(at);
        const std::optional<ComponentType> type = component_type_of(attribute.data_type());
        if (!type) continue;
        std::optional<std::string> values = values_of(attribute, mesh.num_points());
        if (!values) return damaged();
        copy.attributes.push_back({attribute.unique_id(), *type, attribute.num_components(), std::move(*values)});
    }
    return copy;
}

}  // namespace

Result<DracoMesh> decode_draco(std::string_view bytes, std::size_t triangle_limit) {
    draco::DecoderBuffer buffer;
    buffer.Init(std::to_address(bytes.begin()), bytes.size());
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return damaged();
    if (header.encoder_type != draco::TRIANGULAR_MESH ||
        header.version_major != draco::kDracoMeshBitstreamVersionMajor ||
        header.version_minor != draco::kDracoMeshBitstreamVersionMinor) {
        return failure("is not a mesh of version 2.2, as glTF requires");
    }
    buffer.StartDecodingFrom(0);
    draco::Mesh mesh;
    const Result<void> decoded = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING
                                     ? Limited<draco::MeshEdgebreakerDecoder>(triangle_limit).decode(buffer, mesh)
                                     : Limited<draco::MeshSequentialDecoder>(triangle_limit).decode(buffer, mesh);
    if (!decoded) return failure(decoded.error());
    return copy_of(mesh);
}

}  // namespace yard
