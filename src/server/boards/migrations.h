// migrations.h: brings what an earlier release stored up to date, where that takes more than SQL. Each call blocks. A
// failure is logged, and tried again at the next start.
#pragma once

#include <stop_token>

#include "server/boards/context.h"

namespace yard::boards {

/// A release that changes an asset changes the fingerprint of each map that uses it, which then gets a fresh board.
void renew_fingerprints(const Context& context, const std::stop_token& stop);

/// Signs each unsigned entry of a current board, or unranks it if it is the solver's run. Entries that repeat one
/// another keep their ranks, since nothing shows which account drove.
void sign_old_entries(const Context& context, const std::stop_token& stop);

/// For keys that an earlier release or version of Unicode folded.
void renew_search_keys(storage::MapStore& library);

}  // namespace yard::boards
