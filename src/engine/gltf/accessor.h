// accessor.h: the arrays of a loaded document, checked once and then read an element at a time.
#pragma once

#include <optional>
#include <string_view>

#include <cgltf.h>

#include "engine/core/maths.h"
#include "engine/gltf/draco_mesh.h"

namespace yard::gltf {

/// Whether offset + size <= room, without overflow.
[[nodiscard]] constexpr bool fits(std::size_t offset, std::size_t size, std::size_t room) {
    return offset <= room && size <= room - offset;
}

/// Of a loaded document.
[[nodiscard]] std::string_view bytes_of(const cgltf_buffer_view& view);

/// Reads single elements, so that a primitive costs only what it uses of a shared accessor.
class Accessor {
public:
    Accessor() = default;
    /// Over tightly packed bytes, which must outlive it.
    Accessor(std::string_view bytes, ComponentType type, std::size_t components, bool is_normalised);

    /// Nothing, unless it holds scalars, vectors or 4 × 4 matrices, and all of them lie in their buffer views.
    [[nodiscard]] static std::optional<Accessor> open(const cgltf_accessor& accessor);

    [[nodiscard]] std::size_t size() const { return dense_.count; }
    [[nodiscard]] std::size_t components() const { return components_; }
    [[nodiscard]] bool holds_indices() const { return components_ == 1 && dense_.is_unsigned(); }

    /// The components that it lacks are 0.
    [[nodiscard]] Vec4 vector_at(std::size_t index, std::size_t column = 0) const;
    /// It must hold indices.
    [[nodiscard]] std::uint32_t index_at(std::size_t index) const { return dense_.index_in(locate(index)); }

private:
    struct Array {
        const char* first = nullptr;  ///< Null if all are zero.
        std::size_t count = 0;
        std::size_t stride = 0;
        ComponentType type = ComponentType::Float;

        [[nodiscard]] bool lay_on(const cgltf_buffer_view& view, std::size_t offset, std::size_t components);
        [[nodiscard]] bool is_unsigned() const;
        [[nodiscard]] const char* at(std::size_t index) const { return first + index * stride; }
        [[nodiscard]] std::uint32_t index_in(const char* element) const;
    };

    [[nodiscard]] const char* locate(std::size_t index) const;

    Array dense_, sparse_indices_, sparse_values_;
    std::size_t components_ = 0;
    bool is_normalised_ = false;
};

}  // namespace yard::gltf
