// setting_options.h: the server's settings as options of a command, merged with the environment and the config file.
#pragma once

#include <CLI/CLI.hpp>

#include "core/result.h"
#include "server/options.h"

namespace yard::cli {

/// --config, and the settings of these names, or all of them if none is named.
void add_setting_options(CLI::App& command, std::initializer_list<std::string_view> only = {});

/// Once the command line is parsed.
[[nodiscard]] Result<server::Options> options_of(const CLI::App& command);

}  // namespace yard::cli
