// absent_files.h: why a file that a model names is not to be had, where the cause is more than that it is missing.
#pragma once

#include <string_view>

namespace yard::gltf {

/// A repository's zip, or a clone made without Git LFS, has a few lines of text in place of each large file.
[[nodiscard]] inline bool is_lfs_pointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs.github.com/spec/");
}

/// The end of a sentence about one.
inline constexpr const char* only_lfs_pointer =
    "is only a Git LFS pointer. Get the real file with \"git lfs pull\", or download it by itself";

[[nodiscard]] inline bool is_url(std::string_view address) {
    return address.contains("://") || address.starts_with("//");
}

/// A bundled model keeps no address, which another viewer might follow and which may hold a user's name. If a picture
/// was left out for its address, this member of its extras has one of the two words.
inline constexpr std::string_view former_place_key = "formerPlace";
inline constexpr std::string_view url_place = "url";
inline constexpr std::string_view outside_place = "outside";

}  // namespace yard::gltf
