#include "cli/setting_options.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "cli/command.h"
#include "server/settings.h"

namespace yard::cli {
namespace {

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
        const CLI::Option* option = command.get_option_no_throw("--" + setting.name);
        if (option && !option->empty()) sources.command_line[setting.name] = option->results();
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

}  // namespace

void add_setting_options(CLI::App& command, std::initializer_list<std::string_view> only) {
    for (const server::Setting& setting : server::settings()) {
        if (only.size() > 0 && !std::ranges::contains(only, setting.name)) continue;
        // Repeats are kept, so that the settings can judge them as they do those of a file.
        command.add_option("--" + setting.name)->description(setting.help)->type_name(setting.value_name)->take_all();
    }
    command.add_option("--config", "A file of `name = value` lines")->type_name("FILE")->envname("TINKERYARD_CONFIG");
    command.footer(
        "An option that is not given comes from the environment (--data from TINKERYARD_DATA, and so on), "
        "or else from the config file.");
}

void on_run_with_options(CLI::App& command, std::function<Result<void>(const server::Options&)> action) {
    on_run(command, [&command, action = std::move(action)] {
        return gather_sources(command).and_then(server::read_options).and_then(action).transform([] { return 0; });
    });
}

}  // namespace yard::cli
