// link.h: a package as a link holds it, which is version 2 or 3, and several times shorter than version 1 deflated.
// In the browser the writer is a module of its own, so that a game that makes no link does not download it.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::maps::link {

/// From what maps::pack() gives. All of the map is kept. The ghost is right to within about 4 cm, or as little more,
/// up to 30 cm, as makes it all fit in `room_bytes`. In Base64 the result ends in a letter or a digit.
[[nodiscard]] Result<std::string> shorten(std::string_view package_bytes, std::size_t room_bytes);

/// For maps::unpack(), which like any package's still has to be checked.
[[nodiscard]] Result<std::string> expand(std::string_view link_bytes);

}  // namespace yard::maps::link
