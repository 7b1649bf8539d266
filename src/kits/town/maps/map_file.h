// map_file.h: the map's JSON form, which docs/map-format.md describes.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"
#include "kits/town/maps/map.h"

namespace yard::maps {

/// Any bytes at all give a valid map, or a message that names the first fault.
[[nodiscard]] Result<Map> read_map(std::string_view text);

enum class Spacing : std::uint8_t { Readable, Compact };

/// Reading the text gives an equal map.
[[nodiscard]] std::string write_map(const Map& map, Spacing spacing = Spacing::Readable);

}  // namespace yard::maps
