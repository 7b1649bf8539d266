#include "apps/cli/site_export.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "apps/cli/files.h"
#include "engine/core/text.h"
#include "server/common/ascii.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;

/// In the site: the list of what to export, and the files that differ on a static host.
constexpr const char* overlay_name = "_static";
/// In an export: what was written there, and so may be replaced.
constexpr const char* manifest_name = ".tinkeryard-export";
constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

struct ExportedFile {
    std::string name;
    std::string bytes;
};

Result<std::string> read_whole(const fs::path& path) {
    Result<std::string> bytes = read_file(path, max_file_bytes);
    if (bytes && bytes->size() > max_file_bytes) return failure(in_quotes(path.string()) + " is over 1 GiB.");
    return bytes;
}

/// In the order in which to write them: nothing comes before a file that it names.
Result<std::vector<ExportedFile>> read_site(const fs::path& site) {
    const fs::path overlay = site / overlay_name;
    if (!fs::exists(overlay / "files.txt")) return failure("There is no built site in " + site.string() + '.');
    const Result<std::string> list = read_whole(overlay / "files.txt");
    if (!list) return failure(list.error());
    std::vector<ExportedFile> files;
    for (const std::string_view name : server::split_list(*list, '\n')) {
        if (name.starts_with('/') || std::ranges::contains(fs::path(name), fs::path(".."))) {
            return failure("The site lists " + in_quotes(name) + ", which is outside it.");
        }
        Result<std::string> bytes = read_whole(fs::exists(overlay / name) ? overlay / name : site / name);
        if (!bytes) return failure("The site lacks " + std::string(name) + ". " + bytes.error());
        files.push_back({std::string(name), std::move(*bytes)});
    }
    // Without it, GitHub Pages leaves out every name that begins with an underscore.
    files.push_back({".nojekyll", ""});
    return files;
}

/// The files of the earlier export in `folder`. Fails if there is anything else.
Result<std::set<std::string>> earlier_export(const fs::path& folder) {
    std::set<std::string> found;
    if (!fs::exists(folder)) return found;
    if (!fs::is_directory(folder)) return failure(folder.string() + " is not a folder.");
    const std::string manifest = read_whole(folder / manifest_name).value_or("");
    const std::vector<std::string_view> written = server::split_list(manifest, '\n');
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        const auto is_inside = [&](std::string_view file) { return file.starts_with(name + '/'); };
        const bool is_our_file =
            name == manifest_name || name.ends_with(draft_suffix) || std::ranges::contains(written, name);
        const bool is_ours = entry.is_directory() ? std::ranges::any_of(written, is_inside) : is_our_file;
        if (!is_ours || entry.is_symlink()) {
            return failure(folder.string() + " holds " + in_quotes(name) +
                           ", which no export put there. Name a new or empty folder.");
        }
        if (!entry.is_directory() && name != manifest_name) found.insert(name);
    }
    return found;
}

Result<void> write_manifest(const fs::path& folder, const std::set<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text += name + '\n';
    return write_file(folder / manifest_name, text);
}

/// With the folders that this leaves empty.
void remove_file(const fs::path& folder, fs::path name) {
    fs::remove(folder / name);
    while (!(name = name.parent_path()).empty() && fs::is_empty(folder / name)) fs::remove(folder / name);
}

Result<void> replace(const fs::path& folder, const std::set<std::string>& old_names,
                     const std::vector<ExportedFile>& files) {
    std::set<std::string> names;
    for (const ExportedFile& file : files) names.insert(file.name);
    // Written first, so that an export that stops half way can be run again.
    std::set<std::string> all_names = old_names;
    all_names.insert(names.begin(), names.end());
    fs::create_directories(folder);
    if (Result<void> written = write_manifest(folder, all_names); !written) return written;

    std::vector<NewFile> placed;
    for (const auto& [name, bytes] : files) {
        fs::create_directories((folder / name).parent_path());
        placed.push_back({folder / name, bytes});
    }
    if (Result<void> written = write_files(placed); !written) return written;
    for (const std::string& name : old_names) {
        if (!names.contains(name)) remove_file(folder, name);
    }
    return write_manifest(folder, names);
}

}  // namespace

Result<std::size_t> export_site(const fs::path& site, const fs::path& folder) try {
    if (folder.empty()) return failure("The folder's name is empty.");
    const Result<std::vector<ExportedFile>> files = read_site(site);
    if (!files) return failure(files.error());
    return earlier_export(folder)
        .and_then([&](const std::set<std::string>& old_names) { return replace(folder, old_names, *files); })
        .transform([&] { return files->size(); });
} catch (const fs::filesystem_error& error) {
    const fs::path& path = error.path1().empty() ? folder : error.path1();
    return failure("Cannot use " + path.string() + ": " + error.code().message() + '.');
}

}  // namespace yard::cli
