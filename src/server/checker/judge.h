// judge.h: does a job. It reads and runs what players sent, at any cost, so only the child process calls it.
#pragma once

#include "server/checker/job.h"

namespace yard::checker {

/// Takes only the inputs from a replay. What it claims to have happened must match, and its track is ignored.
[[nodiscard]] Checked<Finding> judge(const Job& job, std::uint32_t max_run_minutes);

}  // namespace yard::checker
