// exhibit_commands.h: `tinkeryard exhibit` and `tinkeryard pc`, which check exhibits and PC builds without a browser.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_exhibit_commands(CLI::App& app);

}  // namespace yard::cli
