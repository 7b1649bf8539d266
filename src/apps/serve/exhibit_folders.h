// exhibit_folders.h: the working folders that `serve --exhibits` shows, as they are on the disk at each request.
// Any thread may ask, and it may block.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "engine/exhibit/page_text.h"
#include "server/common/confined_folder.h"
#include "server/http/message.h"

namespace yard::serve {

/// Of the folders in this one that have a sidecar, in order. Hidden ones are left out.
[[nodiscard]] std::vector<std::string> exhibits_in(const server::ConfinedFolder& folder);
/// Of the folder itself, however its path spells it.
[[nodiscard]] std::string name_of_folder(const std::filesystem::path& path);

class ExhibitFolders {
public:
    /// A folder of exhibits. If it is one itself, that is known by the folder's name.
    explicit ExhibitFolders(const std::filesystem::path& path) : folder_(path), own_name_(name_of_folder(path)) {}

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::optional<server::ConfinedFolder> find(const std::string& name) const;
    /// If its page file cannot be read, it has only a headline, which is its name.
    [[nodiscard]] exhibit::PageText page_text_of(const std::string& name) const;

    /// Nothing unless the path is that of one of its three JSON files, its model, or a side file that the model names.
    [[nodiscard]] std::optional<server::OpenFile> open_public(const server::ConfinedFolder& exhibit,
                                                              const std::string& path);
    /// All who are being sent one file share its bytes.
    [[nodiscard]] Result<server::Body> bytes_of(const server::OpenFile& file);

private:
    [[nodiscard]] bool names_side_file(const server::OpenFile& model, std::string_view path);

    server::ConfinedFolder folder_;
    std::string own_name_;

    std::mutex mutex_;  ///< For these two, which are by a file's version.
    std::map<std::string, std::weak_ptr<const std::string>> being_sent_;
    std::map<std::string, std::vector<std::string>> side_paths_;
};

}  // namespace yard::serve
