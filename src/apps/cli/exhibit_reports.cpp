#include "apps/cli/exhibit_reports.h"

#include <cstdio>
#include <ranges>
#include <set>

#include "apps/cli/files.h"
#include "apps/cli/model_import.h"
#include "apps/serve/exhibit_folders.h"
#include "apps/viewer/models/procedural.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/part_text.h"
#include "engine/exhibit/typos.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/other_formats.h"
#include "engine/studio/files/paths.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;
using exhibit::Checked;
using exhibit::Problems;
using exhibit::Sidecar;
using server::ConfinedFolder;

/// Beside the sidecar, as in a checkout, or one folder up, as in a site.
Result<fs::path> find_model_file(const fs::path& sidecar_path, const std::string& address) {
    const fs::path folder = sidecar_path.parent_path();
    for (const fs::path& root : {folder, folder / ".."}) {
        fs::path path = root / fs::path(address).relative_path();
        if (std::error_code absent; fs::exists(path, absent)) return path;
    }
    return failure("model names " + in_quotes(address) + ", which is in neither models/ nor ../models/.");
}

/// Copy books and pages have a second suffix.
std::vector<std::string> sidecars_in(const fs::path& folder) {
    std::vector<std::string> paths;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        const fs::path& path = entry.path();
        if (path.extension() == ".json" && !path.stem().has_extension()) paths.push_back(path);
    }
    std::ranges::sort(paths);
    return paths;
}

/// A sidecar may have any name but that of a model, a zip or a page.
bool is_sidecar(const fs::path& path) {
    const std::string ending = studio::ending_in(path.native());
    if (ending == "json") return true;
    if (ending == "glb" || ending == "gltf" || ending == "zip" || studio::is_other_format(path.native())) return false;
    if (std::error_code absent; !fs::is_regular_file(path, absent)) return true;
    const std::string start = read_file(path, BUFSIZ).value_or("");
    const std::size_t first = start.find_first_not_of("\ufeff \t\r\n");
    return first == std::string::npos || start[first] == '{';
}

bool lacks_draco(const fs::path& folder) {
    std::error_code absent;
    const fs::directory_iterator viewer(folder / "viewer", absent);
    return !absent && std::ranges::none_of(viewer, [](const fs::directory_entry& entry) {
        return entry.path().filename().native().starts_with("draco");
    });
}

/// Not a problem, since a floor or a backdrop is often left so.
void note_nodes_in_no_part(const fs::path& path, const Model& model, const Sidecar& sidecar) {
    constexpr std::size_t max_named = 5;
    if (sidecar.is_first_schema()) return;
    const std::vector<std::string> ids = nodes_in_no_part(model, sidecar);
    if (ids.empty()) return;
    std::string names;
    for (const std::string& id : ids | std::views::take(max_named))
        names += (names.empty() ? "" : ", ") + in_quotes(id);
    if (ids.size() > max_named) names += printed(" and %zu more", ids.size() - max_named);
    std::printf(
        "Note: In %s, no part has %s. Such a node is drawn, and stays still. To move it, list it in a part's "
        "\"nodes\"; "
        "to hide it, give that part \"hidden\": true.\n",
        path.c_str(), names.c_str());
}

class ExhibitChecker {
public:
    void check(const fs::path& path) {
        if (std::error_code absent; fs::is_directory(path, absent)) return check_folder(ConfinedFolder(path));
        is_sidecar(path) ? check_sidecar(path) : check_import(path);
    }

    [[nodiscard]] bool found_problems() const { return problem_count_ > 0; }

private:
    /// Parts that share a copy entry would each repeat its problems.
    void report(const fs::path& file, const Problems& problems) {
        problem_count_ += problems.size();
        for (const std::string& problem : problems) {
            const auto [line, is_new] = lines_.insert(printed("%s: %s", file.c_str(), problem.c_str()));
            if (is_new) std::puts(line->c_str());
        }
    }

    void approve_unless_reported(const fs::path& path, const Sidecar& sidecar, std::size_t earlier_count) const {
        if (problem_count_ == earlier_count)
            std::printf("%s is fine: %s.\n", path.c_str(), parts_text(sidecar.parts.size()).c_str());
    }

    std::optional<Sidecar> sidecar_from(const fs::path& path, const Result<std::string>& text) {
        Checked<Sidecar> sidecar = text ? exhibit::read_sidecar(*text) : std::unexpected(Problems{text.error()});
        if (text) report(path, exhibit::typos_in_sidecar(*text));
        if (sidecar) return std::move(*sidecar);
        report(path, sidecar.error());
        return std::nullopt;
    }

    void check_sidecar(const fs::path& path) {
        const std::optional<Sidecar> sidecar = sidecar_from(path, read_file(path, json::max_bytes));
        if (!sidecar) return;
        if (const std::optional<std::string_view> name = sidecar->procedural_name()) {
            const Result<Model> model = viewer::procedural_model(*name);
            model ? check_parts(path, *model, *sidecar) : report(path, {model.error()});
        } else if (const Result<fs::path> source = find_model_file(path, sidecar->model)) {
            check_model(path, *sidecar, *source, read_file(*source, gltf::max_model_bytes));
        } else {
            report(path, {source.error()});
        }
        const fs::path copy_book = fs::path(path).replace_extension(".copy.json");
        if (std::error_code absent; sidecar->is_first_schema() || fs::exists(copy_book, absent))
            check_part_texts(copy_book, read_file(copy_book, json::max_bytes), *sidecar);
        const fs::path page = fs::path(path).replace_extension(".page.json");
        if (std::error_code absent; fs::is_regular_file(page, absent))
            report(page, typos_in_page_text(read_file(page, json::max_bytes).value_or(""), *sidecar));
    }

    void check_folder(const ConfinedFolder& folder) {
        if (folder.has(std::string(studio::sidecar_name))) return check_working_folder(folder);
        const std::vector<std::string> exhibits = serve::exhibits_in(folder);
        for (const std::string& name : exhibits) check_working_folder(folder.inner(name));
        if (!exhibits.empty()) return;

        std::vector<std::string> sidecars = sidecars_in(folder.path());
        std::erase_if(sidecars, [&](const std::string& path) {
            return !folder.has(fs::path(path).filename().replace_extension(".copy.json"));
        });
        for (const std::string& path : sidecars) check_sidecar(path);
        if (sidecars.empty()) check_import(folder.path());
    }

    /// Reads just what its page would, from just where that would.
    void check_working_folder(const ConfinedFolder& folder) {
        const std::size_t earlier_count = problem_count_;
        const auto read_text = [&](std::string_view name) { return folder.read(std::string(name), json::max_bytes); };
        const Result<std::string> page = read_text(studio::page_text_name);
        const auto page_text = page ? exhibit::read_page_text(*page) : std::unexpected(Problems{page.error()});
        if (!page_text) report(folder.path() / studio::page_text_name, page_text.error());

        const fs::path path = folder.path() / studio::sidecar_name;
        const std::optional<Sidecar> sidecar = sidecar_from(path, read_text(studio::sidecar_name));
        if (!sidecar) return;
        if (page) report(folder.path() / studio::page_text_name, typos_in_page_text(*page, *sidecar));
        if (sidecar->is_first_schema() || folder.has(std::string(studio::copy_book_name)))
            check_part_texts(folder.path() / studio::copy_book_name, read_text(studio::copy_book_name), *sidecar);
        if (sidecar->procedural_name()) return report(path, {"model must be a file, in an exhibit's own folder."});

        const std::string model = studio::plain_path(sidecar->model);
        const bool needs_draco =
            check_model(path, *sidecar, folder.path() / model, folder.read(model, gltf::max_model_bytes));
        if (needs_draco && lacks_draco(folder.path())) {
            report(folder.path() / "viewer",
                   {"The model needs Draco's decoder, which is not here. `exhibit new` makes a copy that has it."});
        }
        approve_unless_reported(folder.path(), *sidecar, earlier_count);
    }

    /// Whatever `exhibit new` takes, as that would make it.
    void check_import(const fs::path& path) {
        const std::size_t earlier_count = problem_count_;
        const Result<studio::Imported> imported = import_path(path);
        if (!imported) return report(path, {imported.error()});
        for (const std::string& note : imported->notes) std::printf("Note: %s\n", note.c_str());
        report(path, imported->typos);
        const Result<ReadModel> model = read_model(imported->model);
        if (!model) return report(path, {model.error()});
        report(path, model->loaded.omissions);
        const Result<studio::Exhibit> exhibit = exhibit_of(*imported, model->loaded);
        if (!exhibit) return report(path, {exhibit.error()});
        note_nodes_in_no_part(path, model->loaded.model, exhibit->sidecar);
        approve_unless_reported(path, exhibit->sidecar, earlier_count);
    }

    /// Returns whether it needs Draco.
    bool check_model(const fs::path& sidecar_path, const Sidecar& sidecar, const fs::path& path,
                     const Result<std::string>& bytes) {
        const Result<ReadModel> model = bytes.and_then(
            [&](const std::string& read) { return read_model(read, ConfinedFolder(path.parent_path())); });
        report(path, model ? model->loaded.omissions : Problems{model.error()});
        if (model) check_parts(sidecar_path, model->loaded.model, sidecar);
        return model && model->needs_draco;
    }

    void check_parts(const fs::path& path, const Model& model, const Sidecar& sidecar) {
        const Problems errors = model_errors(model, sidecar);
        report(path, errors);
        if (errors.empty()) note_nodes_in_no_part(path, model, sidecar);
        report(path, model_warnings(model, sidecar));
    }

    void check_part_texts(const fs::path& path, const Result<std::string>& text, const Sidecar& sidecar) {
        if (!text) return report(path, {"The copy book is needed. " + text.error()});
        if (const auto texts = read_part_texts(*text, sidecar); !texts) report(path, texts.error());
        report(path, typos_in_copy_book(*text, sidecar));
    }

    std::set<std::string> lines_;
    std::size_t problem_count_ = 0;
};

}  // namespace

Result<int> check_exhibits(std::span<const std::string> given) {
    std::vector<std::string> paths(given.begin(), given.end());
    if (paths.empty()) {
        const fs::path folder = installed_site() / "exhibits";
        paths = sidecars_in(folder);
        if (paths.empty()) return failure("There is no exhibit in " + in_quotes(folder.native()) + ". Name a sidecar.");
    }
    ExhibitChecker checker;
    for (const std::string& path : paths) checker.check(path);
    return checker.found_problems() ? 1 : 0;
}

}  // namespace yard::cli
