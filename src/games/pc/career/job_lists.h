// job_lists.h: where jobs come from: the written ones, in chapters, and generated ones after those.
#pragma once

#include "games/pc/career/job.h"

namespace yard::pc {

inline constexpr std::array chapter_names{"Open for business", "Word gets round", "The hard cases",
                                          "From the ground up", "The best in town"};

/// Saves hold their places, so a job may only be appended, whatever its chapter.
[[nodiscard]] std::span<const JobSpec> written_jobs();
[[nodiscard]] Job written_job(std::size_t index);
/// It is never done on arrival, and its budget always covers a solution.
[[nodiscard]] Job generated_job(std::uint64_t seed);

}  // namespace yard::pc
