#include "apps/serve/exhibit_folders.h"

#include <algorithm>

#include "engine/studio/files/bundle.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/paths.h"

namespace yard::serve {
namespace {

namespace fs = std::filesystem;
using server::ConfinedFolder;
using server::OpenFile;

constexpr std::size_t max_remembered_models = 64;

bool is_exhibit(const ConfinedFolder& folder) { return folder.open(std::string(studio::sidecar_name)).has_value(); }

bool is_shown_name(std::string_view name) { return !name.empty() && !name.starts_with('.') && !name.contains('/'); }

/// From the exhibit's folder. Empty if it has no file.
std::string model_path_of(const ConfinedFolder& exhibit) {
    const auto sidecar =
        exhibit::read_sidecar(exhibit.read(std::string(studio::sidecar_name), json::max_bytes).value_or(""));
    return sidecar && !sidecar->procedural_name() ? studio::plain_path(sidecar->model) : "";
}

}  // namespace

std::vector<std::string> exhibits_in(const ConfinedFolder& folder) {
    std::vector<std::string> names;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder.path(), unreadable); entry != end(entry); entry.increment(unreadable)) {
        const std::string name = entry->path().filename();
        if (is_shown_name(name) && is_exhibit(folder.inner(name))) names.push_back(name);
    }
    std::ranges::sort(names, {}, [](const std::string& name) { return std::pair(studio::folded(name), name); });
    return names;
}

std::string name_of_folder(const fs::path& path) {
    const std::string name(studio::file_name_in(studio::plain_path(fs::absolute(path).native())));
    return is_shown_name(name) ? name : "exhibit";
}

std::vector<std::string> ExhibitFolders::names() const {
    std::vector<std::string> names = exhibits_in(folder_);
    if (is_exhibit(folder_) && !std::ranges::contains(names, own_name_)) names.insert(names.begin(), own_name_);
    return names;
}

std::optional<ConfinedFolder> ExhibitFolders::find(const std::string& name) const {
    if (!is_shown_name(name)) return std::nullopt;
    if (is_exhibit(folder_.inner(name))) return folder_.inner(name);
    return name == own_name_ && is_exhibit(folder_) ? std::optional(folder_) : std::nullopt;
}

exhibit::PageText ExhibitFolders::page_text_of(const std::string& name) const {
    const std::optional<ConfinedFolder> folder = find(name);
    const std::string text =
        folder ? folder->read(std::string(studio::page_text_name), json::max_bytes).value_or("") : "";
    return exhibit::read_page_text(text).value_or(exhibit::PageText{name});
}

std::optional<OpenFile> ExhibitFolders::open_public(const ConfinedFolder& exhibit, const std::string& path) {
    Result<OpenFile> file = exhibit.open(path);
    if (!file) return std::nullopt;
    if (path == studio::sidecar_name || path == studio::copy_book_name || path == studio::page_text_name) return *file;

    const std::string model_path = model_path_of(exhibit);
    if (path == model_path) return *file;
    const std::string_view model_folder = studio::folder_in(model_path);
    const Result<OpenFile> model = exhibit.open(model_path);
    if (!model || !path.starts_with(model_folder) || !names_side_file(*model, path.substr(model_folder.size())))
        return std::nullopt;
    // Confined again, since a model may name nothing outside its own folder.
    file = exhibit.inner(std::string(model_folder)).open(path.substr(model_folder.size()));
    return file ? std::optional(*file) : std::nullopt;
}

Result<server::Body> ExhibitFolders::bytes_of(const OpenFile& file) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(being_sent_, [](const auto& entry) { return entry.second.expired(); });
    if (server::Body shared = being_sent_[file.version()].lock()) return shared;
    return file.read(gltf::max_model_bytes).transform([&](std::string bytes) {
        server::Body body = server::make_body(std::move(bytes));
        being_sent_[file.version()] = body;
        return body;
    });
}

bool ExhibitFolders::names_side_file(const OpenFile& model, std::string_view path) {
    const std::scoped_lock lock(mutex_);
    if (side_paths_.size() > max_remembered_models) side_paths_.clear();
    const auto [known, is_new] = side_paths_.try_emplace(model.version());
    if (is_new) known->second = studio::side_paths_of(model.read(gltf::max_model_bytes).value_or(""));
    return std::ranges::contains(known->second, path);
}

}  // namespace yard::serve
