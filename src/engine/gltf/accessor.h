// accessor.h: the arrays of a loaded document, checked once and then read an element at a time.
#pragma once

#include <optional>
#include <utility>

#include <cgltf.h>

#include "engine/core/maths.h"

namespace yard::gltf {

/// Whether offset + size <= room, without overflow.
[[nodiscard]] constexpr bool fits(std::size_t offset, std::size_t size, std::size_t room) {
    return offset <= room && size <= room - offset;
}

/// Reads single elements of a loaded document, so that a primitive costs only what it uses of a shared accessor.
class Accessor {
public:
    /// Nothing, unless it holds scalars or vectors and all of them lie in their buffer views.
    [[nodiscard]] static std::optional<Accessor> open(const cgltf_accessor& accessor);

    [[nodiscard]] std::size_t size() const { return dense_.count; }
    /// The components that it lacks are 1.
    [[nodiscard]] Vec4 vector_at(std::size_t index) const;
    [[nodiscard]] std::size_t index_at(std::size_t index) const;

private:
    [[nodiscard]] std::pair<const cgltf_accessor*, std::size_t> locate(std::size_t index) const;

    cgltf_accessor dense_{};
    cgltf_accessor sparse_indices_{};
    cgltf_accessor sparse_values_{};
};

}  // namespace yard::gltf
