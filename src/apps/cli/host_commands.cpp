#include "apps/cli/command.h"
#include "apps/cli/data_actions.h"
#include "apps/cli/serve.h"
#include "apps/cli/setting_options.h"

namespace yard::cli {
namespace {

using server::Options;

void add_serve_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("serve", "Serve the games over HTTP");
    add_setting_options(command);
    const CLI::Option* json = command.add_flag("--json", "Print the address as one line of JSON");
    const CLI::Option* party = command.add_flag("--party", "Open a party, and print its link and QR code");
    on_run_with_options(command, [json, party](const Options& options) {
        return serve(options, {.as_json = !json->empty(), .opens_party = !party->empty()});
    });
}

void add_user_commands(CLI::App& app) {
    struct Arguments {
        NewUser user;
        bool as_json = false;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App* user = app.add_subcommand("user", "Manage accounts, also while the server runs")->require_subcommand(1);
    const auto add_named_command = [&](const char* name, const char* description) -> CLI::App& {
        CLI::App& command = *user->add_subcommand(name, description);
        command.add_option("NAME", given->user.name, "The username")->required();
        add_setting_options(command, {"data", "database"});
        return command;
    };

    CLI::App& add = add_named_command("add", "Make an account; the password is asked for, or read from standard input");
    add.add_option("--display-name", given->user.display_name, "What other players see (the username)");
    add.add_option("--colour,--color", given->user.colour, "The cursor's colour (the least used)")
        ->type_name("#RRGGBB");
    on_run_with_options(add, [given](const Options& options) { return add_user(options, given->user); });

    CLI::App& invite = *user->add_subcommand("invite", "Print a link at which one friend makes an account");
    add_setting_options(invite, {"data", "database", "public-url"});
    invite.add_flag("--json", given->as_json, "Print the link as JSON");
    on_run_with_options(invite, [given](const Options& options) { return invite_user(options, given->as_json); });

    CLI::App& passwd = add_named_command("passwd", "Set a new password, clear any lockout and end every sign-in");
    on_run_with_options(passwd, [given](const Options& options) { return change_password(options, given->user.name); });

    CLI::App& list = *user->add_subcommand("list", "Print the accounts, and any lockouts");
    add_setting_options(list, {"data", "database"});
    list.add_flag("--json", given->as_json, "Print them as JSON");
    on_run_with_options(list, [given](const Options& options) { return list_users(options, given->as_json); });

    CLI::App& remove =
        add_named_command("remove", "Delete an account, its entries and its maps; asks first on a terminal");
    on_run_with_options(remove, [given](const Options& options) { return remove_user(options, given->user.name); });
}

void add_backup_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("backup", "Copy the database, also while the server runs");
    const CLI::Option* file = command.add_option("FILE", "The copy, which must not exist yet")->required();
    add_setting_options(command, {"data", "database"});
    on_run_with_options(command, [file](const Options& options) { return back_up(options, file->results().front()); });
}

void add_restore_command(CLI::App& app) {
    CLI::App& command =
        *app.add_subcommand("restore", "Check a backup and make it the database, keeping the one before");
    const CLI::Option* file = command.add_option("FILE", "The backup, which is left as it is")->required();
    add_setting_options(command, {"data", "database"});
    on_run_with_options(command, [file](const Options& options) { return restore(options, file->results().front()); });
}

void add_migrate_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("migrate", "Copy the data folder's database into an empty PostgreSQL one");
    add_setting_options(command, {"data", "database"});
    const CLI::Option* json = command.add_flag("--json", "Print the counts as JSON");
    on_run_with_options(command, [json](const Options& options) { return migrate(options, !json->empty()); });
}

}  // namespace

void add_host_commands(CLI::App& app) {
    add_serve_command(app);
    add_user_commands(app);
    add_board_commands(app);
    add_backup_command(app);
    add_restore_command(app);
    add_migrate_command(app);
}

}  // namespace yard::cli
