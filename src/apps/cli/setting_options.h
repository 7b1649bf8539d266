// setting_options.h: the server's settings as options of a command, merged with the environment and the config file.
#pragma once

#include <functional>

#include <CLI/CLI.hpp>

#include "engine/core/result.h"
#include "server/http/options.h"

namespace yard::cli {

/// --config, and the settings of these names, or all of them if none is named.
void add_setting_options(CLI::App& command, std::initializer_list<std::string_view> only = {});

/// As on_run(), for a command that has those options. Success exits with 0.
void on_run_with_options(CLI::App& command, std::function<Result<void>(const server::Options&)> action);

}  // namespace yard::cli
