// host_commands.h: the commands for hosting: `serve`, `user` and `backup`. They share their settings.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_host_commands(CLI::App& app);

}  // namespace yard::cli
