// survey.h: keeps the library's fingerprints and search keys those of the running program. A release that changes an
// asset changes the fingerprint of each map that uses it, and those maps then get fresh boards.
#pragma once

#include <stop_token>

#include "server/checker/checker.h"
#include "server/storage/map_store.h"

namespace yard::boards {

/// Changes when the same map file could get another fingerprint.
[[nodiscard]] std::uint64_t catalogue_fingerprint();

/// Goes through the maps that were last surveyed with other assets. Blocks. A failure is logged, and leaves its map
/// for the next time.
void survey_library(storage::MapStore& library, const checker::Checker& checker, const std::stop_token& stop);

/// Migrates the search keys of maps that an earlier release or version of Unicode folded. A failure is logged, and
/// leaves them for the next time.
void renew_search_keys(storage::MapStore& library);

}  // namespace yard::boards
