// guest.h: one signed-in player's socket, from its request to its close.
#pragma once

#include "games/cursors/host/rooms.h"
#include "gate/doorman.h"
#include "server/form.h"

namespace yard::cursors {

/// Takes the query's `room` and `version`. A browser shows its page a close code and never an HTTP status, so a
/// socket that cannot join is still accepted, and then closed with the reason. Uses the store.
[[nodiscard]] server::Response receive_guest(const server::Form& query, const accounts::SignIn& sign_in, Rooms& rooms,
                                             gate::Doorman& doorman);

}  // namespace yard::cursors
