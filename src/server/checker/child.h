// child.h: the checker's child process, which lives for one job.
#pragma once

#include "server/checker/verifier.h"

namespace yard::checker {

/// The program's hidden subcommand that calls run_child().
inline constexpr const char* child_command = "check-submission";

/// Reads a job from standard input, confines this process for good, and writes the answer to standard output.
/// A job that goes beyond its limits ends the process with a signal.
[[nodiscard]] Result<void> run_child(const Games& games);

}  // namespace yard::checker
