// confirmation.h: says what a command is about to delete, and asks first on a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::cli {

/// Prints the message on standard error. Fails if standard input is a terminal and the answer there is not yes.
[[nodiscard]] Result<void> confirm(const std::string& message);

/// "1 map" or "2 maps".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view one, std::string_view many);

}  // namespace yard::cli
