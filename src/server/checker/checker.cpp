#include "server/checker/checker.h"

#include <csignal>
#include <utility>

#include "server/checker/child.h"
#include "server/checker/process.h"
#include "server/checker/wire.h"
#include "server/common/log.h"
#include "server/common/refusal_log.h"

namespace yard::checker {
namespace {

/// Well over a map, a replay, its shingles and a ghost of the largest sizes.
constexpr std::size_t max_answer_bytes = 12'000'000;

/// The solver's budget is what ends its work. A tighter limit would leave a board with no par, and so closed.
constexpr JobLimits solver_limits{.cpu_s = 60, .memory_mb = 512};

/// The system kills at the limit of CPU time. At that of memory, the child aborts or the physics uses a null pointer.
bool is_out_of_resources(int signal) {
    return signal == SIGKILL || signal == SIGXCPU || signal == SIGABRT || signal == SIGSEGV;
}

std::unexpected<Refusal> not_checked(std::string_view cause) {
    log(server::LogLevel::Warning, "A check was not finished: {}", cause);
    return refusal(Fault::NotChecked, "The server could not finish checking it. Try again in a moment.");
}

}  // namespace

Checker::Checker(std::filesystem::path program, JobLimits limits, std::chrono::milliseconds timeout)
    : program_(std::move(program)), limits_(limits), timeout_(timeout) {}

Checked<JobResult> Checker::check(const Job& job) const {
    const JobLimits& limits = job.task == Task::Solve ? solver_limits : limits_;
    const Result<Exit> exit = run_process({program_, child_command, timeout_, max_answer_bytes},
                                          encode_request(job, limits), stop_.get_token());
    if (!exit) return not_checked(exit.error());
    if (is_out_of_resources(exit->signal)) {
        server::log_refusal("a run or a map that took too much to check", "--check-cpu-seconds and --check-memory-mb");
        return refusal(Fault::Unacceptable,
                       printed("Checking it takes more than the %u s of computing or the %u MB of memory that this "
                               "server allows. A map with fewer loose props, or a shorter run, takes less.",
                               limits.cpu_s, limits.memory_mb));
    }
    if (exit->signal != 0) return not_checked(printed("it got signal %d", exit->signal));
    std::optional<Checked<JobResult>> answer = decode_answer(exit->output);
    return answer ? std::move(*answer) : not_checked("its answer is damaged");
}

}  // namespace yard::checker
