#include "server/common/confined_folder.h"

#include <algorithm>
#include <cerrno>
#include <format>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/core/text.h"

namespace yard::server {
namespace {

namespace fs = std::filesystem;

std::unexpected<std::string> cannot_read(const std::string& path, const std::string& reason) {
    return failure("Cannot read " + in_quotes(path) + ": " + reason + '.');
}

std::string last_system_error() { return std::generic_category().message(errno); }

/// Both must be free of links.
bool is_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace

Result<std::string> OpenFile::read(std::size_t limit) const {
    std::string bytes(std::min<std::uint64_t>(size_, limit + 1), '\0');
    for (std::size_t at = 0; at < bytes.size();) {
        const ssize_t count = pread(descriptor_->number(), &bytes[at], bytes.size() - at, static_cast<off_t>(at));
        if (count <= 0)
            return cannot_read(path_, count < 0 ? last_system_error() : "It was cut short while being read");
        at += count;
    }
    return bytes;
}

ConfinedFolder ConfinedFolder::inner(const std::string& name) const {
    ConfinedFolder folder = *this;
    folder.path_ /= name;
    return folder;
}

Result<OpenFile> ConfinedFolder::open(const std::string& name) const try {
    OpenFile file;
    file.path_ = path_ / name;
    if (file.path_.contains('\0')) return cannot_read(file.path_, "No file can have that name");
    const fs::path folder = fs::canonical(path_ / ".");
    const fs::path real = fs::canonical(file.path_);
    if (!is_within(real, folder) || !is_within(folder, fs::canonical(root_ / ".")))
        return cannot_read(file.path_, "It leads outside its folder");
    if (!fs::is_regular_file(real)) return cannot_read(file.path_, "It is not an ordinary file");

    // A step at a time, so that a link that has been put in since is not followed. Nor is a pipe waited for.
    for (auto step = real.begin(); step != real.end(); ++step) {
        const int flags = std::next(step) == real.end() ? O_RDONLY | O_NONBLOCK : O_PATH | O_DIRECTORY;
        const int parent = file.descriptor_ ? file.descriptor_->number() : AT_FDCWD;
        const int opened = openat(parent, step->c_str(), flags | O_NOFOLLOW | O_CLOEXEC);
        if (opened < 0) return cannot_read(file.path_, last_system_error());
        file.descriptor_ = std::make_shared<Descriptor>(opened);
    }
    struct stat facts{};
    if (fstat(file.descriptor_->number(), &facts) != 0) return cannot_read(file.path_, last_system_error());
    file.size_ = facts.st_size;
    file.version_ = std::format("{} {} {} {} {}", facts.st_dev, facts.st_ino, facts.st_size, facts.st_ctim.tv_sec,
                                facts.st_ctim.tv_nsec);
    return file;
} catch (const fs::filesystem_error& error) {
    return cannot_read(path_ / name, error.code().message());
}

Result<std::string> ConfinedFolder::read(const std::string& name, std::size_t limit) const {
    return open(name).and_then([&](const OpenFile& file) { return file.read(limit); });
}

bool ConfinedFolder::has(const std::string& name) const {
    std::error_code absent;
    return fs::exists(fs::symlink_status(path_ / name, absent));
}

}  // namespace yard::server
