// exhibit_reports.h: what `exhibit check` prints. It returns its exit status.
#pragma once

#include <span>
#include <string>

#include "engine/core/result.h"

namespace yard::cli {

/// One line for each problem, and nothing else. With no sidecars, checks those of the installed site.
[[nodiscard]] Result<int> check_exhibits(std::span<const std::string> sidecar_paths);

}  // namespace yard::cli
