#include "engine/gltf/accessor.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <ranges>

#include "engine/gltf/limits.h"

namespace yard::gltf {
namespace {

std::size_t size_of(ComponentType type) {
    if (type == ComponentType::Int8 || type == ComponentType::Uint8) return 1;
    return type == ComponentType::Int16 || type == ComponentType::Uint16 ? 2 : 4;
}

/// It must be valid. Ours are in cgltf's order.
ComponentType type_of(cgltf_component_type type) { return static_cast<ComponentType>(type - cgltf_component_type_r_8); }

template <class Number>
Number number_at(const char* bytes) {
    Number number;
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

template <class Number>
Vec4 numbers_at(const char* bytes, std::size_t count, bool is_normalised) {
    std::array<float, 4> numbers{};
    for (std::size_t at = 0; at < count; ++at) numbers[at] = number_at<Number>(bytes + at * sizeof(Number));
    const Vec4 vector(numbers[0], numbers[1], numbers[2], numbers[3]);
    if (!is_normalised || std::is_floating_point_v<Number>) return vector;
    return glm::max(vector / static_cast<float>(std::numeric_limits<Number>::max()), -1.0f);
}

}  // namespace

std::string_view bytes_of(const cgltf_buffer_view& view) {
    if (view.data != nullptr) return {static_cast<const char*>(view.data), view.size};
    return {static_cast<const char*>(view.buffer->data) + view.offset, view.size};
}

bool Accessor::Array::lay_on(const cgltf_buffer_view& view, std::size_t offset, std::size_t components) {
    const std::size_t size = size_of(type) * components;
    if (stride == 0) stride = size;
    if (count == 0) return true;
    if (!fits(offset, size, view.size) || count - 1 > (view.size - offset - size) / stride) return false;
    first = bytes_of(view).data() + offset;
    return true;
}

bool Accessor::Array::is_unsigned() const {
    return type == ComponentType::Uint8 || type == ComponentType::Uint16 || type == ComponentType::Uint32;
}

std::uint32_t Accessor::Array::index_in(const char* element) const {
    if (type == ComponentType::Uint32) return number_at<std::uint32_t>(element);
    return type == ComponentType::Uint16 ? number_at<std::uint16_t>(element) : number_at<std::uint8_t>(element);
}

Accessor::Accessor(std::string_view bytes, ComponentType type, std::size_t components, bool is_normalised)
    : components_(components), is_normalised_(is_normalised) {
    const std::size_t stride = size_of(type) * components;
    dense_ = {std::to_address(bytes.begin()), bytes.size() / stride, stride, type};
}

std::optional<Accessor> Accessor::open(const cgltf_accessor& accessor) {
    const bool is_vector = accessor.type >= cgltf_type_scalar && accessor.type <= cgltf_type_vec4;
    if (accessor.component_type == cgltf_component_type_invalid) return std::nullopt;
    if (!is_vector && accessor.type != cgltf_type_mat4) return std::nullopt;

    Accessor opened;
    opened.components_ = cgltf_num_components(accessor.type);
    opened.is_normalised_ = accessor.normalized != 0;
    opened.dense_ = {.count = accessor.count, .stride = accessor.stride, .type = type_of(accessor.component_type)};
    if (accessor.buffer_view == nullptr
            ? accessor.count > 3 * max_triangles
            : !opened.dense_.lay_on(*accessor.buffer_view, accessor.offset, opened.components_)) {
        return std::nullopt;
    }
    if (accessor.is_sparse == 0) return opened;

    const cgltf_accessor_sparse& sparse = accessor.sparse;
    if (sparse.indices_component_type == cgltf_component_type_invalid) return std::nullopt;
    opened.sparse_indices_ = {.count = sparse.count, .type = type_of(sparse.indices_component_type)};
    opened.sparse_values_ = {.count = sparse.count, .type = opened.dense_.type};
    if (!opened.sparse_indices_.is_unsigned() ||
        !opened.sparse_indices_.lay_on(*sparse.indices_buffer_view, sparse.indices_byte_offset, 1) ||
        !opened.sparse_values_.lay_on(*sparse.values_buffer_view, sparse.values_byte_offset, opened.components_)) {
        return std::nullopt;
    }
    return opened;
}

const char* Accessor::locate(std::size_t index) const {
    static constexpr std::array<char, sizeof(Mat4)> zeros{};
    if (sparse_indices_.count > 0) {
        const auto replaced_by = [&](std::size_t at) { return sparse_indices_.index_in(sparse_indices_.at(at)); };
        const auto replacements = std::views::iota(std::size_t{0}, sparse_indices_.count);
        const auto found = std::ranges::lower_bound(replacements, index, {}, replaced_by);
        if (found != replacements.end() && replaced_by(*found) == index) return sparse_values_.at(*found);
    }
    return dense_.first == nullptr ? zeros.data() : dense_.at(index);
}

Vec4 Accessor::vector_at(std::size_t index, std::size_t column) const {
    const char* bytes = locate(index) + column * 4 * size_of(dense_.type);
    const std::size_t count = std::min<std::size_t>(components_, 4);
    switch (dense_.type) {
        case ComponentType::Int8: return numbers_at<std::int8_t>(bytes, count, is_normalised_);
        case ComponentType::Uint8: return numbers_at<std::uint8_t>(bytes, count, is_normalised_);
        case ComponentType::Int16: return numbers_at<std::int16_t>(bytes, count, is_normalised_);
        case ComponentType::Uint16: return numbers_at<std::uint16_t>(bytes, count, is_normalised_);
        case ComponentType::Uint32: return numbers_at<std::uint32_t>(bytes, count, is_normalised_);
        default: return numbers_at<float>(bytes, count, false);
    }
}

}  // namespace yard::gltf
