#include "apps/cli/board_actions.h"
#include "apps/cli/command.h"
#include "apps/cli/setting_options.h"
#include "apps/serve/games.h"
#include "server/checker/child.h"

namespace yard::cli {
namespace {

using server::Options;

struct Arguments {
    std::int64_t number = 0;
    std::string subject;
    bool as_json = false;
};

CLI::App& add_data_command(CLI::App& group, const char* name, const char* description) {
    CLI::App& command = *group.add_subcommand(name, description);
    add_setting_options(command, {"data", "database"});
    return command;
}

void add_map_commands(CLI::App& app) {
    const auto given = std::make_shared<Arguments>();
    CLI::App& map =
        *app.add_subcommand("map", "Manage the map library, also while the server runs")->require_subcommand(1);

    CLI::App& list = add_data_command(map, "list", "Print the published maps, newest first");
    list.add_flag("--json", given->as_json, "Print them as JSON");
    on_run_with_options(list, [given](const Options& options) { return list_maps(options, given->as_json); });

    CLI::App& remove = add_data_command(map, "remove", "Delete a map and its leaderboards; asks first on a terminal");
    remove.add_option("NUMBER", given->number, "From `map list`")->required();
    on_run_with_options(remove, [given](const Options& options) { return remove_map(options, given->number); });
}

void add_entry_commands(CLI::App& app) {
    const auto given = std::make_shared<Arguments>();
    CLI::App& board =
        *app.add_subcommand("board", "Manage leaderboards, also while the server runs")->require_subcommand(1);

    CLI::App& list = add_data_command(board, "list", "Print a subject's entries and pars, archived ones included");
    list.add_option("SUBJECT", given->subject, "park/level/ID, park/map/NUMBER or rc/ID")->required();
    list.add_flag("--json", given->as_json, "Print them as JSON");
    on_run_with_options(
        list, [given](const Options& options) { return list_entries(options, given->subject, given->as_json); });

    CLI::App& strike =
        add_data_command(board, "strike", "Take an entry off its board for good; asks first on a terminal");
    strike.add_option("NUMBER", given->number, "From `board list`")->required();
    on_run_with_options(strike, [given](const Options& options) { return strike_entry(options, given->number); });
}

}  // namespace

void add_board_commands(CLI::App& app) {
    add_map_commands(app);
    add_entry_commands(app);
    CLI::App& hidden = *app.add_subcommand(checker::child_command)->group("");
    on_run(hidden, [] { return checker::run_child(serve::games).transform([] { return 0; }); });
}

}  // namespace yard::cli
