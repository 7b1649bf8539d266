#include <cstdio>

#include "apps/cli/command.h"
#include "apps/cli/files.h"
#include "apps/cli/site_export.h"

namespace yard::cli {

void add_site_commands(CLI::App& app) {
    struct Arguments {
        std::string folder;
        std::string site = installed_site();
    };
    const auto given = std::make_shared<Arguments>();

    CLI::App& command = *app.add_subcommand("export-site", "Write all that needs no server as a static site");
    command.add_option("DIR", given->folder, "A new or empty folder, or an earlier export to replace")->required();
    command.add_option("--site", given->site, "The built site (the installed one)")->type_name("DIR");
    on_run(command, [given] {
        return export_site(given->site, given->folder).transform([&](std::size_t count) {
            std::printf("Exported %zu files to %s\n", count, given->folder.c_str());
            return 0;
        });
    });
}

}  // namespace yard::cli
