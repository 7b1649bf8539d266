// blocks.h: models for tests, made of plain boxes.
#pragma once

#include "engine/geometry/model.h"
#include "engine/geometry/modeller.h"

namespace yard::exhibit {

inline Model::Node block(std::string name, Vec3 centre, Vec3 size = Vec3(1), std::optional<std::size_t> parent = {}) {
    Modeller model;
    model.box({}, size.x, size.y, size.z, 0).at(centre.x, centre.y, centre.z);
    return {std::move(name), {{model.finish()}}, parent};
}

}  // namespace yard::exhibit
