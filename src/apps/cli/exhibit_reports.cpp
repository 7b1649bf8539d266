#include "apps/cli/exhibit_reports.h"

#include <cstdio>
#include <set>

#include "apps/cli/files.h"
#include "apps/viewer/models/procedural.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/part_text.h"
#include "engine/gltf/reader.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;
using exhibit::Checked;
using exhibit::Problems;
using exhibit::Sidecar;

Result<Model> read_model_file(const fs::path& path) {
    const Result<std::string> bytes = read_file(path, gltf::max_model_bytes);
    const Result<gltf::Needs> needs = bytes.and_then(gltf::needs_of);
    if (!needs) return failure(needs.error());
    std::vector<std::optional<std::string>> side_files;
    std::size_t size = bytes->size();
    for (const std::string& name : needs->side_files) {
        if (size > gltf::max_model_bytes) break;  // The reader refuses it.
        Result<std::string> file = read_file(path.parent_path() / name, gltf::max_model_bytes - size);
        if (!file) return failure(file.error());
        size += side_files.emplace_back(std::move(*file))->size();
    }
    return gltf::read(*bytes, side_files).transform([](gltf::LoadedModel loaded) { return std::move(loaded.model); });
}

/// Beside the sidecar, as in a checkout, or one folder up, as in a site.
Result<fs::path> find_model_file(const fs::path& sidecar_path, const std::string& address) {
    const fs::path folder = sidecar_path.parent_path();
    for (const fs::path& root : {folder, folder / ".."}) {
        fs::path path = root / fs::path(address).relative_path();
        if (std::error_code absent; fs::exists(path, absent)) return path;
    }
    return failure("model names " + in_quotes(address) + ", which is in neither models/ nor ../models/.");
}

class ExhibitChecker {
public:
    void check(const fs::path& path) {
        const Result<std::string> text = read_file(path, json::max_bytes);
        if (!text) return report(path, {text.error()});
        const Checked<Sidecar> sidecar = exhibit::read_sidecar(*text);
        if (!sidecar) return report(path, sidecar.error());
        check_model(path, *sidecar);
        check_part_texts(fs::path(path).replace_extension(".copy.json"), *sidecar);
    }

    [[nodiscard]] bool found_problems() const { return !lines_.empty(); }

private:
    /// Parts that share a copy entry would each repeat its problems.
    void report(const fs::path& file, const Problems& problems) {
        for (const std::string& problem : problems) {
            const auto [line, is_new] = lines_.insert(printed("%s: %s", file.c_str(), problem.c_str()));
            if (is_new) std::puts(line->c_str());
        }
    }

    void check_model(const fs::path& path, const Sidecar& sidecar) {
        const std::optional<std::string_view> name = sidecar.procedural_name();
        const Result<fs::path> source = name ? path : find_model_file(path, sidecar.model);
        if (!source) return report(path, {source.error()});
        const Result<Model> model = name ? viewer::procedural_model(*name) : read_model_file(*source);
        if (!model) return report(*source, {model.error()});
        report(path, model_errors(*model, sidecar));
        report(path, model_warnings(*model, sidecar));
    }

    void check_part_texts(const fs::path& path, const Sidecar& sidecar) {
        const Result<std::string> text = read_file(path, json::max_bytes);
        if (!text) return report(path, {"The copy book is needed. " + text.error()});
        if (const auto texts = read_part_texts(*text, sidecar); !texts) report(path, texts.error());
    }

    std::set<std::string> lines_;
};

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

}  // namespace

Result<int> check_exhibits(std::span<const std::string> sidecar_paths) {
    std::vector<std::string> paths(sidecar_paths.begin(), sidecar_paths.end());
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
