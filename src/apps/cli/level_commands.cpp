// The commands that check a game's level, find a run on it, and verify a replay.
#include "apps/cli/command.h"
#include "apps/cli/files.h"
#include "apps/cli/json_output.h"
#include "apps/cli/park_reports.h"
#include "apps/cli/track_reports.h"

namespace yard::cli {
namespace {

struct LevelCommands {
    using WithReplay = Result<int> (*)(const std::string& level_path, const std::string& replay_path, bool as_json);

    const char* game;
    const char* about;
    std::string level;  ///< What the game calls one.
    const char* argument;
    Result<int> (*check)(const std::string& level_path, bool as_json);
    const char* solve_name;
    const char* solve_about;
    WithReplay solve;
    const char* replay_source;
    WithReplay verify;
};

void add_commands_of(CLI::App& app, const LevelCommands& game) {
    struct Arguments {
        std::string level;
        std::string replay;
        bool as_json = false;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App* group = app.add_subcommand(game.game, game.about)->require_subcommand(1);
    const auto add_command = [&](const char* name, const std::string& description) {
        CLI::App* command = group->add_subcommand(name, description);
        command->add_option(game.argument, given->level, "A " + game.level + " file")->required();
        command->add_flag("--json", given->as_json, "Print the answer as JSON");
        return command;
    };

    CLI::App* check = add_command("check", "Say whether a " + game.level + " opens, and what is wrong with it");
    on_run(*check, [given, game] { return game.check(given->level, given->as_json); });

    CLI::App* solve = add_command(game.solve_name, game.solve_about);
    solve->add_option("-o,--output", given->replay, "Where to write the run as a replay");
    on_run(*solve, [given, game] {
        if (std::error_code absent; std::filesystem::equivalent(given->level, given->replay, absent))
            return refuse("The replay would be written over the " + game.level + ".", given->as_json);
        return game.solve(given->level, given->replay, given->as_json);
    });

    CLI::App* replay = add_command("replay", "Run a replay's inputs on its " + game.level + " and say what happens");
    replay->add_option("REPLAY", given->replay, game.replay_source)->required();
    on_run(*replay, [given, game] { return game.verify(given->level, given->replay, given->as_json); });
}

}  // namespace

void add_level_commands(CLI::App& app) {
    add_commands_of(app, {.game = "park",
                          .about = "Check and solve Park's maps, and check its replays",
                          .level = "map",
                          .argument = "MAP",
                          .check = check_map,
                          .solve_name = "solve",
                          .solve_about = "Find a run that parks on a map, within a fixed budget of work",
                          .solve = solve_map,
                          .replay_source = "A file saved from the result screen",
                          .verify = check_replay});
    add_commands_of(app, {.game = "rc",
                          .about = "Check and drive RC's tracks, and check replays of them",
                          .level = "track",
                          .argument = "TRACK",
                          .check = check_track,
                          .solve_name = "drive",
                          .solve_about = "Send the best rival round a track, and say its time or where it fails",
                          .solve = drive_track,
                          .replay_source = "A time trial's replay",
                          .verify = check_lap});
}

}  // namespace yard::cli
