// settings.h: names each option once, and reads it alike from the command line, the environment and a file.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"
#include "server/http/options.h"

namespace yard::server {

struct Setting {
    std::string name;        ///< "public-url" is --public-url, TINKERYARD_PUBLIC_URL and that key of the file.
    std::string value_name;  ///< What the help calls its value.
    std::string help;
    bool is_list = false;  ///< May be repeated, or separated by commas.
    std::function<Result<void>(Options&, std::string_view)> apply;
};

[[nodiscard]] std::span<const Setting> settings();

/// The texts given for each name.
using SettingTexts = std::map<std::string, std::vector<std::string>>;

/// The first of these that has a setting decides it.
struct SettingSources {
    SettingTexts command_line;
    std::map<std::string, std::string> environment;  ///< By variable. An empty one counts as unset.
    SettingTexts file;
    std::string file_name;  ///< For messages.
};

[[nodiscard]] std::string environment_variable(std::string_view setting_name);

/// A failure says where the bad value came from.
[[nodiscard]] Result<Options> read_options(const SettingSources& sources);

}  // namespace yard::server
