// export_pictures.h: the pictures that an export must hold. AR viewers take only PNG and JPEG, and only a browser can
// convert the others.
#pragma once

#include "engine/core/result.h"
#include "engine/geometry/file_material.h"
#include "engine/geometry/model.h"

namespace yard::gltf {

using PictureHandle = std::shared_ptr<const Picture>;

inline constexpr std::array material_maps{&FileMaterial::colour_map, &FileMaterial::finish_map,
                                          &FileMaterial::normal_map, &FileMaterial::occlusion_map,
                                          &FileMaterial::emission_map};

/// Each once, in the order of their first use.
[[nodiscard]] std::vector<PictureHandle> pictures_of(const Model& model);
[[nodiscard]] std::vector<PictureHandle> webp_pictures_of(const Model& model);
/// Of all its pictures together.
[[nodiscard]] std::size_t picture_bytes_of(const Model& model);

/// Fails, naming the picture, if one is a WebP.
[[nodiscard]] Result<void> check_pictures_for_ar(const Model& model);
/// JPEG for a WebP that is lossy and opaque already, since as a PNG it would be many times the size. Otherwise PNG.
[[nodiscard]] Picture::Format format_to_replace(const Picture& webp);
/// `converted` has a PNG or a JPEG file for each of webp_pictures_of(model).
[[nodiscard]] Model with_converted_pictures(Model model, std::vector<std::string> converted);

[[nodiscard]] const char* media_type_of(Picture::Format format);

}  // namespace yard::gltf
