// park_commands.h: `tinkeryard park`, which checks maps and replays without a browser.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_park_commands(CLI::App& app);

}  // namespace yard::cli
