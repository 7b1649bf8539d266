// child.h: the checker's end of the conversation, in a process that lives for one job.
#pragma once

#include "engine/core/result.h"

namespace yard::checker {

/// The program's hidden subcommand that calls answer_order().
inline constexpr const char* child_command = "check-submission";

/// Reads an order from standard input, confines this process for good, and writes the answer to standard output.
/// A job that goes beyond its allowance ends the process with a signal.
[[nodiscard]] Result<void> answer_order();

}  // namespace yard::checker
