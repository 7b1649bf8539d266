// device_token.h: a browser's proof of the accounts that it has signed in to, after OWASP's device cookies.
// It is "ID.PROOF.PROOF…", the latest first. Nothing is stored: a proof is keyed by its account's salted password hash,
// so a new password voids it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/storage/account_store.h"

namespace yard::auth {

/// The browser's id, if the token holds a proof for this account.
[[nodiscard]] std::optional<std::string> known_device(std::string_view token, const storage::Account& account);
/// The token with a proof for this account. Any other text starts a new one.
[[nodiscard]] std::string with_account(std::string_view token, const storage::Account& account);

}  // namespace yard::auth
