// model.h: a tree of named nodes, whether it was built in code or read from a file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/geometry/mesh.h"

namespace yard {

struct Model {
    /// One mesh. Animation is data here, so whatever switches a model on needs to know nothing else about it.
    struct Piece {
        MeshHandle mesh;
        Pose pose;          ///< In the model's own axes, whatever its node's parents are.
        float opacity = 1;  ///< Under a half, clicks pass through it. A file's material has it already.
        float spin = 0;     ///< About its own Z, in radians a second at full speed.
        float spin_delay_s = 0;
        float rgb = 0;  ///< Above 0 it glows only while the model is powered, scaled by this.

        /// Grows the box to fit the piece's vertices, in the model's axes.
        void add_to(Bounds& box) const;
    };

    struct Node {
        std::string name;  ///< As it was given, and possibly empty.
        std::vector<Piece> pieces;
        std::optional<std::size_t> parent;  ///< Always an earlier node.
    };

    std::vector<Node> nodes;

    [[nodiscard]] std::size_t triangle_count() const;
};

/// For handing a model from one WebAssembly module to another of the same build. It is not a stored format.
[[nodiscard]] std::string pack(const Model& model);
[[nodiscard]] Model unpack_model(std::string_view bytes);

}  // namespace yard
