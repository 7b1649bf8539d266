#include "server/auth/device_token.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "engine/core/scanning.h"
#include "server/auth/secrets.h"

namespace yard::auth {
namespace {

constexpr std::size_t part_length = 22;  ///< 132 bits.
/// Enough for a school's computer, in a cookie that goes with every request.
constexpr std::size_t max_proofs = 40;

/// The id and the proofs, as far as they are well formed, since they go back into a header.
std::vector<std::string> parts_of(std::string_view token) {
    const auto is_base64 = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '-' || byte == '_'; };
    std::vector<std::string> parts;
    while (parts.size() <= max_proofs) {
        const std::string_view part = take_until(token, ".");
        if (part.size() != part_length || !std::ranges::all_of(part, is_base64)) break;
        parts.emplace_back(part);
    }
    return parts;
}

std::string proof_of(std::string_view id, const storage::Account& account) {
    return digest("device", account.password_hash + ' ' + std::string(id)).substr(0, part_length);
}

}  // namespace

std::optional<std::string> known_device(std::string_view token, const storage::Account& account) {
    const std::vector<std::string> parts = parts_of(token);
    if (parts.empty()) return std::nullopt;
    const std::string proof = proof_of(parts.front(), account);
    if (std::ranges::none_of(parts, [&](const std::string& part) { return are_equal_secrets(part, proof); }))
        return std::nullopt;
    return parts.front();
}

std::string with_account(std::string_view token, const storage::Account& account) {
    std::vector<std::string> parts = parts_of(token);
    if (parts.empty()) parts.push_back(new_token().substr(0, part_length));
    const std::string proof = proof_of(parts.front(), account);
    std::erase(parts, proof);
    std::string renewed = parts.front() + '.' + proof;
    for (std::size_t index = 1; index < std::min(parts.size(), max_proofs); ++index) renewed += '.' + parts[index];
    return renewed;
}

}  // namespace yard::auth
