// track_reports.h: what the `rc` subcommands print. Each returns its exit status.
#pragma once

#include <string>

#include "engine/core/result.h"

namespace yard::cli {

[[nodiscard]] Result<int> check_track(const std::string& track_path, bool as_json);
/// With an empty `replay_path`, the lap is only described.
[[nodiscard]] Result<int> drive_track(const std::string& track_path, const std::string& replay_path, bool as_json);
[[nodiscard]] Result<int> check_lap(const std::string& track_path, const std::string& replay_path, bool as_json);

}  // namespace yard::cli
