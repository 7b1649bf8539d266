// review.h: migrates the entries that have no signature, which only the checker can work out.
#pragma once

#include <stop_token>

#include "server/boards/context.h"

namespace yard::boards {

/// Signs each such entry on a board that still takes runs, and unranks it if it is the solver's. Entries that repeat
/// one another keep their ranks, since nothing shows which account drove. Blocks. A failure is logged, and leaves its
/// entry for the next time.
void review_entries(const Context& context, const std::stop_token& stop);

}  // namespace yard::boards
