// draco_mesh.h: what the reader asks of a Draco decoder. It links none, so that only files that need one download it.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/core/result.h"

namespace yard::gltf {

enum class ComponentType : std::uint8_t { Int8, Uint8, Int16, Uint16, Uint32, Float };

struct DracoMesh {
    struct Attribute {
        std::uint32_t id = 0;
        ComponentType type = ComponentType::Float;
        std::uint32_t components = 0;
        std::string values;  ///< Tightly packed.
    };

    std::string indices;  ///< Of 32 bits, three to a triangle.
    std::vector<Attribute> attributes;
};

/// Refuses more triangles than the limit before it allocates for them. Fails with the end of a sentence that begins
/// "The Draco data", such as "is damaged".
using DracoDecoder = std::function<Result<DracoMesh>(std::string_view bytes, std::size_t triangle_limit)>;

/// For handing one from the decoder's WebAssembly module to the reader's.
[[nodiscard]] std::string pack(const DracoMesh& mesh);
[[nodiscard]] DracoMesh unpack_draco_mesh(std::string_view bytes);

}  // namespace yard::gltf
