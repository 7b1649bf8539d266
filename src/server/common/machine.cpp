#include "server/common/machine.h"

#include <fstream>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sched.h>
#include <sys/resource.h>

#include "server/common/ascii.h"

namespace yard::server {
namespace {

namespace fs = std::filesystem;

std::string first_word(const fs::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    return word;
}

/// Empty if there is none.
std::string default_interface(const fs::path& root = "/") {
    std::ifstream routes(root / "proc/net/route");
    for (std::string line; std::getline(routes, line);) {
        const std::vector<std::string_view> columns = split_list(line, '\t');
        if (columns.size() > 1 && columns[1] == "00000000") return std::string(columns[0]);
    }
    return {};
}

}  // namespace

std::optional<std::string> lan_address() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return std::nullopt;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(first, freeifaddrs);

    const std::string preferred = default_interface();
    std::optional<std::string> found;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        const bool is_usable = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!is_usable || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
        std::string address = inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr);
        if (each->ifa_name == preferred) return address;
        if (!found) found = std::move(address);
    }
    return found;
}

Isolation find_isolation(const fs::path& root) {
    const auto has = [](const fs::path& file) {
        std::error_code unreadable;
        return exists(file, unreadable);
    };
    const fs::path interfaces = root / "sys/class/net";
    const fs::path way_out = interfaces / default_interface(root);
    // One end of a pair, or a tap. A container that shares its host's network has the host's real interfaces.
    const bool is_virtual =
        first_word(way_out / "iflink") != first_word(way_out / "ifindex") || has(way_out / "tun_flags");
    const bool is_container =
        has(root / ".dockerenv") || has(root / "run/.containerenv") || has(root / "run/secrets/kubernetes.io");
    if (is_container && is_virtual) return Isolation::Container;
    // WSL makes loopback0 in the modes that give it the addresses of Windows.
    const bool is_wsl2 = first_word(root / "proc/sys/kernel/osrelease").contains("microsoft-standard");
    return is_wsl2 && !has(interfaces / "loopback0") ? Isolation::Wsl : Isolation::None;
}

std::uint64_t raise_file_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

int core_count() {
    cpu_set_t cores{};
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace yard::server
