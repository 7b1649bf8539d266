#include "apps/cli/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <deque>
#include <memory>

#include <unistd.h>

#include "engine/core/text.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::unexpected<std::string> cannot(const char* verb, const std::string& path) {
    const char* reason = std::strerror(errno);
    return failure(printed("Cannot %s %s: %s.", verb, in_quotes(path).c_str(), reason));
}

bool write_to(const File& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

/// The next content of a file, kept beside it. A call that returns false sets errno.
class Draft {
public:
    /// A link is followed.
    explicit Draft(const fs::path& path) : final_(fs::weakly_canonical(path)), own_(fs::path(final_) += draft_suffix) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(own_.c_str()); }

    [[nodiscard]] bool write(std::string_view bytes) const {
        unlink(own_.c_str());  // A command that was killed may have left one.
        const File file(std::fopen(own_.c_str(), "wbx"), std::fclose);
        if (file && fs::exists(final_)) fs::permissions(own_, fs::status(final_).permissions());
        return write_to(file, bytes) && fsync(fileno(file.get())) == 0;
    }

    [[nodiscard]] bool put_in_place() const { return std::rename(own_.c_str(), final_.c_str()) == 0; }

private:
    fs::path final_;
    fs::path own_;
};

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit) {
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) return cannot("read", path);
    std::string bytes;
    std::array<char, BUFSIZ> block{};
    while (bytes.size() <= limit && std::feof(file.get()) == 0) {
        const std::size_t wanted = std::min(block.size(), limit + 1 - bytes.size());
        bytes.append(block.data(), std::fread(block.data(), 1, wanted, file.get()));
        if (std::ferror(file.get()) != 0) return cannot("read", path);
    }
    return bytes;
}

Result<void> write_files(std::span<const NewFile> files) {
    std::deque<Draft> drafts;
    for (const auto& [path, bytes] : files) {
        if (!drafts.emplace_back(path).write(bytes)) return cannot("write", path);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!drafts[index].put_in_place()) return cannot("write", files[index].path);
    }
    return {};
}

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    // A pipe or a device, such as /dev/stdout, must not be replaced.
    if (std::error_code absent; !fs::is_other(path, absent)) return write_files(std::array{NewFile{path, bytes}});
    const File stream(std::fopen(path.c_str(), "wb"), std::fclose);
    if (!write_to(stream, bytes)) return cannot("write", path);
    return {};
}

std::filesystem::path program_path() {
    std::error_code no_proc;
    return std::filesystem::canonical("/proc/self/exe", no_proc);
}

std::filesystem::path installed_site() { return program_path().parent_path().parent_path() / "share/tinkeryard/site"; }

}  // namespace yard::cli
