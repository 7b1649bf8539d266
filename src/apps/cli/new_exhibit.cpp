#include "apps/cli/new_exhibit.h"

#include <cstdio>

#include "apps/cli/files.h"
#include "apps/cli/model_import.h"
#include "apps/serve/exhibit_folders.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/paths.h"
#include "engine/studio/plan/first_draft.h"
#include "server/common/ascii.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;

Result<void> check_is_free(const fs::path& folder) {
    if (folder.empty()) return failure("The folder's name is empty.");
    if (!fs::exists(fs::symlink_status(folder))) return {};
    if (!fs::is_directory(folder)) return failure(folder.string() + " is not a folder.");
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (name != draft_suffix)
            return failure(folder.string() + " holds " + in_quotes(name) + " already. Name a new or empty folder.");
    }
    return {};
}

Result<std::vector<studio::File>> read_kit(bool needs_draco) {
    const fs::path kit = installed_site() / studio::kit_folder;
    const auto read = [&](std::string_view name) {
        return read_file(kit / name, studio::max_import_bytes).transform_error([](const std::string& cause) {
            return "The viewer that is installed with the program is not whole. " + cause;
        });
    };
    const Result<std::string> list = read(studio::kit_list_name);
    if (!list) return failure(list.error());
    std::vector<studio::File> files;
    for (const std::string& path : kit_files_needed(*list, studio::ExportForm::Folder, needs_draco)) {
        Result<std::string> bytes = read(path);
        if (!bytes) return failure(bytes.error());
        files.push_back({path, std::move(*bytes)});
    }
    return files;
}

/// Files are gathered in a hidden folder, and moved out of it once all are whole.
class FolderDraft {
public:
    explicit FolderDraft(const fs::path& folder) : folder_(folder), own_(folder / draft_suffix) {
        for (fs::path step = fs::absolute(folder); !fs::exists(fs::symlink_status(step)); step = step.parent_path())
            new_folders_.push_back(step);
    }
    FolderDraft(const FolderDraft&) = delete;
    FolderDraft& operator=(const FolderDraft&) = delete;

    ~FolderDraft() {
        std::error_code not_empty;
        fs::remove_all(own_, not_empty);
        for (const fs::path& folder : new_folders_) fs::remove(folder, not_empty);
    }

    [[nodiscard]] Result<void> write(std::span<const studio::File> files) const {
        fs::remove_all(own_);  // A command that was killed may have left one.
        fs::create_directories(folder_);
        std::vector<NewFile> placed;
        for (const auto& [path, bytes] : files) {
            fs::create_directories((own_ / path).parent_path());
            placed.push_back({own_ / path, bytes});
        }
        return write_files(placed);
    }

    /// The sidecar goes last, since a server takes that to mean that the exhibit is there.
    void put_in_place() const {
        std::vector<fs::path> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(own_)) names.push_back(entry.path().filename());
        std::ranges::partition(names, [](const fs::path& name) { return name != studio::sidecar_name; });
        for (const fs::path& name : names) fs::rename(own_ / name, folder_ / name);
    }

private:
    fs::path folder_;
    fs::path own_;
    std::vector<fs::path> new_folders_;  ///< The innermost first.
};

void print_next_steps(const fs::path& folder) {
    const std::string program = server::shell_word(program_invocation_name);
    const std::string word = server::shell_word(folder);
    std::printf(
        "\nEdit these, and reload the page to see each change:\n"
        "    exhibit.json        the parts, their labels, and where each goes\n"
        "    exhibit.copy.json   the words about each part\n"
        "    exhibit.page.json   the headline, the introduction and the model's credit\n"
        "A part in exhibit.json has a \"label\", and may have \"explode\": [x, y, z] for how far it moves,\n"
        "\"stage\": 2 to move after stage 1, \"group\" with an id from \"groups\", and \"hidden\": true.\n"
        "To see it, at http://localhost:8080/exhibits/%s/\n    %s serve --exhibits %s\n"
        "To edit it with the mouse instead, open the folder in the studio, at http://localhost:8080/studio\n"
        "To check your edits:\n    %s exhibit check %s\n"
        "To publish it, copy the folder to any static host. embed.txt has the HTML that shows it in another page.\n",
        studio::percent_encoded(serve::name_of_folder(folder)).c_str(), program.c_str(), word.c_str(), program.c_str(),
        word.c_str());
}

}  // namespace

Result<int> new_exhibit(const fs::path& model, const fs::path& folder) try {
    if (const Result<void> free = check_is_free(folder); !free) return failure(free.error());
    const Result<studio::Imported> imported = import_path(model);
    if (!imported) return failure(imported.error());
    const Result<ReadModel> read = read_model(imported->model);
    if (!read) return failure(read.error());
    const Result<studio::Exhibit> exhibit = exhibit_of(*imported, read->loaded);
    if (!exhibit) return failure(exhibit.error());
    const Result<std::vector<studio::File>> kit = read_kit(read->needs_draco);
    if (!kit) return failure(kit.error());

    const FolderDraft draft(folder);
    if (const Result<void> written = draft.write(folder_of(*exhibit, imported->model, *kit)); !written)
        return failure(written.error());
    draft.put_in_place();

    std::printf("Made %s, with %s, in %s\n", in_quotes(exhibit->page.headline).c_str(),
                parts_text(exhibit->sidecar.parts.size()).c_str(), folder.c_str());
    for (const std::string& note : imported->notes) std::printf("Note: %s\n", note.c_str());
    for (const std::string& remark :
         imported->texts ? std::vector<std::string>() : studio::remarks_on(exhibit->sidecar))
        std::printf("Note: %s\n", remark.c_str());
    for (const auto& typo : imported->typos) std::printf("Warning: %s\n", typo.c_str());
    for (const std::string& omission : read->loaded.omissions) std::printf("Warning: %s\n", omission.c_str());
    print_next_steps(folder);
    return 0;
} catch (const fs::filesystem_error& error) {
    return failure("Cannot use " + folder.string() + ": " + error.code().message() + '.');
}

}  // namespace yard::cli
