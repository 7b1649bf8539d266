#include "cli/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "core/text.h"

namespace yard::cli {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::unexpected<std::string> cannot(const char* verb, const std::string& path) {
    const char* reason = std::strerror(errno);
    return failure(printed("Cannot %s %s: %s.", verb, in_quotes(path).c_str(), reason));
}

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

Result<void> write_file(const std::string& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wb"), std::fclose);
    if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && std::fflush(file.get()) == 0)
        return {};
    return cannot("write", path);
}

std::filesystem::path program_path() {
    std::error_code no_proc;
    return std::filesystem::canonical("/proc/self/exe", no_proc);
}

std::filesystem::path installed_site() { return program_path().parent_path().parent_path() / "share/tinkeryard/site"; }

}  // namespace yard::cli
