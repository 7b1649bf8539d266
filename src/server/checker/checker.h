// checker.h: has each job done in a process of its own, so that nothing a player sends can harm the caller.
#pragma once

#include <chrono>
#include <filesystem>
#include <stop_token>

#include "server/checker/job.h"

namespace yard::checker {

/// Any number of threads may use it at once.
class Checker {
public:
    /// The program is a `tinkeryard` with the same simulations as this one.
    Checker(std::filesystem::path program, JobLimits limits, std::chrono::milliseconds timeout);

    /// Blocks for at most the timeout.
    [[nodiscard]] Checked<JobResult> check(const Job& job) const;
    /// Ends the checks that have begun, and fails any later one.
    void stop() { stop_.request_stop(); }

private:
    std::filesystem::path program_;
    JobLimits limits_;
    std::chrono::milliseconds timeout_;
    std::stop_source stop_;
};

}  // namespace yard::checker
