// command.h: the groups of subcommands, and how one runs and sets the program's exit status.
#pragma once

#include <functional>
#include <stdexcept>
#include <utility>

#include <CLI/CLI.hpp>

#include "engine/core/result.h"

namespace yard::cli {

void add_host_commands(CLI::App& app);
/// With the hidden command that is the checker's child process.
void add_board_commands(CLI::App& app);
void add_level_commands(CLI::App& app);
void add_exhibit_commands(CLI::App& app);
void add_site_commands(CLI::App& app);

/// Runs `action` once the command line is parsed, if it chose `command`. The action returns the exit status, or a
/// failure, which is printed on standard error as "tinkeryard: ..." and exits with 1.
inline void on_run(CLI::App& command, std::function<Result<int>()> action) {
    command.callback([action = std::move(action)] {
        const Result<int> status = action();
        if (!status) throw std::runtime_error(status.error());
        if (*status != 0) throw CLI::RuntimeError(*status);
    });
}

}  // namespace yard::cli
