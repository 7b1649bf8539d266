// secrets.h: passwords and tokens, on libsodium.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace yard::auth {

/// Argon2id with a fresh salt, as text that holds its parameters. Takes 19 MiB and tens of milliseconds.
[[nodiscard]] std::string hash_password(std::string_view password);
/// Costs as much as making the hash did.
[[nodiscard]] bool password_matches(std::string_view password, const std::string& hash);

/// 256 random bits, in characters that need no escaping in a URL or a cookie.
[[nodiscard]] std::string new_token();
/// From 0 to one less than the bound, and as hard to guess as that allows.
[[nodiscard]] std::uint32_t secret_number_below(std::uint32_t bound);
/// A fast one-way hash, in the same characters. One text has unrelated digests for different purposes.
[[nodiscard]] std::string digest(std::string_view purpose, std::string_view text);
/// Takes as long wherever they differ.
[[nodiscard]] bool are_equal_secrets(std::string_view left, std::string_view right);

}  // namespace yard::auth
