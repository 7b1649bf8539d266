// serve_command.h: `tinkeryard serve`, which gathers the settings and runs the server until it is stopped.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_serve_command(CLI::App& app);

}  // namespace yard::cli
