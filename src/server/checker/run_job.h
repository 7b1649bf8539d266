// run_job.h: parses and runs what a player sent, at any cost, so only the child process calls it.
#pragma once

#include "server/checker/verifier.h"

namespace yard::checker {

/// Trusts only a replay's inputs: the outcome that it claims must match theirs, and its track is ignored.
[[nodiscard]] Checked<JobResult> run_job(const Job& job, const Games& games, std::uint32_t max_run_minutes);

}  // namespace yard::checker
