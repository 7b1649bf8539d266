#include "server/storage/data_folder.h"

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace yard::storage {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// The XDG specification has a relative path count as unset.
std::optional<fs::path> folder_in(const char* variable) {
    const char* const value = std::getenv(variable);
    if (!value || !fs::path(value).is_absolute()) return std::nullopt;
    return value;
}

}  // namespace

Result<fs::path> find_data_folder(const std::optional<fs::path>& chosen) {
    if (chosen) return *chosen;
    if (const auto data_home = folder_in("XDG_DATA_HOME")) return *data_home / "tinkeryard";
    if (const auto home = folder_in("HOME")) return *home / ".local/share/tinkeryard";
    return failure("there is no data folder, since HOME is not set; name one with --data");
}

Result<void> make_data_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    if (error) return failure("cannot make the data folder " + folder.string() + ": " + error.message());
    return {};
}

bool create_private_file(const fs::path& file) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor >= 0) return close(descriptor) == 0;
    if (errno == EEXIST) return false;
    throw std::system_error(errno, std::generic_category());
}

FolderLock wait_for_lock(const fs::path& file) {
    create_private_file(file);
    FolderLock folder_lock(std::fopen(file.c_str(), "r+e"), std::fclose);
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (!folder_lock || flock(fileno(folder_lock.get()), LOCK_EX | LOCK_NB) != 0) {
        if (const int cause = errno; cause != EWOULDBLOCK || std::chrono::steady_clock::now() > deadline)
            throw std::system_error(cause, std::generic_category());
        std::this_thread::sleep_for(50ms);
    }
    return folder_lock;
}

Result<FolderLock> lock_data_folder(const fs::path& folder) try {
    return make_data_folder(folder).transform([&] { return wait_for_lock(folder / "serve.lock"); });
} catch (const std::system_error& error) {
    if (error.code() == std::errc::operation_would_block)
        return failure("another server is using the data folder " + folder.string() + "; stop that one first");
    return failure("cannot lock the data folder " + folder.string() + ": " + error.what());
}

}  // namespace yard::storage
