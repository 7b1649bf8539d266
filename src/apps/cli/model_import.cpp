#include "apps/cli/model_import.h"

#include <deque>
#include <set>

#include "apps/cli/files.h"
#include "engine/draco/decoder.h"
#include "engine/exhibit/model_check.h"
#include "engine/gltf/reader.h"
#include "engine/picture_check/picture_check.h"
#include "engine/studio/files/bundle.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/paths.h"
#include "engine/studio/plan/first_draft.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;
using server::ConfinedFolder;
using studio::Source;

/// How far under a model's folder to look for a side file that is not where the model says.
constexpr int side_file_search_depth = 2;
constexpr int folder_search_depth = 32;

/// The least deep first, and one more than an import takes. It follows no link to a folder, and leaves out what is
/// hidden.
std::set<std::string> file_names_under(const fs::path& root, int max_depth) {
    std::set<std::string> names;
    std::deque<std::pair<std::string, int>> waiting{{"", 0}};
    for (std::size_t seen = 0; !waiting.empty() && seen <= studio::max_import_files; waiting.pop_front(), ++seen) {
        const auto [folder, depth] = waiting.front();
        std::error_code unreadable;
        for (fs::directory_iterator entry(root / folder / ".", unreadable); entry != end(entry);
             entry.increment(unreadable)) {
            const std::string name = folder + entry->path().filename().native();
            if (studio::is_clutter(name)) continue;
            if (!fs::is_directory(entry->symlink_status(unreadable))) {
                names.insert(name);
            } else if (depth < max_depth) {
                waiting.emplace_back(name + '/', depth + 1);
            }
            if (names.size() > studio::max_import_files) return names;
        }
    }
    return names;
}

/// Of those that can be read.
std::vector<Source> sources_in(const ConfinedFolder& folder, const std::set<std::string>& names) {
    std::vector<Source> sources;
    for (const std::string& name : names) {
        if (const Result<server::OpenFile> file = folder.open(name)) {
            const auto read = [folder, name] { return folder.read(name, studio::max_import_bytes); };
            sources.push_back({studio::plain_path(name), file->size(), read});
        }
    }
    return sources;
}

Result<studio::Imported> import_folder(const fs::path& path) {
    const std::set<std::string> names = file_names_under(path, folder_search_depth);
    if (names.size() > studio::max_import_files)
        return failure(
            printed("The folder holds more than %zu files. Name the model itself.", studio::max_import_files));
    return studio::import_sources(sources_in(ConfinedFolder(path), names));
}

/// The folder is searched only if it must be, since it may be someone's whole home.
Result<studio::Imported> import_with_side_files(studio::File model, const ConfinedFolder& folder) {
    std::set<std::string> names;
    std::vector<std::string> refusals;
    bool lacks_any = false;
    for (const std::string& path : studio::side_paths_of(model.bytes)) {
        // A stranger's model could otherwise have .ssh/id_rsa published with it.
        if (studio::is_clutter(path)) {
            refusals.push_back(in_quotes(path) + " is hidden, so it is not read.");
            continue;
        }
        if (!names.insert(path).second) continue;
        const Result<server::OpenFile> file = folder.open(path);
        if (!file && folder.has(path)) refusals.push_back(file.error());
        lacks_any |= !file;
    }
    if (lacks_any) names.merge(file_names_under(folder.path(), side_file_search_depth));

    Result<studio::Imported> imported = import_model(std::move(model), sources_in(folder, names));
    if (!imported) return failure(refusals.empty() ? imported.error() : refusals.front() + ' ' + imported.error());
    std::ranges::move(refusals, std::back_inserter(imported->notes));
    return imported;
}

}  // namespace

Result<studio::Imported> import_path(const fs::path& path) {
    std::error_code absent;
    if (fs::is_directory(path, absent)) return import_folder(path);
    if (fs::is_other(path, absent)) return failure(in_quotes(path.native()) + " is not an ordinary file or a folder.");

    const std::string name = path.filename();
    const std::string ending = studio::ending_in(name);
    if (name == studio::sidecar_name) return import_folder(path.parent_path());
    const bool is_model = ending == "glb" || ending == "gltf";
    const auto read = [&] { return read_file(path, studio::max_import_bytes); };
    const std::uint64_t size = fs::file_size(path, absent);
    Result<std::string> bytes = studio::read_source({name, absent ? 0 : size, read},
                                                    is_model ? gltf::max_model_bytes : studio::max_import_bytes);
    if (!bytes) return failure(bytes.error());
    studio::File file{name, std::move(*bytes)};
    if (!studio::side_paths_of(file.bytes).empty())
        return import_with_side_files(std::move(file), ConfinedFolder(path.parent_path()));
    std::vector<studio::File> alone;
    alone.push_back(std::move(file));
    return studio::import_files(std::move(alone));
}

Result<ReadModel> read_model(std::string_view bytes, const std::optional<ConfinedFolder>& folder) {
    const Result<gltf::Needs> needs = gltf::needs_of(bytes);
    if (!needs) return failure(needs.error());
    std::vector<std::optional<std::string>> side_files;
    std::vector<std::pair<std::string, std::string>> causes;  // By the quoted name of a file that cannot be read.
    std::size_t size = bytes.size();
    for (const std::string& name : needs->side_files) {
        if (!folder || size > gltf::max_model_bytes) break;  // The reader refuses it.
        Result<std::string> file = folder->read(name, gltf::max_model_bytes - size);
        size += file ? file->size() : 0;
        if (!file) causes.emplace_back(in_quotes(name), file.error());
        side_files.push_back(file ? std::optional(std::move(*file)) : std::nullopt);
    }

    Result<gltf::LoadedModel> loaded = gltf::read(bytes, side_files, decode_draco);
    if (!loaded) {
        const auto named =
            std::ranges::find_if(causes, [&](const auto& cause) { return loaded.error().contains(cause.first); });
        return failure(named == causes.end() ? loaded.error() : named->second);
    }
    std::ranges::move(undecodable_pictures(loaded->model), std::back_inserter(loaded->omissions));
    return ReadModel{std::move(*loaded), needs->needs_draco};
}

Result<studio::Exhibit> exhibit_of(const studio::Imported& imported, const gltf::LoadedModel& loaded) {
    if (!imported.texts) return studio::first_draft(loaded, imported.stem);
    Result<studio::Exhibit> exhibit = read_exhibit(*imported.texts);
    if (!exhibit) return exhibit;
    const exhibit::Problems errors = model_errors(loaded.model, exhibit->sidecar);
    return errors.empty() ? std::move(exhibit) : exhibit::broken_exhibit("sidecar", errors);
}

std::string parts_text(std::size_t count) { return printed("%zu part%s", count, count == 1 ? "" : "s"); }

}  // namespace yard::cli
