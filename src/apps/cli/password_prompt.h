// password_prompt.h: gets a password without its being shown, or seen in a list of processes.
#pragma once

#include <string>

#include "engine/core/result.h"

namespace yard::cli {

/// On a terminal it asks twice. Otherwise it is the first line of standard input.
[[nodiscard]] Result<std::string> read_new_password();

}  // namespace yard::cli
