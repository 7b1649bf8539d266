// glb.h: the binary container: a header, a chunk of JSON and a chunk of buffer data.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::gltf {

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

/// What is not a GLB is all JSON. cgltf can do this too, but its sums overflow in 32 bits.
[[nodiscard]] Result<Chunks> split_glb(std::string_view bytes);
[[nodiscard]] std::string join_glb(Chunks chunks);

/// The values as they lie in memory, which is little-endian.
template <class... Values>
void append_raw(std::string& bytes, const Values&... values) {
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

}  // namespace yard::gltf
