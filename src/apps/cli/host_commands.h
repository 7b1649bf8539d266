// host_commands.h: the commands of someone who hosts: `serve`, `user` and `backup`. They share their settings.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_host_commands(CLI::App& app);

}  // namespace yard::cli
