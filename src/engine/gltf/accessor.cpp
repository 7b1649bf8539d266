#include "engine/gltf/accessor.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace yard::gltf {
namespace {

std::size_t element_size(const cgltf_accessor& accessor) {
    const std::size_t components = cgltf_num_components(accessor.type);
    switch (accessor.component_type) {
        case cgltf_component_type_r_8:
        case cgltf_component_type_r_8u: return components;
        case cgltf_component_type_r_16:
        case cgltf_component_type_r_16u: return components * 2;
        default: return components * 4;
    }
}

bool is_readable(const cgltf_accessor& accessor) {
    if (accessor.component_type == cgltf_component_type_invalid) return false;
    if (accessor.type < cgltf_type_scalar || accessor.type > cgltf_type_vec4) return false;
    if (accessor.buffer_view == nullptr || accessor.count == 0) return true;
    const std::size_t room = accessor.buffer_view->size;
    const std::size_t size = element_size(accessor);
    return fits(accessor.offset, size, room) && accessor.count - 1 <= (room - accessor.offset - size) / accessor.stride;
}

cgltf_accessor tightly_packed(cgltf_accessor accessor, cgltf_buffer_view* view, std::size_t offset, std::size_t count) {
    accessor.buffer_view = view;
    accessor.offset = offset;
    accessor.count = count;
    accessor.stride = element_size(accessor);
    return accessor;
}

}  // namespace

std::optional<Accessor> Accessor::open(const cgltf_accessor& accessor) {
    Accessor opened;
    opened.dense_ = accessor;
    opened.dense_.is_sparse = false;
    if (!is_readable(opened.dense_)) return std::nullopt;
    if (!accessor.is_sparse) return opened;

    const cgltf_accessor_sparse& sparse = accessor.sparse;
    opened.sparse_indices_ =
        tightly_packed({.component_type = sparse.indices_component_type, .type = cgltf_type_scalar},
                       sparse.indices_buffer_view, sparse.indices_byte_offset, sparse.count);
    opened.sparse_values_ =
        tightly_packed(opened.dense_, sparse.values_buffer_view, sparse.values_byte_offset, sparse.count);
    if (!is_readable(opened.sparse_indices_) || !is_readable(opened.sparse_values_)) return std::nullopt;
    return opened;
}

std::pair<const cgltf_accessor*, std::size_t> Accessor::locate(std::size_t index) const {
    const auto replaced_by = [&](std::size_t at) { return cgltf_accessor_read_index(&sparse_indices_, at); };
    const auto replacements = std::views::iota(std::size_t{0}, sparse_indices_.count);
    const auto found = std::ranges::lower_bound(replacements, index, {}, replaced_by);
    if (found != replacements.end() && replaced_by(*found) == index) return {&sparse_values_, *found};
    return {&dense_, index};
}

Vec4 Accessor::vector_at(std::size_t index) const {
    const auto [holder, at] = locate(index);
    std::array<float, 4> values{1, 1, 1, 1};
    cgltf_accessor_read_float(holder, at, values.data(), cgltf_num_components(holder->type));
    return {values[0], values[1], values[2], values[3]};
}

std::size_t Accessor::index_at(std::size_t index) const {
    const auto [holder, at] = locate(index);
    return cgltf_accessor_read_index(holder, at);
}

}  // namespace yard::gltf
