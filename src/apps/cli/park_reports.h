// park_reports.h: what the `park` subcommands print. Each returns its exit status.
#pragma once

#include <string>

#include "engine/core/result.h"

namespace yard::cli {

[[nodiscard]] Result<int> check_map(const std::string& map_path, bool as_json);
/// With an empty `replay_path`, the run is only described.
[[nodiscard]] Result<int> solve_map(const std::string& map_path, const std::string& replay_path, bool as_json);
[[nodiscard]] Result<int> check_replay(const std::string& map_path, const std::string& replay_path, bool as_json);

}  // namespace yard::cli
