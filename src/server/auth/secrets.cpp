#include "server/auth/secrets.h"

#include <array>
#include <stdexcept>

#include "server/cipher/sodium.h"

namespace yard::auth {
namespace {

constexpr unsigned argon_passes = 2;
constexpr std::size_t argon_bytes = std::size_t{19} * 1024 * 1024;

using Bits = std::array<unsigned char, 32>;

std::string to_text(const Bits& bits) {
    constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    std::array<char, sodium_base64_ENCODED_LEN(sizeof bits, variant)> text{};
    return sodium_bin2base64(text.data(), text.size(), bits.data(), bits.size(), variant);
}

}  // namespace

std::string hash_password(std::string_view password) {
    start_sodium();
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), argon_passes, argon_bytes,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::runtime_error("there is not enough memory to hash a password");
    }
    return hash.data();
}

bool password_matches(std::string_view password, const std::string& hash) {
    start_sodium();
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string new_token() {
    start_sodium();
    Bits bits{};
    randombytes_buf(bits.data(), bits.size());
    return to_text(bits);
}

std::uint32_t secret_number_below(std::uint32_t bound) {
    start_sodium();
    return randombytes_uniform(bound);
}

std::string digest(std::string_view purpose, std::string_view text) {
    start_sodium();
    const std::string input = std::string(purpose).append(":").append(text);
    Bits bits{};
    crypto_generichash(bits.data(), bits.size(), reinterpret_cast<const unsigned char*>(input.data()), input.size(),
                       nullptr, 0);
    return to_text(bits);
}

bool are_equal_secrets(std::string_view left, std::string_view right) {
    return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

}  // namespace yard::auth
