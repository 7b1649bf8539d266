#include "server/checker/child.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <new>

#include <sys/resource.h>

#include "server/checker/run_job.h"
#include "server/checker/wire.h"

namespace yard::checker {
namespace {

std::string read_input() {
    std::string bytes;
    std::array<char, BUFSIZ> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stdin))
        bytes.append(block.data(), count);
    return bytes;
}

/// A limit that is already lower stays.
bool lower_limit(int resource, rlim_t value) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0) return false;
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, value);
    return setrlimit(resource, &limit) == 0;
}

#ifdef YARD_SANITIZED
/// A sanitizer reserves terabytes of addresses, and opens files and starts a thread as it checks.
constexpr bool limits_only_time = true;
#else
constexpr bool limits_only_time = false;
#endif

/// From here on it can open no file or socket, start no process and leave no core dump.
bool confine(const JobLimits& limits) {
    std::set_new_handler(std::abort);
    if (!lower_limit(RLIMIT_CORE, 0) || !lower_limit(RLIMIT_CPU, limits.cpu_s)) return false;
    return limits_only_time || (lower_limit(RLIMIT_NOFILE, 0) && lower_limit(RLIMIT_NPROC, 0) &&
                                lower_limit(RLIMIT_AS, rlim_t{1'000'000} * limits.memory_mb));
}

}  // namespace

Result<void> run_child(const Games& games) {
    const std::optional<JobRequest> request = decode_request(read_input());
    if (!request) return failure("this command is for the server's own use");
    if (!confine(request->limits)) return failure("cannot limit the process");
    const std::string answer = encode_answer(run_job(request->job, games, request->limits.run_minutes));
    if (std::fwrite(answer.data(), 1, answer.size(), stdout) != answer.size()) return failure("cannot answer");
    return {};
}

}  // namespace yard::checker
