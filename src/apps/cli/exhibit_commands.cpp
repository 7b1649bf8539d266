#include "apps/cli/command.h"
#include "apps/cli/exhibit_reports.h"
#include "apps/cli/new_exhibit.h"
#include "apps/cli/pc_reports.h"

namespace yard::cli {

void add_exhibit_commands(CLI::App& app) {
    struct Arguments {
        std::string model;
        std::string folder;
        std::vector<std::string> paths;
        pc::ShareLink link;
        bool as_json = false;
    };
    const auto given = std::make_shared<Arguments>();

    CLI::App* exhibit = app.add_subcommand("exhibit", "Make and check exploded-view exhibits")->require_subcommand(1);
    exhibit->footer("To make one with the mouse instead, run `tinkeryard serve` and open the studio, at /studio.");
    CLI::App* exhibit_new = exhibit->add_subcommand("new", "Make a folder to edit and host from any glTF model");
    exhibit_new->add_option("MODEL", given->model, "A .glb or .gltf, a zip or a folder of one, or an exported exhibit")
        ->required();
    exhibit_new->add_option("-o,--output", given->folder, "A new or empty folder")->type_name("DIR")->required();
    on_run(*exhibit_new, [given] { return new_exhibit(given->model, given->folder); });

    CLI::App* exhibit_check = exhibit->add_subcommand("check", "List the problems of exhibits and models");
    exhibit_check->add_option("PATH", given->paths,
                              "An exhibit's folder or page, a model, a zip, or a sidecar; by default, all that ship");
    on_run(*exhibit_check, [given] { return check_exhibits(given->paths); });

    CLI::App* pc = app.add_subcommand("pc", "Check PC builds")->require_subcommand(1);
    CLI::App* pc_check = pc->add_subcommand("check", "Say what a share code picks, and which rules that breaks");
    pc_check->add_option("CODE", given->link.code, "What follows b= in a share link")->required();
    pc_check->add_option("--flip", given->link.flip, "The fans that are turned round: what follows flip=")
        ->check(CLI::IsMember({"front", "rear", "both"}));
    pc_check->add_option("--empty", given->link.empty, "The memory slots that are left empty: what follows empty=")
        ->check(CLI::IsMember({"1", "3", "13"}));
    pc_check->add_flag("--json", given->as_json, "Print the answer as JSON");
    on_run(*pc_check, [given] { return check_build(given->link, given->as_json); });
}

}  // namespace yard::cli
