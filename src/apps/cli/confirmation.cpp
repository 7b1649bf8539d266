#include "apps/cli/confirmation.h"

#include <array>
#include <cstdio>
#include <format>

#include <strings.h>
#include <unistd.h>

namespace yard::cli {

Result<void> confirm(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    if (isatty(STDIN_FILENO) == 0) return {};
    std::fputs("It cannot be undone. Go on? [y/N] ", stderr);
    std::array<char, 256> answer{};
    const bool has_answer = std::fgets(answer.data(), answer.size(), stdin) != nullptr;
    if (has_answer && (strcasecmp(answer.data(), "y\n") == 0 || strcasecmp(answer.data(), "yes\n") == 0)) return {};
    return failure("nothing was deleted");
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return std::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace yard::cli
