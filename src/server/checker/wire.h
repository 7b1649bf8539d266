// wire.h: jobs and their answers as bytes. Both ends are the same program, so the format has no version.
#pragma once

#include <optional>
#include <string_view>

#include "server/checker/job.h"

namespace yard::checker {

struct JobRequest {
    Job job;
    JobLimits limits;
};

[[nodiscard]] std::string encode_request(const Job& job, const JobLimits& limits);
[[nodiscard]] std::optional<JobRequest> decode_request(std::string_view bytes);

[[nodiscard]] std::string encode_answer(const Checked<JobResult>& answer);
[[nodiscard]] std::optional<Checked<JobResult>> decode_answer(std::string_view bytes);

}  // namespace yard::checker
