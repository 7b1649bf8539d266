// numerals.h: numbers as the games write them for a player. None may be negative.
#pragma once

#include <string>

#include "engine/core/text.h"

namespace yard {

/// Such as "15,000".
[[nodiscard]] inline std::string with_commas(int number) {
    return number < 1000 ? printed("%d", number) : with_commas(number / 1000) + printed(",%03d", number % 1000);
}

/// Such as "1 prize" or "2 prizes".
[[nodiscard]] inline std::string counted(int count, const char* noun) {
    return printed("%d %s%s", count, noun, count == 1 ? "" : "s");
}

/// Such as "4:05".
[[nodiscard]] inline std::string clock_text(int seconds) { return printed("%d:%02d", seconds / 60, seconds % 60); }

}  // namespace yard
