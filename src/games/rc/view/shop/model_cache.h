// model_cache.h: one mesh for each kind of a thing, shared by all of that kind.
#pragma once

#include <utility>

#include "engine/geometry/mesh.h"

namespace yard::rc {

/// Builds each kind's model when it is first asked for.
template <class Kind>
class ModelCache {
public:
    explicit ModelCache(MeshHandle (*build)(Kind)) : build_(build) {}

    [[nodiscard]] MeshHandle of(Kind kind) {
        const std::size_t index = std::to_underlying(kind);
        if (index >= built_.size()) built_.resize(index + 1);
        if (!built_[index]) built_[index] = build_(kind);
        return built_[index];
    }

private:
    MeshHandle (*build_)(Kind);
    std::vector<MeshHandle> built_;
};

}  // namespace yard::rc
