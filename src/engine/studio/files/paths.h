// paths.h: the names of files, as different systems and programs write them.
#pragma once

#include <string>
#include <string_view>

namespace yard::studio {

/// With one forward slash between steps, none at either end, no `.`, and no `..` except at the start.
[[nodiscard]] std::string plain_path(std::string_view path);
/// Whether a path, or an address that has been decoded, starts at a root, a drive or a host, or climbs out.
[[nodiscard]] bool leaves_folder(std::string_view path);
/// Whether it is hidden, or is what macOS adds to a zip.
[[nodiscard]] bool is_clutter(std::string_view plain);

/// With its slash, or empty.
[[nodiscard]] std::string_view folder_in(std::string_view plain);
[[nodiscard]] std::string_view file_name_in(std::string_view plain);
[[nodiscard]] std::string_view stem_in(std::string_view plain);
/// In lower case, without its dot.
[[nodiscard]] std::string ending_in(std::string_view plain);

/// Leaves only slashes, and what reads the same in any address.
[[nodiscard]] std::string percent_encoded(std::string_view path);

/// The same for names that differ only in case or accents. macOS stores an accent apart from its letter, and other
/// systems do not. It knows Latin, Greek, Cyrillic, kana and Hangul, since all of Unicode's tables are too large.
[[nodiscard]] std::string folded(std::string_view name);

}  // namespace yard::studio
