#include "server/pads/codes.h"

#include "engine/core/bytes.h"
#include "server/auth/secrets.h"
#include "server/pads/protocol.h"

namespace yard::pads {
namespace {

/// With no vowel a code spells no word, and has nothing that looks like a digit.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::size_t code_length = 12;

}  // namespace

std::string code_of_screen(std::string_view key) {
    std::string code;
    for (std::uint64_t rest = hash_bytes(auth::digest("pad screen", key)); code.size() < code_length;
         rest /= code_letters.size())
        code += code_letters[rest % code_letters.size()];
    return code;
}

bool is_code(std::string_view text) {
    return text.size() == code_length && text.find_first_not_of(code_letters) == std::string_view::npos;
}

std::string id_of_phone(std::string_view key) { return auth::digest("pad phone", key).substr(0, id_length); }

}  // namespace yard::pads
