#include "server/common/refusal_log.h"

#include <mutex>
#include <set>
#include <string>

#include "server/common/log.h"

namespace yard::server {
namespace {

bool is_first(std::string kind) {
    static std::mutex mutex;
    static std::set<std::string> seen;
    const std::scoped_lock lock(mutex);
    return seen.insert(std::move(kind)).second;
}

}  // namespace

void log_refusal(std::string_view what, std::string_view option, std::string_view client) {
    const std::string from = client.empty() ? "" : std::format(" (from {})", client);
    if (!is_first(std::string(what).append(option))) return log(LogLevel::Info, "Refused {}{}", what, from);
    log(LogLevel::Warning, "Refused {}{}. {}More like it are logged only with --log-level info.", what, from,
        option.empty() ? "" : std::format("See {}. ", option));
}

}  // namespace yard::server
