// confined_folder.h: reads ordinary files in a folder that a stranger may have made. No name or link leads out of it,
// and no pipe or device is read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "engine/core/result.h"
#include "server/common/descriptor.h"

namespace yard::server {

/// Stays open while any copy of it lasts.
class OpenFile {
public:
    [[nodiscard]] std::uint64_t size() const { return size_; }
    /// Differs between files, and changes whenever this one does.
    [[nodiscard]] const std::string& version() const { return version_; }
    /// One byte past the limit, which is enough for a parser to refuse a file of any size.
    [[nodiscard]] Result<std::string> read(std::size_t limit) const;

private:
    friend class ConfinedFolder;

    std::shared_ptr<const Descriptor> descriptor_;
    std::string path_;
    std::uint64_t size_ = 0;
    std::string version_;
};

class ConfinedFolder {
public:
    /// The path itself may go through links, since whoever named it chose them.
    explicit ConfinedFolder(std::filesystem::path path) : root_(path), path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// A folder in this one. Nothing can be opened in it if it is a link that leads out of this one.
    [[nodiscard]] ConfinedFolder inner(const std::string& name) const;

    [[nodiscard]] Result<OpenFile> open(const std::string& name) const;
    [[nodiscard]] Result<std::string> read(const std::string& name, std::size_t limit) const;
    /// Whether anything has this name, even if it cannot be opened.
    [[nodiscard]] bool has(const std::string& name) const;

private:
    std::filesystem::path root_;  ///< Of the outermost folder.
    std::filesystem::path path_;
};

}  // namespace yard::server
