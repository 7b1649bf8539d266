// exhibit_reports.h: what `exhibit check` prints. It returns its exit status.
#pragma once

#include <span>
#include <string>

#include "engine/core/result.h"

namespace yard::cli {

/// Each path is a sidecar, a folder, a model, a zip or an exported page. With none, checks the installed site's
/// sidecars. Prints a line for each problem. For a sidecar that is all; of anything else, it says if there is none.
[[nodiscard]] Result<int> check_exhibits(std::span<const std::string> given);

}  // namespace yard::cli
