// glb_materials.h: a GLB's materials, with the textures, samplers, images and extensions that they use.
#pragma once

#include <nlohmann/json.hpp>

#include "engine/gltf/surfaces.h"

namespace yard::gltf {

/// Appends to one of the file's lists, and returns the entry's index.
std::size_t add_entry(nlohmann::json& root, const char* list, nlohmann::json entry);

/// Appends each picture to the file's buffer once, with a view of its own.
void add_materials(std::span<const Surfaces::Material> materials, nlohmann::json& root, std::string& buffer);

}  // namespace yard::gltf
