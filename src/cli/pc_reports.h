// pc_reports.h: what `pc check` prints. It returns its exit status.
#pragma once

#include <string>

#include "core/result.h"

namespace yard::cli {

[[nodiscard]] Result<int> check_build(const std::string& code, bool as_json);

}  // namespace yard::cli
