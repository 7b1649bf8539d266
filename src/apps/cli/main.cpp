#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <CLI/CLI.hpp>

#include "apps/cli/command.h"
#include "engine/core/text.h"

namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

/// Just after its scheme. From there on, a database's URL may hold a password.
std::size_t database_url_start(std::string_view text) {
    for (const std::string_view scheme : {"postgresql://", "postgres://"}) {
        if (text.contains(scheme)) return text.find(scheme) + scheme.size();
    }
    return std::string_view::npos;
}

/// An argument or a line of the config file that is out of place gets quoted.
std::string without_database_url(std::string_view message) {
    const std::size_t start = database_url_start(message);
    return std::string(message.substr(0, start)) + (start == std::string_view::npos ? "" : "...");
}

/// Any user of the machine can read a process's arguments. Gives them as they were, last first, as CLI11 takes them.
std::vector<std::string> take_arguments(std::span<char*> arguments) {
    std::vector<std::string> copies(arguments.rbegin(), arguments.rend());
    for (char* const argument : arguments) {
        const std::size_t size = std::strlen(argument);
        if (const std::size_t start = database_url_start(argument); start < size)
            std::fill(argument + start, argument + size, '*');
    }
    return copies;
}

int report(const char* message, int status) {
    std::fprintf(stderr, "tinkeryard: %s\n", without_database_url(message).c_str());
    return status;
}

int run(int argc, char** argv) try {
    CLI::App app("Hands-on games that open from a link.", "tinkeryard");
    app.set_version_flag("--version", "tinkeryard " YARD_VERSION);
    app.require_subcommand(0, 1);  // Requiring one would hide the name of a mistyped one.
    yard::cli::add_host_commands(app);
    yard::cli::add_level_commands(app);
    yard::cli::add_exhibit_commands(app);
    yard::cli::add_site_commands(app);

    try {
        app.parse(take_arguments(std::span(argv, argc).subspan(1)));
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    }
    if (app.get_subcommands().empty()) return report("name a command, such as serve; --help lists them", usage_status);
    return 0;
} catch (const CLI::RuntimeError& exit) {
    return exit.get_exit_code();
} catch (const CLI::ParseError& error) {
    return report(error.what(), usage_status);
} catch (const std::exception& error) {
    return report(error.what(), failure_status);
}

}  // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files then fails a write, as a full disk does.
    const int status = run(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    return report(yard::printed("cannot write the output: %s", std::strerror(errno)).c_str(), failure_status);
}
