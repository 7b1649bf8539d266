// process.h: runs a program once, at low priority, as a filter from bytes to bytes. Knows nothing of jobs.
#pragma once

#include <chrono>
#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::checker {

struct Invocation {
    std::filesystem::path program;
    std::string argument;
    std::chrono::milliseconds timeout{0};
    std::size_t max_output_bytes = 0;
};

struct Exit {
    int signal = 0;  ///< 0 if it succeeded.
    std::string output;
};

/// The program gets no environment and none of this process's descriptors, and must read all its input before it
/// writes. Blocks until it has gone. Fails if it cannot start, reports failure, or is killed: for its time, for its
/// output, or on `stop`.
[[nodiscard]] Result<Exit> run_process(const Invocation& invocation, std::string_view input,
                                       const std::stop_token& stop);

}  // namespace yard::checker
