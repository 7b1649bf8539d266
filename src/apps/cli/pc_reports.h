// pc_reports.h: what `pc check` prints. It returns its exit status.
#pragma once

#include "engine/core/result.h"
#include "games/pc/sim/build.h"

namespace yard::cli {

[[nodiscard]] Result<int> check_build(const pc::ShareLink& link, bool as_json);

}  // namespace yard::cli
