// site_commands.h: `tinkeryard export-site`.
#pragma once

#include <CLI/CLI.hpp>

namespace yard::cli {

void add_site_commands(CLI::App& app);

}  // namespace yard::cli
