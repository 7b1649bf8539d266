#include "apps/cli/setting_options.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

#include "apps/cli/command.h"
#include "engine/core/text.h"
#include "server/http/settings.h"

namespace yard::cli {
namespace {

/// What CLI11 would take as it stands, and so for the name of another folder. Null if there is nothing.
const char* fault_in(const CLI::ConfigItem& item) {
    constexpr std::string_view no_break_space = "\u00a0";
    constexpr const char* odd_space = "has a no-break space beside it; type an ordinary one";
    if (item.name.contains(no_break_space)) return odd_space;
    for (const std::string& value : item.inputs) {
        if (value.starts_with(no_break_space) || value.ends_with(no_break_space)) return odd_space;
        if (value.starts_with('"') || value.starts_with('\'')) return "has a quote that is not closed";
        if (value.starts_with("“") || value.starts_with("‘")) return "has curly quotes; type straight ones";
        // It reads a bare name as a flag, and no setting is one.
        if (value == "true" && std::ranges::contains(server::settings(), item.name, &server::Setting::name))
            return "needs = and a value";
    }
    return nullptr;
}

Result<server::SettingTexts> read_config_file(const std::string& name) {
    const std::string context = "cannot read the config file " + name + ": ";
    std::ifstream file(name);
    file.peek();  // A folder opens, and fails only when read.
    if (file.fail()) return failure(context + std::generic_category().message(errno));
    std::string text(std::istreambuf_iterator<char>(file), {});
    if (text.contains('\0')) return failure(context + "it is not UTF-8 text; save it as that");
    if (constexpr std::string_view mark = "\ufeff"; text.starts_with(mark)) text.erase(0, mark.size());
    std::ranges::replace(text, '\r', '\n');

    server::SettingTexts texts;
    try {
        std::istringstream lines(text);
        for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(lines)) {
            if (item.name == "++" || item.name == "--") continue;  // CLI11's marks for the ends of a section.
            const std::string key = item.fullname();
            if (const char* fault = fault_in(item)) return failure(context + in_quotes(key) + ' ' + fault);
            std::ranges::copy(item.inputs, std::back_inserter(texts[key]));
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
