#include "apps/cli/command.h"
#include "apps/cli/park_reports.h"

namespace yard::cli {

void add_park_commands(CLI::App& app) {
    struct Arguments {
        std::string map;
        std::string replay;
        bool as_json = false;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App* park =
        app.add_subcommand("park", "Check and solve Park's maps, and check its replays")->require_subcommand(1);
    const auto add_command = [&](const char* name, const char* description) {
        CLI::App* command = park->add_subcommand(name, description);
        command->add_option("MAP", given->map, "A map file")->required();
        command->add_flag("--json", given->as_json, "Print the answer as JSON");
        return command;
    };

    CLI::App* check = add_command("check", "Say whether a map opens, and what is wrong with it");
    on_run(*check, [given] { return check_map(given->map, given->as_json); });

    CLI::App* solve = add_command("solve", "Find a run that parks on a map, within a fixed budget of work");
    solve->add_option("-o,--output", given->replay, "Where to write the run as a replay");
    on_run(*solve, [given] { return solve_map(given->map, given->replay, given->as_json); });

    CLI::App* replay = add_command("replay", "Run a replay's inputs on its map and say what happens");
    replay->add_option("REPLAY", given->replay, "A file saved from the result screen")->required();
    on_run(*replay, [given] { return check_replay(given->map, given->replay, given->as_json); });
}

}  // namespace yard::cli
