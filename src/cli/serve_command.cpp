#include "cli/serve_command.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "cli/command.h"
#include "server/router.h"
#include "server/server.h"
#include "server/settings.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;

Result<server::SettingTexts> read_config_file(const std::string& name) {
    const std::string context = "cannot read the config file " + name + ": ";
    std::ifstream file(name);
    file.peek();  // A folder opens, and fails only when read.
    if (file.fail()) return failure(context + std::generic_category().message(errno));

    server::SettingTexts texts;
    try {
        for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(file)) {
            if (item.name == "++" || item.name == "--") continue;  // CLI11's marks for the ends of a section.
            std::ranges::copy(item.inputs, std::back_inserter(texts[item.fullname()]));
        }
    } catch (const std::exception& error) {
        return failure(context + error.what());
    }
    return texts;
}

/// CLI11 could merge the sources itself, but it ignores bad variables and lets the file override good ones.
Result<server::SettingSources> gather_sources(const CLI::App& command) {
    server::SettingSources sources;
    for (const server::Setting& setting : server::settings()) {
        const CLI::Option& option = *command.get_option("--" + setting.name);
        if (!option.empty()) sources.command_line[setting.name] = option.results();
        const std::string variable = server::environment_variable(setting.name);
        if (const char* value = std::getenv(variable.c_str())) sources.environment[variable] = value;
    }
    if (const CLI::Option& config = *command.get_option("--config"); !config.empty()) {
        sources.file_name = config.results().front();
        Result<server::SettingTexts> file = read_config_file(sources.file_name);
        if (!file) return failure(file.error());
        sources.file = std::move(*file);
    }
    return sources;
}

/// Found from the program's real path, so that an installed copy may be moved or linked to.
fs::path installed_site() {
    std::error_code no_proc;  // Then the site is not found, unless --site names it.
    return fs::canonical("/proc/self/exe", no_proc).parent_path().parent_path() / "share/tinkeryard/site";
}

void announce(const server::Server& listening, bool as_json) {
    // A checked URL holds nothing that JSON would escape.
    const std::string url = listening.url();
    if (as_json) {
        std::printf("{\"url\": \"%s\", \"port\": %d}\n", url.c_str(), listening.port());
    } else {
        std::printf("Tinkeryard is at %s\n", url.c_str());
    }
    std::fflush(stdout);
}

Result<int> serve(const CLI::App& command) {
    const Result<server::Options> options = gather_sources(command).and_then(server::read_options);
    if (!options) return failure(options.error());
    server::set_log_level(options->log_level);

    const std::string sub_path = options->public_url.value_or(server::PublicUrl{}).sub_path;
    const auto site = server::Site::load(options->site.value_or(installed_site()), sub_path);
    if (!site) return failure(site.error());

    auto listening =
        server::Server::listen(*options, [&](const server::Request& request) { return route(*site, request); });
    if (!listening) return failure(listening.error());

    std::signal(SIGPIPE, SIG_IGN);  // Whatever reads the log may go away.
    listening->stop_on_signals();   // Before the announcement, which a supervisor may answer with a signal.
    announce(*listening, command.count("--json") > 0);
    listening->run();
    return 0;
}

}  // namespace

void add_serve_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("serve", "Serve the games over HTTP");
    for (const server::Setting& setting : server::settings()) {
        // Repeats are kept, so that the settings can judge them as they do those of a file.
        command.add_option("--" + setting.name)->description(setting.help)->type_name(setting.value_name)->take_all();
    }
    command.add_option("--config", "A file of `name = value` lines")->type_name("FILE")->envname("TINKERYARD_CONFIG");
    command.add_flag("--json", "Print the address as one line of JSON");
    command.footer(
        "An option that is not given comes from the environment (--public-url from TINKERYARD_PUBLIC_URL, and so on), "
        "or else from the config file.");
    on_run(command, [&command] { return serve(command); });
}

}  // namespace yard::cli
