// quality.h: how much a frame may cost.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace yard {

enum class Quality : std::uint8_t { Low, Medium, High };

[[nodiscard]] constexpr std::optional<Quality> quality_named(std::string_view name) {
    if (name == "low") return Quality::Low;
    if (name == "medium") return Quality::Medium;
    if (name == "high") return Quality::High;
    return std::nullopt;
}

}  // namespace yard
