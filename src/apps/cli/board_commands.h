// board_commands.h: `map` and `board`, and the hidden command with which the server checks what players send.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_board_commands(CLI::App& app);

}  // namespace yard::cli
