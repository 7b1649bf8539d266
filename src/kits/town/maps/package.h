// package.h: a map and a run on it, as a .park file holds them once it is inflated. link/ makes it shorter.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::maps {

/// Both are still to be checked, as any file would be.
struct Package {
    static constexpr std::size_t max_bytes = 3'000'000;

    std::string map;
    std::string ghost;  ///< May be empty.
};

[[nodiscard]] std::string pack(const Package& package);
[[nodiscard]] Result<Package> unpack(std::string_view bytes);

}  // namespace yard::maps
